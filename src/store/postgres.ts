import type { Keyv } from 'keyv';
import pg from 'pg';
import { z } from 'zod';
import { type Applied, Batches, type Commit, commitIn } from './batches.ts';
import type { Database, Reader } from './database.ts';
import { LIST_TABLES } from './lists.ts';
import { connectionString, explainFailure } from './postgres-address.ts';
import { commitFunction } from './postgres-commit.ts';
import { createRecords, keyvOnPool } from './postgres-keyv.ts';
import {
  DECIDING_TABLES,
  MARKER_TABLE,
  type Opening,
  type RecordsTable,
  recordsTable,
  requireUsed,
} from './records-table.ts';
import type { CommitStep, SqlValue } from './steps.ts';

/** Any number that other programs are unlikely to lock. */
const SET_UP_LOCK = 0x7a7e21;
/** A new connection costs several round trips, so a quiet spell should not close the old ones. */
const IDLE_MS = 300_000;

/** Each commit is a subtransaction, and PostgreSQL is slower past 64 of those. */
const COMMITS = { atOnce: 4, largest: 60 };
/** So that one commit that is nearly overdue does not fail its whole batch. */
const BATCH_GRACE_MS = 200;

/** A dead connection fails its next query, which is where the error is handled. */
const ignore = (): void => undefined;

const commitRows = z.tuple([z.object({ applied: z.array(z.boolean().nullable()) })]);
const nameRows = z.array(z.object({ name: z.string() }));

type Work<Result> = (reader: Reader) => Promise<Result>;

/** After an error the connection is dropped, which also rolls back whatever it had open. */
async function onOneConnection<Result>(pool: pg.Pool, work: Work<Result>): Promise<Result> {
  const client = await pool.connect();
  try {
    const result = await work({
      query: async (sql, ...values) => (await client.query(sql, values)).rows,
    });
    client.release();
    return result;
  } catch (error) {
    client.release(true);
    throw error;
  }
}

function transact<Result>(pool: pg.Pool, begin: string, work: Work<Result>): Promise<Result> {
  return onOneConnection(pool, async (reader) => {
    await reader.query(begin);
    const result = await work(reader);
    await reader.query('COMMIT');
    return result;
  });
}

/**
 * Copies that start together take turns, and each makes only what is missing. It all happens on
 * one connection, as a pooler may have no second one to give.
 */
function setUpOn(pool: pg.Pool, opening: Opening): Promise<Database> {
  return transact(pool, 'BEGIN', async ({ query }) => {
    await query('SELECT pg_advisory_xact_lock($1)', SET_UP_LOCK);
    const found = await query(
      "SELECT name FROM unnest(string_to_array($1, ',')) AS name WHERE to_regclass(name) IS NOT NULL",
      DECIDING_TABLES.join(),
    );
    const existing = nameRows.parse(found).map(({ name }) => name);
    requireUsed(existing, opening);
    const table = recordsTable(existing);
    if (!existing.includes(MARKER_TABLE)) await query(createRecords(table) + LIST_TABLES);
    const { name, create } = commitFunction(table);
    if ((await query('SELECT 1 WHERE to_regproc($1) IS NULL', name)).length > 0)
      await query(create);
    return new Postgres(pool, table, name);
  });
}

class Postgres implements Database {
  readonly table: RecordsTable;
  readonly keyv: Keyv<string>;
  readonly #pool: pg.Pool;
  readonly #commitFunction: string;
  readonly #commits = new Batches(COMMITS, (commits: Commit[]) => this.#apply(commits));

  constructor(pool: pg.Pool, table: RecordsTable, functionName: string) {
    this.#pool = pool;
    this.table = table;
    this.keyv = keyvOnPool(pool, table);
    this.#commitFunction = functionName;
  }

  async query(sql: string, ...values: SqlValue[]): Promise<unknown[]> {
    return (await this.#pool.query(sql, values)).rows;
  }

  commit(steps: readonly CommitStep[], deadline: number): Promise<boolean> {
    return commitIn(this.#commits, { steps, deadline });
  }

  inBulk<Result>(purpose: 'read' | 'write', work: Work<Result>): Promise<Result> {
    const begin =
      purpose === 'read'
        ? 'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY'
        : `BEGIN; LOCK ${this.table}`;
    return transact(this.#pool, begin, work);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#pool.end();
  }

  #apply(commits: readonly Commit[]): Promise<Applied[]> {
    return onOneConnection(this.#pool, async ({ query }) => {
      const deadline = Math.min(...commits.map((each) => each.deadline)) + BATCH_GRACE_MS;
      const rows = await query(
        `SELECT ${this.#commitFunction}($1, $2) AS applied`,
        JSON.stringify(commits.map(({ steps }) => steps)),
        Math.floor(deadline - performance.now()),
      );
      return commitRows.parse(rows)[0].applied;
    });
  }
}

export async function openPostgres(url: string, opening: Opening): Promise<Database> {
  const pool = new pg.Pool({
    connectionString: connectionString(url),
    connectionTimeoutMillis: 2000,
    query_timeout: 4000,
    idleTimeoutMillis: IDLE_MS,
    keepAlive: true,
  })
    .on('error', ignore)
    .on('connect', (client) => client.on('error', ignore));
  // The only connection is dropped if this fails, so nothing is left open.
  return setUpOn(pool, opening).catch((error) => {
    throw new Error(explainFailure(error));
  });
}
