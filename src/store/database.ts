import { z } from 'zod';

export type SqlValue = string | number;

/** SQL that both databases understand, with parameters written `$1`, `$2`. */
export interface Statement {
  readonly sql: string;
  readonly values: readonly SqlValue[];
  /** The whole commit is called off unless this statement changes a row. */
  readonly mustChange?: boolean;
}

export interface Reader {
  query(sql: string, ...values: SqlValue[]): Promise<unknown[]>;
}

export interface Database extends Reader, AsyncDisposable {
  /**
   * Runs all of the statements durably, or none. False if a `mustChange` changed nothing.
   * Gives up on a lock at `deadline`, a time on the `performance.now()` clock.
   */
  commit(statements: readonly Statement[], deadline: number): Promise<boolean>;
  /** Clears deleted data out of the database's own log, where the database allows it. */
  scrub?(): void;
  /** One long transaction, for a process that does nothing else: a snapshot, or the only writer. */
  inBulk<Result>(
    purpose: 'read' | 'write',
    work: (reader: Reader) => Promise<Result>,
  ): Promise<Result>;
}

export class StoreBusyError extends Error {
  constructor() {
    super('The database did not take the write in time');
  }
}

const valueRows = z.array(z.object({ value: z.string().nullable() }));

/** Unlike keyv's `get`, this never takes a failed read or an emptied row for a missing record. */
export async function readText(database: Reader, key: string): Promise<string | undefined> {
  const [row] = valueRows.parse(await database.query('SELECT value FROM keyv WHERE key = $1', key));
  return row && (row.value ?? '');
}

export const isEmpty = async (database: Reader): Promise<boolean> =>
  (await database.query('SELECT 1 FROM keyv LIMIT 1')).length === 0;

/** Compare-and-swap on keyv's own table, which keyv does not offer. */
export function swap(
  key: string,
  before: string | undefined,
  after: string | undefined,
): Statement[] {
  const only = (sql: string, ...values: string[]): Statement[] => [
    { sql, values: [key, ...values], mustChange: true },
  ];
  if (after === undefined) {
    return before === undefined
      ? []
      : only('DELETE FROM keyv WHERE key = $1 AND value = $2', before);
  }
  return before === undefined
    ? only('INSERT INTO keyv (key, value) VALUES ($1, $2) ON CONFLICT DO NOTHING', after)
    : only('UPDATE keyv SET value = $2 WHERE key = $1 AND value = $3', after, before);
}
