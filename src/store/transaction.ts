import { messageOf } from '../base/errors.ts';
import type { Warn } from '../base/warnings.ts';
import { type Cipher, decode, encode, type Kind, UnreadableRecordError } from './codec.ts';
import type { ReadCache } from './connection.ts';
import {
  countAbove,
  type Entry,
  entriesBelow,
  justAbove,
  type Listing,
  relist,
  storedListings,
} from './lists.ts';
import { type CommitStep, swap } from './steps.ts';

/** A long list is read in slices, between which other clicks get their turn. */
const READ_AT_ONCE = 100;
const TOP = justAbove(Number.MAX_SAFE_INTEGER - 1);

/** A transaction's one handle on a record. */
export interface Handle<Value> {
  /** What was last set, or else what was read. Undefined if there is no such record. */
  readonly value: Value | undefined;
  /** Undefined deletes the record. */
  set(value: Value | undefined): void;
  /** For a record that is only read: if it changes before the commit, the decision is made again. */
  expectUnchanged(): void;
}

/** The stored text and list entries of one version of a record. */
interface Stored {
  readonly text: string | undefined;
  readonly listings: readonly Listing[];
}

const GONE: Stored = { text: undefined, listings: [] };

/** Collects writes that take effect together, and only if their records are still as read. */
export class Transaction {
  /** A record that it writes and that others are likely to be writing too. */
  crowdedKey: string | undefined;
  /** Called once the transaction is saved, and not for an attempt that is made again. */
  readonly afterCommit: (() => void)[] = [];
  /** The keys of the records that it writes, of kinds that prove a commit. */
  readonly proofKeys = new Set<string>();
  readonly #cache: ReadCache;
  readonly #cipher: Cipher;
  readonly #warn: Warn | undefined;
  readonly #handles = new Map<string, Promise<Handle<unknown>>>();
  readonly #writes = new Map<string, () => { before: Stored; after: Stored }>();
  readonly #overwrites: CommitStep[] = [];

  constructor(cache: ReadCache, cipher: Cipher, warn: Warn | undefined) {
    this.#cache = cache;
    this.#cipher = cipher;
    this.#warn = warn;
  }

  /** Records opened together, as in `Promise.all`, cost one round trip. Opening again costs none. */
  open<Value>(kind: Kind<Value>, ...ids: string[]): Promise<Handle<Value>> {
    return this.openKey(kind, this.#keyOf(kind, ids));
  }

  /**
   * Spares a record its read, if what this process last wrote to it `isLikely` to be current. Only
   * writing the record proves that, so a decision that does not is made again with real reads.
   */
  assume<Value>(kind: Kind<Value>, isLikely: (value: Value) => boolean, ...ids: string[]): void {
    const key = this.#keyOf(kind, ids);
    const known = kind.parsed?.get(key);
    if (known && isLikely(known.value)) this.#cache.assume(key, known.text);
  }

  /** Whether it assumed a record that its commit would not check. */
  get restsOnAssumption(): boolean {
    return this.#cache.assumed.some((key) => !this.#writes.has(key));
  }

  /** For a key that came from `entries`. */
  openKey<Value>(kind: Kind<Value>, key: string): Promise<Handle<Value>> {
    const handle = this.#handles.get(key) ?? this.#load(kind, key);
    this.#handles.set(key, handle);
    // A key begins with its kind's name, so its handle is always of this kind.
    return handle as Promise<Handle<Value>>;
  }

  /** A list as it is stored, without this transaction's changes: highest first, after `from`. */
  entries(list: string, limit: number, { from = TOP, skipped = 0 } = {}): Promise<Entry[]> {
    return entriesBelow(this.#cache, this.#cipher.name(list), limit, from, skipped);
  }

  /** The highest-scored records of a list, leaving out any that cannot be read. */
  async top<Value>(kind: Kind<Value>, list: string, limit: number): Promise<Handle<Value>[]> {
    return this.openEntries(kind, await this.entries(list, limit));
  }

  /** The records at these entries, leaving out any that cannot be read. */
  async openEntries<Value>(kind: Kind<Value>, entries: readonly Entry[]): Promise<Handle<Value>[]> {
    const handles = [];
    for (let from = 0; from < entries.length; from += READ_AT_ONCE) {
      const some = entries.slice(from, from + READ_AT_ONCE);
      handles.push(
        ...(await Promise.all(some.map(({ key }) => unlessUnreadable(this.openKey(kind, key))))),
      );
    }
    return handles.filter((handle) => handle !== undefined);
  }

  countAbove(list: string, level: number): Promise<number> {
    return countAbove(this.#cache, this.#cipher.name(list), level);
  }

  /** Writes without reading. Only for an unlisted record that changes along with another one. */
  overwrite<Value>(kind: Kind<Value>, value: Value, ...ids: string[]): void {
    const key = this.#keyOf(kind, ids);
    this.#overwrites.push(
      ['clear', key],
      ...swap(key, undefined, encode(this.#cipher, kind, key, value)),
    );
  }

  /** Deletes a record even if it cannot be read. */
  async erase<Value>(kind: Kind<Value>, ...ids: string[]): Promise<void> {
    const key = this.#keyOf(kind, ids);
    const handle = await unlessUnreadable(this.openKey(kind, key));
    if (handle) handle.set(undefined);
    else await this.eraseUnread(key);
  }

  /** Deletes whatever is stored under a key, and its entries in every list. It is slow. */
  async eraseUnread(key: string): Promise<void> {
    const text = await this.#cache.read(key);
    const listings = await storedListings(this.#cache, key);
    this.#writes.set(key, () => ({ before: { text, listings }, after: GONE }));
  }

  steps(): CommitStep[] {
    // Locking records in one order rules out deadlocks.
    const writes = [...this.#writes]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([key, versions]) => ({ key, ...versions() }));
    return [
      ...writes.flatMap(({ key, before, after }) => swap(key, before.text, after.text)),
      ...this.#overwrites,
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

  async #load<Value>(kind: Kind<Value>, key: string): Promise<Handle<Value>> {
    const text = await this.#cache.read(key);
    const read = text === undefined ? undefined : this.#decode(kind, key, text);
    const listingsOf = (value: Value | undefined): readonly Listing[] =>
      ((value !== undefined && kind.listings?.(value)) || []).map((listing) => ({
        ...listing,
        list: this.#cipher.name(listing.list),
      }));
    const include = (): void => {
      if (kind.isCrowded) this.crowdedKey = key;
      if (kind.provesCommit) this.proofKeys.add(key);
      this.#writes.set(key, () => ({
        before: { text, listings: listingsOf(read) },
        after: {
          text: handle.value === read ? text : encode(this.#cipher, kind, key, handle.value),
          listings: listingsOf(handle.value),
        },
      }));
    };
    const handle = {
      value: read,
      set(value: Value | undefined): void {
        handle.value = value;
        include();
      },
      expectUnchanged: include,
    };
    return handle;
  }
}

/** For work on several players' records, which one bad record must not stop. */
export function unlessUnreadable<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return work.catch((error) => {
    if (error instanceof UnreadableRecordError) return undefined;
    throw error;
  });
}
