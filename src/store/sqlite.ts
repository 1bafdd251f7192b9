import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  realpathSync,
  statfsSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync, type StatementSync } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import { KeyvSqlite } from '@keyv/sqlite';
import type { Keyv } from 'keyv';
import QuickLRU from 'quick-lru';
import { type Applied, Batches, type Commit, commitIn } from './batches.ts';
import { type Database, DatabaseGoneError, keyvOn, type Reader } from './database.ts';
import type { Opening, RecordsTable } from './records-table.ts';
import { scrubPhases } from './sqlite-scrub.ts';
import { requireOwnFile, setUpTables, tablesIn, whyShared } from './sqlite-tables.ts';
import { type CommitStep, type SqlValue, type StepDefinitions, stepsOn } from './steps.ts';

/** keyv's SQL differs with the number of keys that it reads. */
const STATEMENTS_KEPT = 100;
const SQLITE_BUSY = 5;
const COMMITS = { atOnce: 1, largest: Number.POSITIVE_INFINITY, gapMs: 5 };
/** How long a scrub waits for another connection to get out of its way. */
const [SCRUB_RETRY_MS, SCRUB_PATIENCE_MS] = [200, 600_000];
const SCRUB_LOG_BYTES = 32 * 2 ** 20;
const OPENING_PATIENCE_MS = 5000;

const isLocked = (error: unknown): boolean =>
  error instanceof Error && 'errcode' in error && (Number(error.errcode) & 0xff) === SQLITE_BUSY;

const isSqlValue = (value: unknown): value is SqlValue =>
  typeof value === 'string' || typeof value === 'number';

/** keyv's adapter would take a row that has lost its value for a missing record. */
const keepEmptied = (rows: readonly unknown[]): unknown[] =>
  rows.map((row) =>
    typeof row === 'object' && row && 'value' in row && row.value === null
      ? { ...row, value: '' }
      : row,
  );

const identityOf = (file: string): string =>
  [file, `${file}-wal`].map((path) => statSync(path, { throwIfNoEntry: false })?.ino).join();

/** Kept from the garbage collector, which would close them. */
const leftOpen = new Set<DatabaseSync>();

class Sqlite implements Database {
  readonly table: RecordsTable;
  readonly keyv: Keyv<string>;
  readonly #connection: DatabaseSync;
  readonly #adapter: KeyvSqlite;
  readonly #prepared = new QuickLRU<string, StatementSync>({ maxSize: STATEMENTS_KEPT });
  readonly #file: string;
  readonly #steps: StepDefinitions;
  readonly #needsOwnFile: boolean;
  #identity = '';
  #schemaVersion: unknown;
  #shared: Error | undefined;
  /** The commits of a batch share one sync to disk. */
  readonly #commits = new Batches<Commit, Applied>(COMMITS, async (commits) => {
    const applied = this.#transact(() => commits.map(({ steps }) => this.#applyAllOrNone(steps)));
    return applied ?? commits.map(() => null);
  });

  constructor(file: string, connection: DatabaseSync, opening: Opening) {
    const table = setUpTables(connection, opening);
    this.#needsOwnFile = opening.needsOwnFile;
    this.#file = file;
    this.#connection = connection;
    this.table = table;
    this.#steps = stepsOn(table);
    // keyv's own driver prepares each statement anew and cannot hold a transaction, so it gets ours.
    const shared = {
      query: async (sql: string, ...values: unknown[]) =>
        keepEmptied(this.#prepare(sql).all(...values.filter(isSqlValue))),
      close: async () => this.#connection.close(),
    };
    this.#adapter = new KeyvSqlite({
      table,
      driver: { name: 'custom', connect: async () => shared },
    });
    this.keyv = keyvOn(this.#adapter);
  }

  async open(): Promise<this> {
    await this.#adapter.ready;
    // The driver is synchronous: waiting inside it for a lock would freeze every player.
    this.#connection.exec('PRAGMA busy_timeout = 0');
    this.#identity = identityOf(this.#file);
    return this;
  }

  async query(sql: string, ...values: SqlValue[]): Promise<unknown[]> {
    return this.#prepare(sql).all(...values);
  }

  commit(steps: readonly CommitStep[], deadline: number): Promise<boolean> {
    return commitIn(this.#commits, { steps, deadline });
  }

  emptyLog(): boolean {
    return this.#prepare('PRAGMA wal_checkpoint(TRUNCATE)').get()?.busy === 0;
  }

  async scrub(isStopping: () => boolean): Promise<boolean> {
    this.#requireRoomForCopy();
    const steps = scrubPhases(this.#connection, this.table).map(
      // A reader keeps the log from being emptied, and the copying would then fill the disk.
      (phase) => () =>
        statSync(`${this.#file}-wal`).size < SCRUB_LOG_BYTES || this.emptyLog()
          ? this.#transact(phase)
          : undefined,
    );
    for (const step of [...steps, () => this.emptyLog() || undefined]) {
      for (let isDone: boolean | undefined, waits = 0; !isDone; ) {
        if (isStopping()) return false;
        const began = performance.now();
        isDone = step();
        waits = isDone === undefined ? waits + 1 : 0;
        if (waits * SCRUB_RETRY_MS > SCRUB_PATIENCE_MS)
          throw new Error(
            `Another program keeps deleted data from being cleared out of ${this.#file}`,
          );
        // It takes at most half of the time, and leaves the rest to clicks.
        await sleep(waits > 0 ? SCRUB_RETRY_MS : performance.now() - began);
      }
    }
    return true;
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

  async [Symbol.asyncDispose](): Promise<void> {
    // Closing a shared file would delete the log that the host's driver is writing to.
    if (this.#connection.isOpen && this.#whyShared()) leftOpen.add(this.#connection);
    else await this.keyv.disconnect();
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

  /** The host may make its first table after Tavern has opened the file. */
  #whyShared(): Error | undefined {
    if (!this.#needsOwnFile) return undefined;
    const version = this.#prepare('PRAGMA schema_version').get()?.schema_version;
    if (version !== this.#schemaVersion)
      this.#shared = whyShared(this.#file, tablesIn(this.#connection));
    this.#schemaVersion = version;
    return this.#shared;
  }

  /** A copy that filled the disk would leave no room for moves. */
  #requireRoomForCopy(): void {
    const { bavail, bsize } = statfsSync(this.#file);
    const sql = `SELECT (page_count - 2 * freelist_count) * page_size AS growth
      FROM pragma_page_count, pragma_freelist_count, pragma_page_size`;
    if (bavail * bsize > Number(this.#prepare(sql).get()?.growth) + SCRUB_LOG_BYTES) return;
    throw new Error(`The disk has too little room to clear deleted data out of ${this.#file}`);
  }

  /** Undefined if another connection has the write lock. */
  #transact<Result>(work: () => Result): Result | undefined {
    this.#requireFile();
    try {
      const shared = this.#whyShared();
      if (shared) throw shared;
      this.#prepare('BEGIN IMMEDIATE').run();
      const result = work();
      this.#prepare('COMMIT').run();
      return result;
    } catch (error) {
      if (this.#connection.isTransaction) this.#prepare('ROLLBACK').run();
      if (isLocked(error)) return undefined;
      throw error;
    }
  }

  #applyAllOrNone(steps: readonly CommitStep[]): boolean {
    const run = ([name, ...values]: CommitStep): boolean =>
      this.#prepare(this.#steps[name].sql).run(...values).changes > 0 ||
      !this.#steps[name].mustChange;
    if (steps.length === 1) return steps.every(run);

    this.#prepare('SAVEPOINT one_commit').run();
    const applied = steps.every(run);
    if (!applied) this.#prepare('ROLLBACK TO one_commit').run();
    this.#prepare('RELEASE one_commit').run();
    return applied;
  }
}

export async function openSqlite(file: string, opening: Opening): Promise<Database> {
  // Closing a descriptor of an existing file would drop the locks of the host's own connection to it.
  if (!existsSync(file)) {
    if (opening.mustExist) throw new Error(`there is no file ${file}`);
    mkdirSync(dirname(file), { recursive: true });
    // The file holds the seeds of open games, so only its owner may read it.
    writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  } else if (opening.needsOwnFile) await requireOwnFile(file);
  // SQLite would open a read-only file without a word.
  accessSync(file, constants.W_OK);
  const path = realpathSync(file);
  const connection = new DatabaseSync(path, {
    timeout: OPENING_PATIENCE_MS,
    enableForeignKeyConstraints: false,
  });
  try {
    // With `legacy_alter_table`, a scrub's renaming neither checks nor rewrites anybody's views.
    connection.exec(
      'PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA legacy_alter_table = ON',
    );
    return await new Sqlite(path, connection, opening).open();
  } catch (error) {
    connection.close();
    throw error;
  }
}
