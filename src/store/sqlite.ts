import { once } from 'node:events';
import { existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync, type StatementSync } from 'node:sqlite';
import { Worker } from 'node:worker_threads';
import { KeyvSqlite } from '@keyv/sqlite';
import type { Keyv } from 'keyv';
import QuickLRU from 'quick-lru';
import {
  type Database,
  DatabaseGoneError,
  keepEmptied,
  keyvOn,
  type Reader,
  tooSlow,
} from './database.ts';
import { LIST_TABLES } from './lists.ts';
import { type SqlValue, STEPS, type Step } from './steps.ts';

/** keyv's SQL differs with the number of keys that it reads. */
const STATEMENTS_KEPT = 100;
const SQLITE_BUSY = 5;
const LOCK_RETRY_MS = 10;
const OPENING_PATIENCE_MS = 5000;

interface Waiting extends PromiseWithResolvers<boolean> {
  readonly steps: readonly Step[];
  readonly deadline: number;
}

const isLocked = (error: unknown): boolean =>
  error instanceof Error && 'errcode' in error && (Number(error.errcode) & 0xff) === SQLITE_BUSY;

const isSqlValue = (value: unknown): value is SqlValue =>
  typeof value === 'string' || typeof value === 'number';

const identityOf = (file: string): string =>
  [file, `${file}-wal`].map((path) => statSync(path, { throwIfNoEntry: false })?.ino).join();

/** On another thread and connection, so that reads go on, and writes wait as they do for any lock. */
const REWRITE = `
  const { DatabaseSync } = process.getBuiltinModule('node:sqlite');
  const { workerData } = process.getBuiltinModule('node:worker_threads');
  const connection = new DatabaseSync(workerData, { timeout: ${OPENING_PATIENCE_MS} });
  try {
    connection.exec('PRAGMA secure_delete = ON; VACUUM');
    if (connection.prepare('PRAGMA wal_checkpoint(TRUNCATE)').get().busy) throw new Error('The WAL is in use');
  } finally {
    connection.close();
  }`;

class Sqlite implements Database {
  readonly keyv: Keyv<string>;
  readonly #connection: DatabaseSync;
  readonly #adapter: KeyvSqlite;
  readonly #prepared = new QuickLRU<string, StatementSync>({ maxSize: STATEMENTS_KEPT });
  readonly #file: string;
  #identity = '';
  #waiting: Waiting[] = [];

  constructor(file: string) {
    this.#file = file;
    this.#connection = new DatabaseSync(file, { timeout: OPENING_PATIENCE_MS });
    this.#connection.exec(
      'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON',
    );
    // keyv's own driver prepares each statement anew and cannot hold a transaction, so it gets ours.
    const shared = {
      query: async (sql: string, ...values: unknown[]) =>
        keepEmptied(this.#prepare(sql).all(...values.filter(isSqlValue))),
      close: async () => this.#connection.close(),
    };
    this.#adapter = new KeyvSqlite({ driver: { name: 'custom', connect: async () => shared } });
    this.keyv = keyvOn(this.#adapter);
  }

  async open(): Promise<this> {
    await this.#adapter.ready;
    this.#connection.exec(LIST_TABLES);
    // The driver is synchronous: waiting inside it for a lock would freeze every player.
    this.#connection.exec('PRAGMA busy_timeout = 0');
    this.#identity = identityOf(this.#file);
    return this;
  }

  async query(sql: string, ...values: SqlValue[]): Promise<unknown[]> {
    return this.#prepare(sql).all(...values);
  }

  /** Commits that arrive in the same turn of the event loop share one sync to disk. */
  commit(steps: readonly Step[], deadline: number): Promise<boolean> {
    const waiting = { steps, deadline, ...Promise.withResolvers<boolean>() };
    if (this.#waiting.push(waiting) === 1) setImmediate(() => this.#flush());
    return waiting.promise;
  }

  emptyLog(): void {
    this.#connection.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  }

  /** `secure_delete` misses the copies that rows leave behind when they move between pages. */
  async rewrite(): Promise<void> {
    this.#requireFile();
    await once(new Worker(REWRITE, { eval: true, workerData: this.#file }), 'exit');
  }

  async inBulk<Result>(
    purpose: 'read' | 'write',
    work: (reader: Reader) => Promise<Result>,
  ): Promise<Result> {
    this.#connection.exec(purpose === 'read' ? 'BEGIN' : 'BEGIN IMMEDIATE');
    try {
      const result = await work(this);
      this.#connection.exec('COMMIT');
      return result;
    } finally {
      if (this.#connection.isTransaction) this.#connection.exec('ROLLBACK');
    }
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.keyv.disconnect();
  }

  #prepare(sql: string): StatementSync {
    const known = this.#prepared.get(sql);
    if (known) return known;
    const statement = this.#connection.prepare(sql.replaceAll('$', '?'));
    this.#prepared.set(sql, statement);
    return statement;
  }

  /** An open file that was removed still takes writes, which nobody will ever read. */
  #requireFile(): void {
    if (identityOf(this.#file) === this.#identity) return;
    throw new DatabaseGoneError(
      `${this.#file} or its WAL was removed or replaced while Tavern ran, so nothing more can be saved. Move the same files back, or stop Tavern and restore a backup.`,
    );
  }

  #flush(): void {
    const now = performance.now();
    const batch = this.#waiting.filter(({ deadline }) => deadline > now);
    for (const late of this.#waiting) if (late.deadline <= now) late.reject(tooSlow());
    this.#waiting = [];
    if (batch.length === 0) return;

    try {
      const applied = this.#transact(batch);
      for (const [index, waiting] of batch.entries()) waiting.resolve(applied[index] === true);
    } catch (error) {
      if (isLocked(error)) {
        this.#waiting = batch;
        setTimeout(() => this.#flush(), LOCK_RETRY_MS);
      } else {
        for (const waiting of batch) waiting.reject(error);
      }
    }
  }

  #transact(batch: readonly Waiting[]): boolean[] {
    this.#requireFile();
    this.#prepare('BEGIN IMMEDIATE').run();
    try {
      const applied = batch.map(({ steps }) => this.#applyAllOrNone(steps));
      this.#prepare('COMMIT').run();
      return applied;
    } finally {
      if (this.#connection.isTransaction) this.#prepare('ROLLBACK').run();
    }
  }

  #applyAllOrNone(steps: readonly Step[]): boolean {
    const run = ([name, ...values]: Step): boolean =>
      this.#prepare(STEPS[name].sql).run(...values).changes > 0 || !STEPS[name].mustChange;
    if (steps.length === 1) return steps.every(run);

    this.#prepare('SAVEPOINT one_commit').run();
    const applied = steps.every(run);
    if (!applied) this.#prepare('ROLLBACK TO one_commit').run();
    this.#prepare('RELEASE one_commit').run();
    return applied;
  }
}

export function openSqlite(file: string, mustExist: boolean): Promise<Database> {
  if (mustExist && !existsSync(file)) throw new Error(`there is no file ${file}`);
  // The file holds the seeds of open games, so only its owner may read it.
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  return new Sqlite(realpathSync(file)).open();
}
