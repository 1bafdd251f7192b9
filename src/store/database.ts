import { Keyv, type KeyvOptions } from 'keyv';
import type { RecordsTable } from './records-table.ts';
import type { CommitStep, SqlValue } from './steps.ts';

export interface Reader {
  query(sql: string, ...values: SqlValue[]): Promise<unknown[]>;
}

export interface Database extends Reader, AsyncDisposable {
  readonly table: RecordsTable;
  /** Gives each record's text as it is stored, which is what a swap compares. */
  readonly keyv: Keyv<string>;
  /**
   * Runs all of the steps durably, or none. False if a step that must change a row did not.
   * Gives up at `deadline`, a time on the `performance.now()` clock.
   */
  commit(steps: readonly CommitStep[], deadline: number): Promise<boolean>;
  /** Where the database allows it, clears deleted data out of its log. False if a reader is in the way. */
  emptyLog?(): boolean;
  /** Clears deleted data out of its file too, a little at a time. False if it was stopped first. */
  scrub?(isStopping: () => boolean): Promise<boolean>;
  /** One long transaction, for a process that does nothing else: a snapshot, or the only writer. */
  inBulk<Result>(
    purpose: 'read' | 'write',
    work: (reader: Reader) => Promise<Result>,
  ): Promise<Result>;
}

/** The database could not be reached, or was too slow. Trying again may work. */
export class StorageFault extends Error {}

/** The database's file was replaced, or is no longer Tavern's alone. Trying again will not help. */
export class DatabaseGoneError extends Error {}

export const tooSlow = (): StorageFault => new StorageFault('The database did not answer in time');

/** With no `error` listener attached, a failed read throws and never looks like a missing record. */
export const keyvOn = (store: KeyvOptions['store']): Keyv<string> =>
  new Keyv<string>({
    store,
    checkExpired: false,
    serialization: { stringify: String, parse: <Parsed>(value: string) => ({ value }) as Parsed },
  });

/** Give a `reader` to ask inside its transaction. */
export const isEmpty = async (database: Database, reader: Reader = database): Promise<boolean> =>
  (await reader.query(`SELECT 1 FROM ${database.table} LIMIT 1`)).length === 0;
