import { z } from 'zod';
import { readEnvFile } from './env-file.ts';
import { HostError } from './errors.ts';

const wholeNumber = (least: number, most: number): z.ZodType<number, string> => {
  const expected = `a whole number from ${least} to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, expected)
    .transform(Number)
    .refine((value) => value >= least && value <= most, expected);
};

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

// Each message finishes the sentence "NAME must be …". None repeats the value, which may be secret.
const settingsSchema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .refine((token) => /^[\w.-]+$/.test(token), "the bot's token, with no spaces in it")
    .optional(),
  DATABASE_URL: z
    .string()
    .regex(
      /^(sqlite|postgres|postgresql):\/\/(?!:memory:).+/i,
      'sqlite://FILE or postgres://USER:PASSWORD@HOST/DATABASE',
    )
    .default('sqlite://data/tavern.sqlite'),
  DISCORD_API_URL: z
    .string()
    .transform((url) => url.replace(/\/+$/, ''))
    .refine((url) => /^https?:\/\/.+\/api$/.test(url), 'an http(s) address ending in /api')
    .default('https://discord.com/api'),
  DISCORD_PUBLIC_KEY: z
    .string()
    .regex(/^[0-9a-f]{64}$/i, "the application's public key, 64 hex digits")
    .optional(),
  DATA_KEY: z
    .string()
    .regex(/^[0-9a-f]{64}$/i, '64 hex digits')
    .optional(),
  PRIVACY_URL: z
    .string()
    .regex(/^https?:\/\/[^\s<>]{1,400}$/, 'an http(s) address')
    .optional(),
  PORT: wholeNumber(0, 65_535).default(3000),
  DAILY_TIMEZONE: z
    .string()
    .refine(isTimeZone, 'a time zone name, such as Europe/Berlin')
    .default('UTC'),
  CLICKS_PER_SECOND: wholeNumber(1, 1_000_000_000).default(20),
});

export type Settings = z.infer<typeof settingsSchema>;

/** An empty value is the same as none. Quotes arrive from Docker's env files, and curly from editors. */
const clean = (value: string | undefined): string | undefined =>
  value
    ?.trim()
    .replace(/^["'“‘](.*)["'”’]$/s, '$1')
    .trim() || undefined;

export function parseSettings(environment: Readonly<Record<string, string | undefined>>): Settings {
  const given = Object.entries(environment).map(([name, value]) => [name, clean(value)]);
  const parsed = settingsSchema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(
    ({ path, message }) => `${path.join()} must be ${message}.`,
  );
  throw new HostError([...new Set(faults)].join('\n'));
}

/** Adds `.env` to the environment, which wins over it. */
export function loadEnvironment(): NodeJS.ProcessEnv {
  for (const [name, value] of Object.entries(readEnvFile())) {
    if (!clean(process.env[name])) process.env[name] = value;
  }
  return process.env;
}

export const loadSettings = (): Settings => parseSettings(loadEnvironment());

export function requireToken({ DISCORD_TOKEN }: Settings): string {
  if (DISCORD_TOKEN) return DISCORD_TOKEN;
  throw new HostError(
    "DISCORD_TOKEN is not set: run `tavern setup`, or put your bot's token in .env under that name.",
  );
}
