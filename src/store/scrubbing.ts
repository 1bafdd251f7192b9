// After a deletion, its last traces leave the database's file in the next small hours.

import { z } from 'zod';
import { DAY_MS, HOUR_MS } from '../base/calendar.ts';
import type { Chore, Storage } from './chores.ts';
import type { Kind } from './codec.ts';
import type { Handle, Transaction } from './transaction.ts';

const QUIET_HOUR = 4;
/** Leaves an hour for the work, so that it is done within a day. */
const LONGEST_WAIT_MS = DAY_MS - HOUR_MS;
/** A scrub that failed, or whose process died, is begun again after this long. */
const RETRY_MS = HOUR_MS / 2;

const scrubSchema = z.object({ due: z.int(), deletions: z.int() });
type Scrub = z.infer<typeof scrubSchema>;

const SCRUB: Kind<Scrub> = { name: 'scrub', version: 1, schema: scrubSchema };

const openScrub = (tx: Transaction): Promise<Handle<Scrub>> => tx.open(SCRUB, 'file');

/** An encrypted file holds nothing readable, and so is spared it. */
export async function scheduleScrub(tx: Transaction, { store, calendar }: Storage): Promise<void> {
  if (!store.database.scrub || store.isEncrypted) return;
  const handle = await openScrub(tx);
  const next = Math.min(calendar.nextAt(QUIET_HOUR), calendar.now() + LONGEST_WAIT_MS);
  const { due = next, deletions = 0 } = handle.value ?? {};
  handle.set({ due: Math.min(next, due), deletions: deletions + 1 });
}

export const SCRUB_FILE: Chore = async ({ services: { store, calendar }, isStopping }) => {
  const isDue = await store.update(SCRUB.name, async (tx) => {
    const handle = await openScrub(tx);
    const wait = (handle.value?.due ?? 0) - calendar.now();
    // Only a wrong clock can have set it more than a day ahead.
    if (!handle.value || (wait > 0 && wait <= DAY_MS)) return false;
    handle.set({ due: calendar.now() + RETRY_MS, deletions: 0 });
    return true;
  });
  if (!isDue || !(await store.database.scrub?.(isStopping))) return;
  await store.update(SCRUB.name, async (tx) => {
    const handle = await openScrub(tx);
    // A deletion that came meanwhile needs another scrub.
    if (handle.value?.deletions === 0) handle.set(undefined);
  });
};
