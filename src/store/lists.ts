// Records appear in scored lists, such as a leaderboard. A list's rows change in the same commit as
// their records, so they cannot fall behind. A backup copies them too.
import { z } from 'zod';
import type { Reader } from './database.ts';
import type { CommitStep } from './steps.ts';

export interface Listing {
  readonly list: string;
  /** A whole number. */
  readonly score: number;
  /** Also keeps a count per level, so that finding a place does not walk the list. */
  readonly ranked?: boolean;
}

/** In a ranked list, a score is a level times this, plus what orders the members of one level. */
export const LEVEL = 1_000_000;

/** The index by score is a constraint, so that it has no name of its own and follows a renaming. */
export const listsTable = (name: string): string => `CREATE TABLE IF NOT EXISTS ${name} (
  list TEXT NOT NULL, member TEXT NOT NULL, score BIGINT NOT NULL,
  PRIMARY KEY (list, member), UNIQUE (list, score, member))`;

export const LIST_TABLES = `${listsTable('tavern_lists')};
  CREATE TABLE IF NOT EXISTS tavern_counts (
    list TEXT NOT NULL, score BIGINT NOT NULL, members BIGINT NOT NULL, PRIMARY KEY (list, score));`;

export interface Relisting {
  readonly key: string;
  readonly before: readonly Listing[];
  readonly after: readonly Listing[];
}

const missingFrom =
  (others: readonly Listing[]) =>
  (one: Listing): boolean =>
    !others.some(({ list, score }) => list === one.list && score === one.score);

export function relist(changes: readonly Relisting[]): CommitStep[] {
  const rows: CommitStep[] = [];
  const counts: (Listing & { change: number })[] = [];
  for (const { key, before, after } of changes) {
    for (const old of before.filter(missingFrom(after))) {
      if (!after.some(({ list }) => list === old.list)) rows.push(['leave', old.list, key]);
      if (old.ranked) counts.push({ ...old, change: -1 });
    }
    for (const entry of after.filter(missingFrom(before))) {
      rows.push(['enter', entry.list, key, entry.score]);
      if (entry.ranked) counts.push({ ...entry, change: 1 });
    }
  }
  // Counts are shared between players. Locking them in one order rules out deadlocks.
  counts.sort((a, b) => Number(a.list > b.list) - Number(a.list < b.list) || a.score - b.score);
  for (const { list, score, change } of counts) {
    const level = Math.floor(score / LEVEL);
    rows.push(['count', list, level, change]);
    if (change < 0) rows.push(['tidy', list, level]);
  }
  return rows;
}

const entryRows = z.array(z.object({ key: z.string(), score: z.coerce.number() }));
const sumRow = z.tuple([z.object({ above: z.coerce.number() })]);

/** A record's place in a list. */
export type Entry = Readonly<z.infer<typeof entryRows>[number]>;

/** The place from which a list is read to get the scores up to `score`. */
export const justAbove = (score: number): Entry => ({ key: '', score: score + 1 });

/** The entries that come after `from`, highest first, less the first `skipped` of them. */
export async function entriesBelow(
  database: Reader,
  list: string,
  limit: number,
  from: Entry,
  skipped: number,
): Promise<Entry[]> {
  const sql = `SELECT member AS key, score FROM tavern_lists WHERE list = $1
    AND (score, member) < ($2, $3) ORDER BY score DESC, member DESC LIMIT $4 OFFSET $5`;
  return entryRows.parse(await database.query(sql, list, from.score, from.key, limit, skipped));
}

export async function countAbove(database: Reader, list: string, level: number): Promise<number> {
  const sql = 'SELECT SUM(members) AS above FROM tavern_counts WHERE list = $1 AND score > $2';
  return sumRow.parse(await database.query(sql, list, level))[0].above;
}

const listingRows = z.array(
  z.object({ list: z.string(), score: z.coerce.number(), ranked: z.coerce.boolean() }),
);

/** Scans every list, so it is only for deleting a record that cannot say where it is listed. */
export async function storedListings(database: Reader, key: string): Promise<Listing[]> {
  const sql = `SELECT entry.list, entry.score, members IS NOT NULL AS ranked
    FROM tavern_lists AS entry LEFT JOIN tavern_counts AS counts
    ON counts.list = entry.list AND counts.score = entry.score / ${LEVEL} WHERE member = $1`;
  return listingRows.parse(await database.query(sql, key));
}
