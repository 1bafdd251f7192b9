import type QuickLRU from 'quick-lru';
import { z } from 'zod';
import { parseJson } from '../json.ts';
import type { Listing } from './lists.ts';

/** A kind of record. Its schema also reads every earlier version, filling in what they lack. */
export interface Kind<Value> {
  readonly name: string;
  readonly version: number;
  readonly schema: z.ZodType<Value>;
  /** Spares a busy record its parsing. An entry is used only if its text is what the database holds. */
  readonly parsed?: QuickLRU<string, { readonly text: string; readonly value: Value }>;
  /** The lists that a record belongs in. */
  listings?(value: Value): readonly Listing[];
}

export class UnreadableRecordError extends Error {
  constructor(kind: string, reason: string) {
    super(`A ${kind} record was left untouched because ${reason}`);
  }
}

// keyv's own wrapping, so that plain keyv can read the table.
const envelope = z.object({ value: z.object({ version: z.int().positive(), data: z.unknown() }) });

export function encode<Value>(kind: Kind<Value>, key: string, data: Value): string {
  const text = JSON.stringify({ value: { version: kind.version, data } });
  kind.parsed?.set(key, { text, value: data });
  return text;
}

export function decode<Value>(kind: Kind<Value>, key: string, text: string): Value {
  const known = kind.parsed?.get(key);
  if (known?.text === text) return known.value;
  const stored = envelope.safeParse(parseJson(text)).data?.value;
  if (stored && stored.version > kind.version) {
    throw new UnreadableRecordError(kind.name, 'a newer release wrote it');
  }
  const parsed = kind.schema.safeParse(stored?.data);
  if (!parsed.success) throw new UnreadableRecordError(kind.name, 'it is damaged');
  return parsed.data;
}
