// Every record that names a user is in a list under that user, which export and deletion go by.
import type { Kind } from '../store/codec.ts';
import type { Listing } from '../store/lists.ts';
import { type Handle, type Transaction, unlessUnreadable } from '../store/transaction.ts';

const ERASED_PER_COMMIT = 100;
export const EXPORTED_PER_PART = 300;

const aboutList = (kind: string, user: string): string => `about:${kind}:${user}`;

export const about = (kind: string, user: string): Listing => ({
  list: aboutList(kind, user),
  score: 0,
});

/** The records of a kind that name the user and are in one part of their export. */
export type RecordsOf = <Value>(kind: Kind<Value>) => Promise<Value[]>;

/** Parts are numbered from 0. */
export async function recordsAbout<Value>(
  tx: Transaction,
  kind: Kind<Value>,
  user: string,
  part: number,
): Promise<{ records: Value[]; hasMore: boolean }> {
  const skipped = part * EXPORTED_PER_PART;
  const entries = await tx.entries(aboutList(kind.name, user), EXPORTED_PER_PART + 1, { skipped });
  const handles = await tx.openEntries(kind, entries.slice(0, EXPORTED_PER_PART));
  return {
    records: handles.flatMap(({ value }) => value ?? []),
    hasMore: entries.length > EXPORTED_PER_PART,
  };
}

/**
 * Takes a user out of a batch of records, and says whether there were any. A record goes whole
 * if there is no `takeOut`, or if it cannot be read.
 */
export async function eraseAbout<Value>(
  tx: Transaction,
  kind: Kind<Value>,
  user: string,
  takeOut: (handle: Handle<Value>, value: Value) => unknown = (handle) => handle.set(undefined),
): Promise<boolean> {
  const entries = await tx.entries(aboutList(kind.name, user), ERASED_PER_COMMIT);
  await Promise.all(
    entries.map(async ({ key }) => {
      const handle = await unlessUnreadable(tx.openKey(kind, key));
      await (handle?.value === undefined ? tx.eraseUnread(key) : takeOut(handle, handle.value));
    }),
  );
  return entries.length > 0;
}
