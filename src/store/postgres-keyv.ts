// @keyv/postgres cannot share a pool, and alters its table at every start, which would stop every
// other copy of the bot for as long as a backup runs. So keyv reads that table through this adapter.

import type { Keyv } from 'keyv';
import type { Pool } from 'pg';
import { z } from 'zod';
import { keyvOn } from './database.ts';
import type { RecordsTable } from './records-table.ts';

/** As @keyv/postgres makes it, so that plain keyv can open it. */
export const createRecords = (table: RecordsTable): string => `
  CREATE TABLE IF NOT EXISTS ${table} (
    key VARCHAR(255) NOT NULL, value TEXT, namespace VARCHAR(255), expires BIGINT);
  CREATE UNIQUE INDEX IF NOT EXISTS ${table}_key_namespace_idx ON ${table} (key, COALESCE(namespace, ''));`;

const recordRows = z.array(z.object({ key: z.string(), value: z.string() }));

const onlyByCommit = (): Promise<never> =>
  Promise.reject(new Error('Records are written only by a commit'));

export function keyvOnPool(pool: Pool, table: RecordsTable): Keyv<string> {
  // A row that has lost its value must not look like a missing record.
  const sql = `SELECT key, COALESCE(value, '') AS value FROM ${table}
    WHERE key = ANY($1) AND COALESCE(namespace, '') = ''`;
  async function getMany(keys: string[]): Promise<(string | undefined)[]> {
    const rows = recordRows.parse((await pool.query(sql, [keys])).rows);
    const texts = new Map(rows.map(({ key, value }) => [key, value]));
    return keys.map((key) => texts.get(key));
  }
  return keyvOn({
    capabilities: { expires: true },
    getMany,
    get: async (key: string) => (await getMany([key]))[0],
    set: onlyByCommit,
    delete: onlyByCommit,
    clear: onlyByCommit,
  });
}
