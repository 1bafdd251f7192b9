import { z } from 'zod';
import { HostError } from '../base/errors.ts';
import {
  databaseSchema,
  dataKeySchema,
  describeFaults,
  privacyUrlSchema,
  timeZoneSchema,
} from '../library/options.ts';
import { clean, describeEnvFile, readEnvFile } from './env-file.ts';

const wholeNumber = (least: number, most: number): z.ZodType<number, string> => {
  const expected = `a whole number from ${least} to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, expected)
    .transform(Number)
    .refine((value) => value >= least && value <= most, expected);
};

export const USUAL_PORT = 3000;

// Each message finishes the sentence "NAME must be …". None repeats the value, which may be secret.
const settingsSchema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .refine((token) => /^[\w.-]+$/.test(token), "the bot's token, with no spaces in it")
    .optional(),
  DATABASE_URL: databaseSchema,
  DISCORD_API_URL: z
    .string()
    .transform((url) => url.replace(/\/+$/, ''))
    .refine((url) => /^https?:\/\/.+\/api$/.test(url), 'an http(s) address ending in /api')
    .default('https://discord.com/api'),
  DISCORD_PUBLIC_KEY: z
    .string()
    .regex(/^[0-9a-f]{64}$/i, "the application's public key, 64 hex digits")
    .optional(),
  DATA_KEY: dataKeySchema.optional(),
  OLD_DATA_KEY: dataKeySchema.optional(),
  PRIVACY_URL: privacyUrlSchema.optional(),
  PORT: wholeNumber(0, 65_535).optional(),
  DAILY_TIMEZONE: timeZoneSchema.optional(),
  CLICKS_PER_SECOND: wholeNumber(1, 1_000_000_000).optional(),
});

export type Settings = z.infer<typeof settingsSchema>;

export function parseSettings(environment: Readonly<Record<string, string | undefined>>): Settings {
  const given = Object.entries(environment).map(([name, value]) => [name, clean(value)]);
  const parsed = settingsSchema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  throw new HostError(describeFaults(parsed.error));
}

/** Adds `.env` to the environment, which wins over it. */
export function loadEnvironment(): NodeJS.ProcessEnv {
  for (const [name, value] of Object.entries(readEnvFile(Object.keys(settingsSchema.shape)))) {
    if (value && !clean(process.env[name.toUpperCase()])) process.env[name.toUpperCase()] = value;
  }
  return process.env;
}

export const loadSettings = (): Settings => parseSettings(loadEnvironment());

export const whyNoToken = (): string => `DISCORD_TOKEN is not set. ${describeEnvFile()}`;

export function requireToken({ DISCORD_TOKEN }: Settings): string {
  if (DISCORD_TOKEN) return DISCORD_TOKEN;
  throw new HostError(
    `${whyNoToken()} Run \`tavern setup\`, or put your bot's token in that file under that name.`,
  );
}
