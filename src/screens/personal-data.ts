import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import { HOUR_MS } from '../base/calendar.ts';
import type { Services } from '../play/context.ts';
import { eraseAbout, type RecordsOf, recordsAbout } from '../players/about.ts';
import { eraseHistory } from '../players/history.ts';
import { OPEN_GAMES } from '../players/open-games.ts';
import { Player } from '../players/player.ts';
import { PLAYER } from '../players/record.ts';
import { RIVALRY } from '../players/rivalries.ts';
import { STANDING } from '../players/standings.ts';
import { bringBack, type Chore, whenDue } from '../store/chores.ts';
import type { Kind } from '../store/codec.ts';
import { scheduleScrub } from '../store/scrubbing.ts';
import { type Transaction, unlessUnreadable } from '../store/transaction.ts';

/** One part of what is stored about a user, as JSON, less the seeds, which would give games away. */
export async function exportData(
  tx: Transaction,
  { features }: Services,
  user: string,
  part: number,
): Promise<{ json: string; hasMore: boolean }> {
  let hasMore = false;
  const recordsOf: RecordsOf = async (kind) => {
    const found = await recordsAbout(tx, kind, user, part);
    hasMore ||= found.hasMore;
    return found.records;
  };
  const [player, leaderboards, rivalries, ...ofFeatures] = await Promise.all([
    Player.open(tx, user),
    recordsOf(STANDING),
    recordsOf(RIVALRY),
    ...features.map((feature) => feature.exportData?.(tx, user, recordsOf)),
  ]);
  const own = { ...player.games.record, ...player.record, finished: await player.history() };
  const data = { user, player: own, leaderboards, rivalries };
  const withoutSeeds = (name: string, value: unknown): unknown =>
    name === 'seed' ? undefined : value;
  return { json: JSON.stringify(Object.assign(data, ...ofFeatures), withoutSeeds, 1), hasMore };
}

const DUE_ERASURES = 'due:erasure';
/** How long the process that was asked has to finish, before any other takes over. */
const HEAD_START_MS = 30_000;

const erasureSchema = z.object({ user: z.string(), due: z.int() });

/** A deletion that was promised and is not finished. It survives a crash, and goes last. */
export const ERASURE: Kind<z.infer<typeof erasureSchema>> = {
  name: 'erasure',
  version: 1,
  schema: erasureSchema,
  listings: ({ due }) => [{ list: DUE_ERASURES, score: due }],
};

export async function promiseErasure(
  tx: Transaction,
  { calendar }: Services,
  user: string,
): Promise<void> {
  (await tx.open(ERASURE, user)).set({ user, due: calendar.now() + HEAD_START_MS });
}

/** One commit's worth. True if there is more to do. */
async function eraseSome(tx: Transaction, services: Services, user: string): Promise<boolean> {
  // Read before the lists, so that a game that ends meanwhile stops this commit and is found next.
  const [erasure] = await Promise.all([
    tx.open(ERASURE, user),
    unlessUnreadable(Player.open(tx, user)),
  ]);
  if (!erasure.value) return false;
  // Once another process has finished, what the player does next must stay.
  erasure.expectUnchanged();
  const found = await Promise.all([
    eraseAbout(tx, STANDING, user),
    eraseAbout(tx, RIVALRY, user),
    ...services.features.map((feature) => feature.eraseSome?.(tx, services, user)),
  ]);
  if (found.includes(true)) return true;
  await Promise.all([
    tx.erase(OPEN_GAMES, user),
    tx.erase(PLAYER, user),
    eraseHistory(tx, user),
    scheduleScrub(tx, services),
  ]);
  erasure.set(undefined);
  return false;
}

export async function finishErasure(services: Services, user: string): Promise<void> {
  const { store } = services;
  while (await store.update(user, (tx) => eraseSome(tx, services, user))) await nextTurn();
  store.database.emptyLog?.();
}

export const ERASURE_CHORES: readonly Chore<Services>[] = [
  whenDue(ERASURE, DUE_ERASURES, ({ tx, services, value }) => eraseSome(tx, services, value.user)),
  bringBack(ERASURE, DUE_ERASURES, HOUR_MS, (erasure, due) => ({ ...erasure, due })),
];
