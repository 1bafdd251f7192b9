// Copies the tables row by row, without decoding them, so even an unreadable record is kept.
import { z } from 'zod';
import { HostError } from '../base/errors.ts';
import { type BackupRow, parseRow, readBackup, writeBackup } from './backup-file.ts';
import { type Cipher, cipherFor, NO_CIPHER } from './codec.ts';
import { isEmpty, type Reader } from './database.ts';
import { STANDALONE } from './entry-point.ts';
import { cipherFitting, KEY_CHECK, keyCheckFor, unlock, wrongKey } from './key-check.ts';
import type { RecordsTable } from './records-table.ts';
import { openDatabase } from './store.ts';

const PAGE_ROWS = 500;

/** `key` is how many of the columns, from the first, identify a row. */
const TABLES = {
  keyv: { columns: ['key', 'value'], key: 1 },
  tavern_lists: { columns: ['list', 'member', 'score'], key: 2 },
  tavern_counts: { columns: ['list', 'score', 'members'], key: 2 },
} as const;

type SqlTable = keyof typeof TABLES;
type Keys = { readonly DATA_KEY?: string; readonly OLD_DATA_KEY?: string };
export type OnProgress = (rows: number, total?: number) => void;

/** A backup calls the records' table `keyv`, whatever the database calls it. */
const storedAs = (table: string, records: RecordsTable): string =>
  table === 'keyv' ? records : table;

const storedRows = z.array(z.record(z.string(), z.unknown()));

/** `($1, $2)`, counting on from `after`. */
const placeholders = (count: number, after = 0): string =>
  `(${Array.from({ length: count }, (_, at) => `$${after + at + 1}`).join(', ')})`;

// PostgreSQL gives big integers as text.
const cellOf = (column: string, cell: unknown): unknown =>
  column === 'score' || column === 'members' ? Number(cell) : (cell ?? '');

async function* pagesOf(
  reader: Reader,
  records: RecordsTable,
  onProgress: OnProgress,
): AsyncGenerator<BackupRow[]> {
  let rows = 0;
  for (const [table, { columns, key }] of Object.entries(TABLES)) {
    const order = columns.slice(0, key).join(', ');
    let last: BackupRow | undefined;
    do {
      const after = last ? `WHERE (${order}) > ${placeholders(key)}` : '';
      const sql = `SELECT ${columns.join(', ')} FROM ${storedAs(table, records)} ${after} ORDER BY ${order} LIMIT ${PAGE_ROWS}`;
      const page = storedRows
        .parse(await reader.query(sql, ...(last?.slice(1, key + 1) ?? [])))
        .map((row) => parseRow([table, ...columns.map((column) => cellOf(column, row[column]))]));
      rows += page.length;
      onProgress(rows);
      yield page;
      last = page.at(-1);
    } while (last);
  }
}

/** Reads one snapshot, so the bot can keep playing. Returns the number of rows. */
export async function backUp(
  url: string,
  keys: Keys,
  file: string,
  onProgress: OnProgress,
): Promise<number> {
  await using database = await openDatabase(url, { mustExist: true });
  if (await isEmpty(database))
    throw new HostError('The database in DATABASE_URL is empty: there is nothing to back up.');
  await unlock(database, keys.DATA_KEY, STANDALONE.keyName);
  const keyCheck = await database.keyv.get(KEY_CHECK);
  return await database.inBulk('read', (reader) =>
    writeBackup(file, keyCheck, pagesOf(reader, database.table, onProgress)),
  );
}

interface KeyChange {
  readonly from: Cipher;
  /** The new key alone, as the backup's names are already hashed with any earlier ones. */
  readonly to: Cipher;
  readonly check: string;
}

/** Undefined if the rows go in as they are. */
function keyChange(
  { DATA_KEY, OLD_DATA_KEY }: Keys,
  check: string | undefined,
): KeyChange | undefined {
  if (check === undefined ? !DATA_KEY : cipherFitting(DATA_KEY, check)) return undefined;
  const from = check === undefined ? NO_CIPHER : cipherFitting(OLD_DATA_KEY, check);
  if (!from || !DATA_KEY) {
    const advice = OLD_DATA_KEY
      ? 'Nor is OLD_DATA_KEY.'
      : "To change the key, give the backup's as OLD_DATA_KEY.";
    throw new HostError(
      `${wrongKey(DATA_KEY, STANDALONE.keyName, 'backup')}${DATA_KEY ? ` ${advice}` : ''}`,
    );
  }
  return { from, to: cipherFor(DATA_KEY), check: keyCheckFor(cipherFor(DATA_KEY, from.nameKeys)) };
}

function converted(row: BackupRow, { from, to: { name, seal } }: KeyChange): BackupRow {
  if (row[0] === 'keyv')
    return [row[0], name(row[1]), seal(name(row[1]), from.unseal(row[1], row[2]) ?? row[2])];
  if (row[0] === 'tavern_lists') return [row[0], name(row[1]), name(row[2]), row[3]];
  return [row[0], name(row[1]), row[2], row[3]];
}

function insert(
  writer: Reader,
  records: RecordsTable,
  table: SqlTable,
  rows: readonly BackupRow[],
): Promise<unknown> {
  const { columns } = TABLES[table];
  const values = rows.map((_, at) => placeholders(columns.length, at * columns.length));
  const sql = `INSERT INTO ${storedAs(table, records)} (${columns.join(', ')}) VALUES ${values.join(', ')}`;
  return writer.query(sql, ...rows.flatMap((row) => row.slice(1)));
}

/** All or nothing. A backup that is plain, or under OLD_DATA_KEY, takes on DATA_KEY on the way in. */
export async function restore(
  url: string,
  keys: Keys,
  file: string,
  onProgress: OnProgress,
): Promise<number> {
  // Read through once first, so that a bad file does not even create a database.
  const { rows: total, keyCheck } = await readBackup(file, () => undefined);
  const change = keyChange(keys, keyCheck);

  await using database = await openDatabase(url);
  await database.inBulk('write', async (writer) => {
    if (!(await isEmpty(database, writer))) {
      throw new HostError(
        'The database in DATABASE_URL is not empty. Restore into a new one, before its first start.',
      );
    }
    let page: BackupRow[] = change ? [['keyv', KEY_CHECK, change.check]] : [];
    let rows = 0;
    const flush = async (): Promise<void> => {
      for (const [table, group] of Map.groupBy(page, ([name]) => name))
        await insert(writer, database.table, table, group);
      page = [];
      onProgress(rows, total);
    };
    await readBackup(file, async (row) => {
      rows++;
      if (change && row[1] === KEY_CHECK) return;
      if (page.push(change ? converted(row, change) : row) === PAGE_ROWS) await flush();
    });
    await flush();
  });
  return total;
}
