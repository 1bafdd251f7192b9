// The first release ranked players in lists named `rank:…`, by other rules. Each standing that is
// still in one moves to today's lists, in the background and in any number of processes.
import { z } from 'zod';
import type { Chore } from '../housekeeping.ts';
import { unlessUnreadable } from '../store/transaction.ts';
import { STANDING } from './standings.ts';

/** By letters alone, as a database's collation may ignore punctuation. */
const IS_OLD = "list > 'rank' AND list < 'ranl'";
const PATIENCE_MS = 5000;

const rows = z.array(z.object({ list: z.string(), member: z.string() }));

export const RELIST_STANDINGS: Chore = async ({ services: { store }, isStopping }) => {
  const { database } = store;
  while (!isStopping()) {
    const old = rows.parse(
      await database.query(`SELECT list, member FROM tavern_lists WHERE ${IS_OLD} LIMIT 50`),
    );
    if (old.length === 0) return;
    await database.query(`DELETE FROM tavern_counts WHERE ${IS_OLD}`);
    await store.update('relisting', (tx) =>
      Promise.all(
        old.map(async ({ member }) => {
          const slot = await unlessUnreadable(tx.openKey(STANDING, member));
          if (slot?.value?.unlisted) slot.set({ ...slot.value, unlisted: undefined });
        }),
      ),
    );
    await database.commit(
      old.map(({ list, member }) => ['leave', list, member]),
      performance.now() + PATIENCE_MS,
    );
  }
};
