// Records appear in scored lists, such as a leaderboard. A list's rows follow from the records
// alone and change in the same commit, so they cannot fall behind, and a backup needs none of them.
import { z } from 'zod';
import type { Database, Statement } from './database.ts';

export interface Listing {
  readonly list: string;
  /** A whole number. */
  readonly score: number;
  /** Also keeps a count per score, so that finding a place does not walk the list. */
  readonly ranked?: boolean;
}

export const LIST_TABLES = `
  CREATE TABLE IF NOT EXISTS tavern_lists (
    list TEXT NOT NULL, member TEXT NOT NULL, score BIGINT NOT NULL, PRIMARY KEY (list, member));
  CREATE INDEX IF NOT EXISTS tavern_lists_by_score ON tavern_lists (list, score, member);
  CREATE TABLE IF NOT EXISTS tavern_counts (
    list TEXT NOT NULL, score BIGINT NOT NULL, members BIGINT NOT NULL, PRIMARY KEY (list, score));`;

const ENTER = `INSERT INTO tavern_lists (list, member, score) VALUES ($1, $2, $3)
  ON CONFLICT (list, member) DO UPDATE SET score = excluded.score`;
const LEAVE = 'DELETE FROM tavern_lists WHERE list = $1 AND member = $2';
const COUNT = `INSERT INTO tavern_counts (list, score, members) VALUES ($1, $2, $3)
  ON CONFLICT (list, score) DO UPDATE SET members = tavern_counts.members + excluded.members`;
const TIDY = 'DELETE FROM tavern_counts WHERE list = $1 AND score = $2 AND members = 0';

export interface Relisting {
  readonly key: string;
  readonly before: readonly Listing[];
  readonly after: readonly Listing[];
}

const missingFrom =
  (others: readonly Listing[]) =>
  (one: Listing): boolean =>
    !others.some(({ list, score }) => list === one.list && score === one.score);

export function relist(changes: readonly Relisting[]): Statement[] {
  const rows: Statement[] = [];
  const counts: (Listing & { change: number })[] = [];
  for (const { key, before, after } of changes) {
    for (const old of before.filter(missingFrom(after))) {
      if (!after.some(({ list }) => list === old.list))
        rows.push({ sql: LEAVE, values: [old.list, key] });
      if (old.ranked) counts.push({ ...old, change: -1 });
    }
    for (const entry of after.filter(missingFrom(before))) {
      rows.push({ sql: ENTER, values: [entry.list, key, entry.score] });
      if (entry.ranked) counts.push({ ...entry, change: 1 });
    }
  }
  // Counts are shared between players. Locking them in one order rules out deadlocks.
  counts.sort((a, b) => Number(a.list > b.list) - Number(a.list < b.list) || a.score - b.score);
  for (const { list, score, change } of counts) {
    rows.push({ sql: COUNT, values: [list, score, change] });
    if (change < 0) rows.push({ sql: TIDY, values: [list, score] });
  }
  return rows;
}

const memberRows = z.array(z.object({ member: z.string() }));
const sumRow = z.tuple([z.object({ above: z.coerce.number() })]);

/** The keys of the highest-scored records, from `atMost` down. */
export async function topKeys(
  database: Database,
  list: string,
  limit: number,
  atMost = Number.MAX_SAFE_INTEGER,
): Promise<string[]> {
  const sql = `SELECT member FROM tavern_lists WHERE list = $1 AND score <= $2
    ORDER BY score DESC, member DESC LIMIT $3`;
  return memberRows
    .parse(await database.query(sql, list, atMost, limit))
    .map(({ member }) => member);
}

export async function countAbove(database: Database, list: string, score: number): Promise<number> {
  const sql = 'SELECT SUM(members) AS above FROM tavern_counts WHERE list = $1 AND score > $2';
  return sumRow.parse(await database.query(sql, list, score))[0].above;
}

const heldRows = z.array(
  z.object({ list: z.string(), score: z.coerce.number(), ranked: z.coerce.boolean() }),
);

/** Scans every list, so it is only for deleting a record that cannot say where it is listed. */
export async function listingsHeld(database: Database, key: string): Promise<Listing[]> {
  const sql = `SELECT list, score, members IS NOT NULL AS ranked
    FROM tavern_lists LEFT JOIN tavern_counts USING (list, score) WHERE member = $1`;
  return heldRows.parse(await database.query(sql, key));
}
