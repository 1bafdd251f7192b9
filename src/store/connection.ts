import { messageOf } from '../base/errors.ts';
import { Batches, type Timed } from './batches.ts';
import {
  type Database,
  DatabaseGoneError,
  type Reader,
  StorageFault,
  tooSlow,
} from './database.ts';
import type { CommitStep, SqlValue } from './steps.ts';

/** Reads are never split, as records that are opened together must be from the same moment. */
const READS = { atOnce: 4, largest: Number.POSITIVE_INFINITY };

function asFault(error: unknown): never {
  throw error instanceof DatabaseGoneError ? error : new StorageFault(messageOf(error));
}

/** The transactions' way to the database. Whatever fails on it is a `StorageFault`. */
export class Connection {
  readonly #database: Database;
  readonly #reads: Batches<Timed & { readonly key: string }, string | undefined>;

  constructor(database: Database) {
    this.#database = database;
    this.#reads = new Batches(READS, (reads) =>
      database.keyv.getMany(reads.map(({ key }) => key)).catch(asFault),
    );
  }

  read(key: string, deadline: number): Promise<string | undefined> {
    return this.#reads.add({ key, deadline });
  }

  async query(sql: string, values: SqlValue[], deadline: number): Promise<unknown[]> {
    if (performance.now() > deadline) throw tooSlow();
    return this.#database.query(sql, ...values).catch(asFault);
  }

  commit(steps: readonly CommitStep[], deadline: number): Promise<boolean> {
    return this.#database.commit(steps, deadline).catch(asFault);
  }
}

/** Remembers what one attempt has read, so that it can decide again without the network. */
export class ReadCache implements Reader {
  /** The keys whose text was assumed and not read. */
  readonly assumed: string[] = [];
  readonly #mayAssume: boolean;
  readonly #connection: Connection;
  readonly #deadline: number;
  readonly #texts = new Map<string, Promise<string | undefined>>();
  readonly #rows = new Map<string, Promise<unknown[]>>();

  constructor(connection: Connection, deadline: number, mayAssume: boolean) {
    this.#mayAssume = mayAssume;
    this.#connection = connection;
    this.#deadline = deadline;
  }

  read(key: string): Promise<string | undefined> {
    const text = this.#texts.get(key) ?? this.#connection.read(key, this.#deadline);
    this.#texts.set(key, text);
    return text;
  }

  query(sql: string, ...values: SqlValue[]): Promise<unknown[]> {
    const asked = JSON.stringify([sql, values]);
    const rows = this.#rows.get(asked) ?? this.#connection.query(sql, values, this.#deadline);
    this.#rows.set(asked, rows);
    return rows;
  }

  assume(key: string, text: string): void {
    if (!this.#mayAssume || this.#texts.has(key)) return;
    this.assumed.push(key);
    this.correct(key, text);
  }

  correct(key: string, text: string | undefined): void {
    this.#texts.set(key, Promise.resolve(text));
  }
}
