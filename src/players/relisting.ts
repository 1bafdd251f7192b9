// The first release ranked players in lists named `rank:…`, by other rules. Each standing that is
// still in one moves to today's lists, in the background and in any number of processes.
import { z } from 'zod';
import type { Chore } from '../store/chores.ts';
import type { Store } from '../store/store.ts';
import type { Season } from './averages.ts';
import { STANDING } from './standings.ts';

/** By letters alone, as a database's collation may ignore punctuation. */
const IS_OLD = "list > 'rank' AND list < 'ranl'";
const AT_ONCE = 200;
const PATIENCE_MS = 5000;

const rows = z.array(z.object({ list: z.string(), member: z.string() }));

/** The stores that are known to have no old list left. */
const relisted = new WeakSet<Store>();

/** Moves some of the standings in the old lists that `where` picks. True if more may be left. */
async function relistSome(store: Store, where: string, ...values: string[]): Promise<boolean> {
  const { database } = store;
  const sql = `SELECT list, member FROM tavern_lists WHERE ${where} LIMIT ${AT_ONCE}`;
  const old = rows.parse(await database.query(sql, ...values));
  if (old.length === 0) return false;
  await store.update(`relisting ${values.join()}`, async (tx) => {
    const entries = old.map(({ member }) => ({ key: member, score: 0 }));
    for (const handle of await tx.openEntries(STANDING, entries))
      if (handle.value?.unlisted) handle.set({ ...handle.value, unlisted: undefined });
  });
  await database.commit(
    old.map(({ list, member }) => ['leave', list, member]),
    performance.now() + PATIENCE_MS,
  );
  return old.length === AT_ONCE;
}

/** A leaderboard that is asked for does not wait for its turn. True if it may still lack some players. */
export async function relistLeaderboard(
  store: Store,
  server: string,
  season: Season,
): Promise<boolean> {
  if (relisted.has(store)) return false;
  const { ranking, span, since } = season;
  const list = `rank:${server}:${ranking}:${span === 'day' ? 'today' : span}:${since}`;
  return relistSome(store, 'list = $1', store.storedName(list));
}

export const RELIST_STANDINGS: Chore = async ({ services: { store }, isStopping }) => {
  if (relisted.has(store)) return;
  while (await relistSome(store, IS_OLD)) if (isStopping()) return;
  await store.database.query(`DELETE FROM tavern_counts WHERE ${IS_OLD}`);
  relisted.add(store);
};
