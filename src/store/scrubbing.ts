// After a deletion, the database's file is rewritten in the next small hours.
import { z } from 'zod';
import type { Services } from '../context.ts';
import type { Chore } from '../housekeeping.ts';
import type { Kind } from './codec.ts';
import type { Slot, Transaction } from './transaction.ts';

const QUIET_HOUR = 4;

const scrubSchema = z.object({ due: z.int(), deletions: z.int() });
type Scrub = z.infer<typeof scrubSchema>;

const SCRUB: Kind<Scrub> = { name: 'scrub', version: 1, schema: scrubSchema };

const openScrub = (tx: Transaction): Promise<Slot<Scrub>> => tx.open(SCRUB, 'file');

/** An encrypted file holds nothing readable, and so is spared it. */
export async function scheduleScrub(tx: Transaction, { store, calendar }: Services): Promise<void> {
  if (!store.database.rewrite || store.isEncrypted) return;
  const slot = await openScrub(tx);
  const next = calendar.nextAt(QUIET_HOUR);
  slot.set({
    due: Math.min(next, slot.value?.due ?? next),
    deletions: (slot.value?.deletions ?? 0) + 1,
  });
}

export const SCRUB_FILE: Chore = async ({ services: { store, calendar } }) => {
  const { value: before } = await store.update(SCRUB.name, openScrub);
  if (!before || before.due > calendar.now()) return;
  await store.database.rewrite?.();
  await store.update(SCRUB.name, async (tx) => {
    const slot = await openScrub(tx);
    // A deletion that came meanwhile needs another rewrite.
    const isDone = !slot.value || slot.value.deletions === before.deletions;
    slot.set(isDone ? undefined : { due: calendar.nextAt(QUIET_HOUR), deletions: 0 });
  });
};
