// When rows move between pages, SQLite leaves copies in the pages' gaps, which `secure_delete`
// misses. It does wipe a page that it frees. So each table is copied to a new one, which takes its
// name, and the old one is emptied. Each step is a short transaction, so play goes on, and the schema
// itself says which step is next, so any process can take it.
import type { DatabaseSync } from 'node:sqlite';
import { listsTable } from './lists.ts';
import type { RecordsTable } from './records-table.ts';

const ROWS_A_STEP = 100;
const FILLER = 'tavern_filler';

/** Takes one step, in a transaction. True once the phase is done. */
export type Phase = () => boolean;

export function scrubPhases(connection: DatabaseSync, records: RecordsTable): Phase[] {
  const column = (sql: string, ...values: string[]): string[] =>
    connection
      .prepare(sql)
      .all(...values)
      .map((row) => String(Object.values(row)[0]));
  const schemaOf = (table: string): string | undefined =>
    column('SELECT sql FROM sqlite_schema WHERE name = ?', table)[0];
  const isLastOf = (sql: string): boolean => connection.prepare(sql).run().changes < ROWS_A_STEP;

  function remove(table: string): boolean {
    if (!schemaOf(table)) return true;
    const some = `SELECT rowid FROM ${table} ORDER BY rowid LIMIT ${ROWS_A_STEP}`;
    if (isLastOf(`DELETE FROM ${table} WHERE rowid IN (${some})`))
      connection.exec(`DROP TABLE ${table}`);
    return false;
  }

  /** Another program may have freed pages without wiping them. */
  function fillFreePages(): boolean {
    const pages = Math.min(Number(column('PRAGMA freelist_count')[0]), ROWS_A_STEP);
    const page = `INSERT INTO ${FILLER} SELECT zeroblob(page_size * 3 / 4) FROM pragma_page_size;`;
    connection.exec(`CREATE TABLE IF NOT EXISTS ${FILLER} (zeros); ${page.repeat(pages)}`);
    return pages === 0;
  }

  function renewal(table: string, create: (name: string) => string | undefined): Phase[] {
    const [copy, old] = [`tavern_copy_of_${table}`, `tavern_old_${table}`];
    const columns = column('SELECT name FROM pragma_table_info(?)', table);

    /** Triggers keep the copied rows current. A new row always comes after them, so needs none. */
    function begin(): true {
      const changes = columns.map((name) => `${name} = new.${name}`);
      connection.exec(`${create(copy)};
        CREATE TRIGGER ${copy}_update AFTER UPDATE ON ${table}
          BEGIN UPDATE ${copy} SET ${changes} WHERE rowid = old.rowid; END;
        CREATE TRIGGER ${copy}_delete AFTER DELETE ON ${table}
          BEGIN DELETE FROM ${copy} WHERE rowid = old.rowid; END`);
      return true;
    }

    function finish(): boolean {
      if (!schemaOf(copy)) return remove(old);
      const some = `SELECT rowid, ${columns} FROM ${table}
        WHERE rowid > (SELECT COALESCE(MAX(rowid), 0) FROM ${copy}) ORDER BY rowid LIMIT ${ROWS_A_STEP}`;
      if (isLastOf(`INSERT INTO ${copy} (rowid, ${columns}) ${some}`)) {
        connection.exec(`DROP TRIGGER ${copy}_update; DROP TRIGGER ${copy}_delete;
          ALTER TABLE ${table} RENAME TO ${old}; ALTER TABLE ${copy} RENAME TO ${table}`);
      }
      return false;
    }

    // A copy that an earlier scrub began may hold the deleted rows. It is finished, and then made again.
    return [() => finish() && begin(), finish];
  }

  return [
    fillFreePages,
    () => remove(FILLER),
    ...renewal(records, (name) => schemaOf(records)?.replace(/^[^(]+/, `CREATE TABLE ${name}`)),
    ...renewal('tavern_lists', listsTable),
  ];
}
