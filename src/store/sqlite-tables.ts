// Which tables a SQLite file has, and whose they are.
import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import type { DatabaseSync } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { messageOf } from '../base/errors.ts';
import { USUAL_ADDRESS } from './address.ts';
import { DatabaseGoneError } from './database.ts';
import { LIST_TABLES } from './lists.ts';
import type { Opening, RecordsTable } from './records-table.ts';
import { MARKER_TABLE, recordsTable, requireUsed } from './records-table.ts';

/** SQLite's own, and those of Litestream, which copies a file from another process. */
const HARMLESS = /^(tavern|sqlite|_litestream)_/;

const TABLES = "SELECT lower(name) AS name FROM sqlite_schema WHERE type = 'table'";
/** A host's driver makes an empty file first, and its table a moment later. */
const FIRST_TABLE_MS = 1000;

export const tablesIn = (connection: DatabaseSync): string[] =>
  connection
    .prepare(TABLES)
    .all()
    .map(({ name }) => String(name));

/** Even to open and close the file in this process would delete the log of the host's driver. */
async function tablesSeenFromOutside(file: string): Promise<string[]> {
  const script = `const { DatabaseSync } = require('node:sqlite');
    try {
      for (const { name } of new DatabaseSync(process.argv[1], { timeout: 5000 }).prepare(process.argv[2]).all()) console.log(name);
    } catch ({ message }) { console.error(message); process.exit(1); }`;
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--no-warnings', '-e', script, resolve(file), TABLES],
    { env: {} },
  ).catch((error) => Promise.reject(new Error(`${error.stderr || messageOf(error)}`.trim())));
  return stdout.split('\n').filter(Boolean);
}

export async function requireOwnFile(file: string): Promise<void> {
  const tables = await tablesSeenFromOutside(file);
  const refusal = whyShared(
    file,
    tables.length > 0
      ? tables
      : await sleep(FIRST_TABLE_MS).then(() => tablesSeenFromOutside(file)),
  );
  if (refusal) throw refusal;
}

/** Two SQLite drivers in one process do not see each other's locks, and damage the file. */
export function whyShared(file: string, tables: readonly string[]): Error | undefined {
  const own = tables.includes(MARKER_TABLE) && recordsTable(tables);
  const others = tables.filter((name) => !HARMLESS.test(name) && name !== own);
  if (others.length === 0) return undefined;
  const move = `Stop your bot, and move Tavern's games out (with DATA_KEY set, if you use \`dataKey\`):
  DATABASE_URL="sqlite://${file}" npx tavern backup move.tavern
  DATABASE_URL="${USUAL_ADDRESS}" npx tavern restore move.tavern
Then leave`;
  return new DatabaseGoneError(
    `${file} holds another program's tables (${others.join(', ')}), and sharing a SQLite file can damage it. ${own ? move : 'Leave'} the \`database\` option out, or name a file for Tavern alone.`,
  );
}

/** A new database gets its tables in one transaction, so that copies that start together agree. */
export function setUpTables(connection: DatabaseSync, opening: Opening): RecordsTable {
  const existing = tablesIn(connection);
  requireUsed(existing, opening);
  const table = recordsTable(existing);
  // The records' table is as keyv's adapter would make it, which it cannot do in a transaction.
  connection.exec(`PRAGMA journal_mode = WAL;
    ${existing.includes(MARKER_TABLE) ? 'BEGIN' : 'BEGIN IMMEDIATE'};
    CREATE TABLE IF NOT EXISTS ${table} (
      key VARCHAR(255) NOT NULL, value TEXT, namespace VARCHAR(255) NOT NULL DEFAULT '',
      expires BIGINT DEFAULT NULL, UNIQUE(key, namespace));
    ${LIST_TABLES} COMMIT`);
  return table;
}
