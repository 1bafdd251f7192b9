// Which tables a SQLite file has, and whose they are.
import type { DatabaseSync } from 'node:sqlite';
import { USUAL_ADDRESS } from './address.ts';
import { DatabaseGoneError } from './database.ts';
import { LIST_TABLES } from './lists.ts';
import type { Opening, RecordsTable } from './records-table.ts';
import { MARKER_TABLE, recordsTable, requireUsed } from './records-table.ts';

/** SQLite's own, and those of Litestream, which copies a file from another process. */
const HARMLESS = /^(tavern|sqlite|_litestream)_/;

const tablesIn = (connection: DatabaseSync): string[] =>
  connection
    .prepare("SELECT lower(name) AS name FROM sqlite_schema WHERE type = 'table'")
    .all()
    .map(({ name }) => String(name));

/** Two SQLite drivers in one process do not see each other's locks, and damage the file. */
export function requireOwnFile(connection: DatabaseSync, file: string): void {
  const tables = tablesIn(connection);
  const others = tables.filter((name) => !HARMLESS.test(name) && name !== recordsTable(tables));
  if (others.length === 0) return;
  const move = `Stop your bot, and move Tavern's games out (with DATA_KEY set, if you use \`dataKey\`):
  DATABASE_URL="sqlite://${file}" npx tavern backup move.tavern
  DATABASE_URL="${USUAL_ADDRESS}" npx tavern restore move.tavern
Then leave`;
  throw new DatabaseGoneError(
    `${file} holds another program's tables (${others.join(', ')}), and sharing a SQLite file can damage it. ${tables.includes(MARKER_TABLE) ? move : 'Leave'} the \`database\` option out, or name a file for Tavern alone.`,
  );
}

/** A new database gets its tables in one transaction, so that copies that start together agree. */
export function setUpTables(
  connection: DatabaseSync,
  file: string,
  opening: Opening,
): RecordsTable {
  const existing = tablesIn(connection);
  requireUsed(existing, opening);
  if (opening.needsOwnFile) requireOwnFile(connection, file);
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
