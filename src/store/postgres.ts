import { KeyvPostgres } from '@keyv/postgres';
import pg from 'pg';
import {
  type Database,
  type Reader,
  type SqlValue,
  type Statement,
  StoreBusyError,
} from './database.ts';
import { LIST_TABLES } from './lists.ts';

/** Any number that other programs are unlikely to lock. */
const SET_UP_LOCK = 0x7a7e21;

/** A dead connection fails its next query, which is where the error is handled. */
const ignore = (): void => undefined;

class Postgres implements Database {
  readonly #pool: pg.Pool;

  constructor(url: string) {
    this.#pool = new pg.Pool({
      connectionString: url,
      connectionTimeoutMillis: 2000,
      // The server gives up first, so that a move answered with "try again" does not land later.
      statement_timeout: 1500,
      query_timeout: 4000,
      idle_in_transaction_session_timeout: 5000,
    })
      .on('error', ignore)
      .on('connect', (client) => client.on('error', ignore));
  }

  /** Copies that start together take turns. keyv's set-up locks its table, so it runs only once. */
  async open(url: string): Promise<this> {
    await this.#transact(async (client) => {
      await client.query('SET LOCAL statement_timeout = 0');
      await client.query('SELECT pg_advisory_xact_lock($1)', [SET_UP_LOCK]);
      const missing = await client.query("SELECT 1 WHERE to_regclass('tavern_counts') IS NULL");
      if (missing.rowCount === 0) return true;
      await createKeyvTable(url);
      await client.query(LIST_TABLES);
      return true;
    });
    return this;
  }

  async query(sql: string, ...values: SqlValue[]): Promise<unknown[]> {
    return (await this.#pool.query(sql, values)).rows;
  }

  commit(statements: readonly Statement[], deadline: number): Promise<boolean> {
    const runAll = async (client: pg.PoolClient): Promise<boolean> => {
      for (const { sql, values, mustChange } of statements) {
        if (performance.now() > deadline) throw new StoreBusyError();
        const { rowCount } = await client.query(sql, [...values]);
        if (mustChange && rowCount === 0) return false;
      }
      return true;
    };
    return statements.length === 1 ? this.#withClient(runAll) : this.#transact(runAll);
  }

  inBulk<Result>(
    purpose: 'read' | 'write',
    work: (reader: Reader) => Promise<Result>,
  ): Promise<Result> {
    return this.#withClient(async (client) => {
      await client.query(
        purpose === 'read' ? 'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY' : 'BEGIN; LOCK keyv',
      );
      await client.query(
        'SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0',
      );
      const result = await work({
        query: async (sql, ...values) => (await client.query(sql, values)).rows,
      });
      await client.query('COMMIT');
      return result;
    });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#pool.end();
  }

  /** After an error the connection is dropped, which also rolls back whatever it had open. */
  async #withClient<Result>(work: (client: pg.PoolClient) => Promise<Result>): Promise<Result> {
    const client = await this.#pool.connect();
    try {
      const result = await work(client);
      client.release();
      return result;
    } catch (error) {
      client.release(true);
      throw error;
    }
  }

  #transact(work: (client: pg.PoolClient) => Promise<boolean>): Promise<boolean> {
    return this.#withClient(async (client) => {
      await client.query('BEGIN');
      const keep = await work(client);
      await client.query(keep ? 'COMMIT' : 'ROLLBACK');
      return keep;
    });
  }
}

async function createKeyvTable(uri: string): Promise<void> {
  const keyv = new KeyvPostgres({ uri });
  // keyv reports a failed set-up only as an event.
  const failed = new Promise<never>((_, reject) => keyv.on('error', reject));
  try {
    await Promise.race([failed, keyv.has('')]);
  } finally {
    await keyv.disconnect();
  }
}

export const openPostgres = (url: string): Promise<Database> => new Postgres(url).open(url);
