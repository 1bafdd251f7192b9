// Turns a key and its slots into a sentence. A wrong key or slot fails the type check.
import messageFormat from '@messageformat/core';
import type { GetICUArgs } from '@schummar/icu-type-parser';
import type { Catalog } from '../../locales/catalog.ts';
import { en } from '../../locales/en.ts';

// Its types say that the class is a `default` property of what it exports, but it exports the class.
const MessageFormat = messageFormat as unknown as typeof messageFormat.default;

type English = typeof en;
export type Key = keyof English;

type SlotsOf<K extends Key> = GetICUArgs<
  English[K],
  { ICUArgument: string | number; ICUNumberArgument: number }
>;

/** A key that is one of several needs the slots of them all. */
type Slots<K extends Key> = (K extends Key ? (slots: SlotsOf<K>) => void : never) extends (
  slots: infer All extends Record<string, unknown>,
) => void
  ? All
  : never;

/** The keys of the messages that have no slots. */
export type PlainKey = { [K in Key]: English[K] extends `${string}{${string}` ? never : K }[Key];

/** What follows `Prefix` in the keys that begin with it. */
export type Under<Prefix extends string, K = Key> = K extends `${Prefix}.${infer Rest}`
  ? Rest
  : never;

/** For a key that English lacks, the type check's error then names that key. */
type Known<K extends string> = K extends Key ? K : `${K} is missing from locales/en.ts`;
type SlotsArgument<K extends string> = [K] extends [PlainKey]
  ? []
  : [K] extends [Key]
    ? [Slots<K>]
    : [unknown?];

/** One language, in the words and command names of one bot. */
export interface Say {
  <K extends string>(key: Known<K>, ...slots: SlotsArgument<K>): string;
  number(value: number, digits: number): string;
  /** Zero gets a plus, and the minus is as wide as the plus. */
  signed(value: number, digits: number): string;
  percent(share: number): string;
  list(items: readonly string[]): string;
  /** What the host calls a command. Undefined if it is left out. */
  command(name: string): string | undefined;
}

/** The commands that the host has renamed, and with `false` those that it has left out. */
export type CommandNames = Readonly<Record<string, string | false | undefined>>;

const COMMAND = /(?<=`\/)[a-z]+/g;
const OPTIONAL_PART = /\[\[(.*?)\]\]/g;

function withCommandNames(message: string, names: CommandNames): string {
  const isLeftOut = (name: string): boolean => names[name] === false;
  return message
    .replace(OPTIONAL_PART, (_, part: string) => (part.match(COMMAND)?.some(isLeftOut) ? '' : part))
    .replace(COMMAND, (name) => names[name] || name);
}

/** Each message is compiled when it is first said. */
export function sayFrom(locale: string, catalog: Catalog, names: CommandNames): Say {
  const compiled = new Map<string, (slots?: Record<string, unknown>) => string>();
  const sentences: Readonly<Record<string, string | undefined>> = { ...en, ...catalog };
  let lists: Intl.ListFormat | undefined;
  const formats: Intl.NumberFormat[] = [];

  function say(key: string, slots?: unknown): string {
    let message = compiled.get(key);
    if (!message) {
      const written = sentences[key];
      if (written === undefined) throw new Error(`locales/en.ts has no sentence called ${key}`);
      const source = withCommandNames(written, names);
      // An English sentence needs English plural forms.
      message = source.includes('{')
        ? new MessageFormat(key in catalog ? locale : 'en').compile(source)
        : () => source;
      compiled.set(key, message);
    }
    // A message that is only a slot gives that slot's own value.
    return `${message(Object(slots))}`;
  }

  function number(value: number, digits: number): string {
    formats[digits] ??= new Intl.NumberFormat(locale, {
      minimumFractionDigits: digits,
      useGrouping: false,
    });
    return formats[digits].format(Number(value.toFixed(digits)) || 0);
  }

  return Object.assign(say, {
    number,
    signed: (value: number, digits: number) =>
      `${value < 0 ? '−' : '+'}${number(Math.abs(value), digits)}`,
    percent: (share: number) => say('figure.percent', { percent: Math.round(share * 100) }),
    list(items: readonly string[]) {
      lists ??= new Intl.ListFormat(locale);
      return lists.format(items);
    },
    command: (name: string) => (names[name] ?? name) || undefined,
  });
}

/** Gives the language of one of Discord's locales, or English if there is no catalog for it. */
export type SayIn = (locale: string | undefined) => Say;

/** For the command line and the log, which stay in English. */
export const english: Say = sayFrom('en', {}, {});
