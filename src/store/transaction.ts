import { setImmediate as nextTurn } from 'node:timers/promises';
import { messageOf } from '../errors.ts';
import { type Cipher, decode, encode, type Kind, UnreadableRecordError } from './codec.ts';
import { type Database, readText, type Statement, swap } from './database.ts';
import { countAbove, type Listing, listingsHeld, relist, topKeys } from './lists.ts';

/** A long list is read in slices, between which other clicks get their turn. */
const READ_AT_ONCE = 25;

/** A record as it was when opened, and the way to replace it. */
export interface Slot<Value> {
  readonly value: Value | undefined;
  /** Undefined deletes the record. */
  set(value: Value | undefined): void;
}

export type Warn = (message: string) => void;

/** The stored text and list entries of one version of a record. */
interface Stored {
  readonly text: string | undefined;
  readonly listings: readonly Listing[];
}

/** Collects writes that take effect together, and only if their records are still as read. */
export class Transaction {
  readonly #database: Database;
  readonly #cipher: Cipher;
  readonly #warn: Warn | undefined;
  readonly #reads = new Map<string, Promise<string | undefined>>();
  readonly #writes = new Map<string, { before: Stored; after: () => Stored }>();

  constructor(database: Database, cipher: Cipher, warn: Warn | undefined) {
    this.#warn = warn;
    this.#cipher = cipher;
    this.#database = database;
  }

  open<Value>(kind: Kind<Value>, ...ids: string[]): Promise<Slot<Value>> {
    return this.#openKey(kind, this.#keyOf(kind, ids));
  }

  /** The highest-scored records of a list, leaving out any that cannot be read. */
  async top<Value>(
    kind: Kind<Value>,
    list: string,
    limit: number,
    atMost?: number,
  ): Promise<Slot<Value>[]> {
    const keys = await topKeys(this.#database, this.#cipher.name(list), limit, atMost);
    const slots = [];
    for (let from = 0; from < keys.length; from += READ_AT_ONCE) {
      if (from > 0) await nextTurn();
      const some = keys.slice(from, from + READ_AT_ONCE);
      slots.push(
        ...(await Promise.all(some.map((key) => unlessUnreadable(this.#openKey(kind, key))))),
      );
    }
    return slots.filter((slot) => slot !== undefined);
  }

  /** Deletes a record even if it cannot be read. */
  erase<Value>(kind: Kind<Value>, ...ids: string[]): Promise<void> {
    return this.#eraseKey(kind, this.#keyOf(kind, ids), false);
  }

  /** Erases some of the records of a list, and says how many. */
  async eraseListed<Value>(kind: Kind<Value>, list: string, limit: number): Promise<number> {
    const keys = await topKeys(this.#database, this.#cipher.name(list), limit);
    for (const key of keys) await this.#eraseKey(kind, key, true);
    return keys.length;
  }

  countAbove(list: string, score: number): Promise<number> {
    return countAbove(this.#database, this.#cipher.name(list), score);
  }

  statements(): Statement[] {
    // Locking records in one order rules out deadlocks.
    const writes = [...this.#writes]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([key, { before, after }]) => ({ key, before, after: after() }));
    return [
      ...writes.flatMap(({ key, before, after }) => swap(key, before.text, after.text)),
      ...relist(
        writes.map(({ key, before, after }) => ({
          key,
          before: before.listings,
          after: after.listings,
        })),
      ),
    ];
  }

  #keyOf({ name }: { readonly name: string }, ids: readonly string[]): string {
    return this.#cipher.name([name, ...ids].join(':'));
  }

  #decode<Value>(kind: Kind<Value>, key: string, text: string): Value {
    try {
      return decode(this.#cipher, kind, key, text);
    } catch (error) {
      this.#warn?.(messageOf(error));
      throw error;
    }
  }

  async #eraseKey<Value>(kind: Kind<Value>, key: string, isListed: boolean): Promise<void> {
    const slot = await unlessUnreadable(this.#openKey(kind, key));
    if (slot && (slot.value !== undefined || !isListed)) return slot.set(undefined);
    const before = {
      text: await this.#read(key),
      listings: await listingsHeld(this.#database, key),
    };
    this.#writes.set(key, { before, after: () => ({ text: undefined, listings: [] }) });
  }

  /** Once per key: a write must be checked against the text that its decision began from. */
  #read(key: string): Promise<string | undefined> {
    const text = this.#reads.get(key) ?? readText(this.#database, key);
    this.#reads.set(key, text);
    return text;
  }

  async #openKey<Value>(kind: Kind<Value>, key: string): Promise<Slot<Value>> {
    const earlier = this.#writes.get(key);
    const text = earlier ? earlier.after().text : await this.#read(key);
    const value = text === undefined ? undefined : this.#decode(kind, key, text);
    const listingsOf = (version: Value | undefined): readonly Listing[] =>
      ((version !== undefined && kind.listings?.(version)) || []).map((listing) => ({
        ...listing,
        list: this.#cipher.name(listing.list),
      }));
    return {
      value,
      set: (next) =>
        this.#writes.set(key, {
          before: earlier?.before ?? { text, listings: listingsOf(value) },
          after: () => ({
            text: encode(this.#cipher, kind, key, next),
            listings: listingsOf(next),
          }),
        }),
    };
  }
}

/** For work on several players' records, which one bad record must not stop. */
export function unlessUnreadable<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return work.catch((error) => {
    if (error instanceof UnreadableRecordError) return undefined;
    throw error;
  });
}
