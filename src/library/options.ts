// What both the library's options and the standalone bot's settings are checked by. Each message
// finishes the sentence "NAME must be …". None repeats the value, which may be secret.

import { z } from 'zod';
import { COMMANDS } from '../../commands/index.ts';
import { HostError } from '../base/errors.ts';
import type { Logger } from '../base/logger.ts';
import { findTimeZone } from '../base/time-zones.ts';
import { ANY_ADDRESS, faultIn, USUAL_ADDRESS } from '../store/address.ts';
import type { TavernOptions } from './types.ts';

const matching = (pattern: RegExp, expected: string): z.ZodString =>
  z.string(expected).regex(pattern, expected);

export const databaseSchema = z
  .string(ANY_ADDRESS)
  .superRefine((url, check) => {
    const fault = faultIn(url);
    if (fault) check.addIssue(fault);
  })
  .default(USUAL_ADDRESS);

export const dataKeySchema = matching(
  /^[0-9a-f]{64}$/i,
  '64 hex digits, such as `openssl rand -hex 32` prints',
);

export const privacyUrlSchema = matching(/^https?:\/\/[^\s<>]{1,400}$/, 'an http(s) address');

const TIME_ZONE =
  'a time zone name in the form Area/City, such as America/New_York (an abbreviation can mean several zones)';
export const timeZoneSchema = z.string(TIME_ZONE).transform(findTimeZone).pipe(z.string(TIME_ZONE));

const NAME = 'false, or a name of 1 to 32 lower-case letters, digits, - or _';
const commandName = z.union(
  [z.literal(false), matching(/^[-_\p{Ll}\p{Lo}\p{N}]{1,32}$/u, NAME)],
  NAME,
);

const isFunction = (value: unknown): boolean => typeof value === 'function';
const isLogger = (value: unknown): boolean =>
  ['info', 'warn', 'error'].every((level) => isFunction(Reflect.get(Object(value), level)));

const QUIET_CONSOLE: Logger = {
  info: () => undefined,
  warn: (message) => console.warn(`Tavern: ${message}`),
  error: (details, message) => console.error(`Tavern: ${message}`, details),
};

const optionsSchema = z.strictObject(
  {
    database: databaseSchema,
    dataKey: dataKeySchema.optional(),
    commands: z
      .strictObject(
        Object.fromEntries(COMMANDS.map(({ name }) => [name, commandName.optional()])),
        'an object',
      )
      .superRefine((names, check) => {
        const used = COMMANDS.flatMap(({ name }) => (names[name] ?? name) || []);
        const twice = used.find((name, at) => used.indexOf(name) !== at);
        if (twice) check.addIssue(`different names, but two are called ${twice}`);
      })
      .default({}),
    timeZone: timeZoneSchema.default('UTC'),
    privacyUrl: privacyUrlSchema.optional(),
    clicksPerSecond: z.int('a whole number from 1').positive('a whole number from 1').default(20),
    refuse: z.custom<TavernOptions['refuse']>(isFunction, 'a function').optional(),
    logger: z
      .custom<Logger>(isLogger, 'an object with info, warn and error methods')
      .default(() => QUIET_CONSOLE),
  },
  "an object, such as { database: 'sqlite://data/games.sqlite' }",
);

export type CheckedOptions = z.infer<typeof optionsSchema>;

export function describeFaults({ issues }: z.ZodError): string {
  const faults = issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => `There is no option ${[...issue.path, key].join('.')}.`)
      : `${issue.path.join('.') || 'The options'} must be ${issue.message}.`,
  );
  return [...new Set(faults)].join('\n');
}

export function checkOptions(options: unknown): CheckedOptions {
  const parsed = optionsSchema.safeParse(options);
  if (parsed.success) return parsed.data;
  throw new HostError(describeFaults(parsed.error));
}
