import DataLoader from 'dataloader';
import { messageOf } from '../errors.ts';
import { type Database, DatabaseGoneError, type Reader, StorageFault } from './database.ts';
import type { SqlValue, Step } from './steps.ts';

function asFault(error: unknown): never {
  throw error instanceof DatabaseGoneError ? error : new StorageFault(messageOf(error));
}

/** A transaction's way to the database. Whatever fails on it is a `StorageFault`. */
export class Link implements Reader {
  readonly #database: Database;
  readonly #texts: DataLoader<string, string | undefined>;

  constructor(database: Database) {
    this.#database = database;
    this.#texts = new DataLoader((keys) => database.keyv.getMany([...keys]).catch(asFault), {
      cache: false,
    });
  }

  /** Reads that are asked for together share one round trip, and see the same moment. */
  read(key: string): Promise<string | undefined> {
    return this.#texts.load(key);
  }

  query(sql: string, ...values: SqlValue[]): Promise<unknown[]> {
    return this.#database.query(sql, ...values).catch(asFault);
  }

  commit(steps: readonly Step[], deadline: number): Promise<boolean> {
    return this.#database.commit(steps, deadline).catch(asFault);
  }
}

/** Remembers what one attempt has read, so that it can decide again without the network. */
export class Notebook implements Reader {
  readonly #link: Link;
  readonly #texts = new Map<string, Promise<string | undefined>>();
  readonly #rows = new Map<string, Promise<unknown[]>>();

  constructor(link: Link) {
    this.#link = link;
  }

  read(key: string): Promise<string | undefined> {
    const text = this.#texts.get(key) ?? this.#link.read(key);
    this.#texts.set(key, text);
    return text;
  }

  query(sql: string, ...values: SqlValue[]): Promise<unknown[]> {
    const asked = JSON.stringify([sql, values]);
    const rows = this.#rows.get(asked) ?? this.#link.query(sql, ...values);
    this.#rows.set(asked, rows);
    return rows;
  }

  correct(key: string, text: string | undefined): void {
    this.#texts.set(key, Promise.resolve(text));
  }
}
