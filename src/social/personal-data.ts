import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Calendar } from '../calendar.ts';
import { entryFor } from '../sessions/daily-log.ts';
import { Player } from '../sessions/player.ts';
import { OPEN_GAMES, PLAYER } from '../sessions/records.ts';
import type { Kind } from '../store/codec.ts';
import type { Store } from '../store/store.ts';
import { type Slot, type Transaction, unlessUnreadable } from '../store/transaction.ts';
import { aboutList } from './about.ts';
import { CHALLENGE, type Challenge, hasJoined, seatOf } from './challenge.ts';
import { openMarker } from './markers.ts';
import { saveChallenge } from './results.ts';
import { RIVALRY } from './rivalries.ts';
import { STANDING } from './standings.ts';

const DELETED_PER_COMMIT = 20;

const recordsAbout = <Value>(
  tx: Transaction,
  kind: Kind<Value>,
  user: string,
  limit: number,
): Promise<Slot<Value>[]> => tx.top(kind, aboutList(kind.name, user), limit);

/** Everything stored about a user, as JSON, less the seeds, which would give games away. */
export async function exportData(tx: Transaction, user: string): Promise<string> {
  const all = async <Value>(kind: Kind<Value>): Promise<Value[]> =>
    (await recordsAbout(tx, kind, user, Number.MAX_SAFE_INTEGER)).flatMap(
      ({ value }) => value ?? [],
    );
  const { games, record } = await Player.open(tx, user);
  const data = {
    user,
    player: { ...games.record, ...record },
    leaderboards: await all(STANDING),
    rivalries: await all(RIVALRY),
    challenges: (await all(CHALLENGE)).map((challenge) => ({
      ...challenge,
      seats: [seatOf(challenge, user)],
    })),
  };
  return JSON.stringify(data, (name, value) => (name === 'seed' ? undefined : value), 1);
}

async function leaveChallenge(
  tx: Transaction,
  slot: Slot<Challenge>,
  user: string,
  calendar: Calendar,
): Promise<void> {
  if (!slot.value) return;
  const seats = slot.value.seats.filter((seat) => seat.user !== user);
  // Nothing may remember who left, so nobody new may join: it could be them, knowing the dice.
  const locked =
    slot.value.locked || slot.value.seats.some((seat) => seat.user === user && hasJoined(seat));
  if (seats.length === 0) slot.set(undefined);
  else await saveChallenge(tx, slot, { ...slot.value, seats, locked }, calendar);
}

/** In small commits. The player's own records go last, so an interrupted deletion can be repeated. */
export async function deleteData(
  store: Store,
  user: string,
  calendar: Calendar,
  secret: string,
): Promise<void> {
  async function deleteSome(tx: Transaction): Promise<boolean> {
    const [challenge] = await recordsAbout(tx, CHALLENGE, user, 1);
    if (challenge?.value) {
      await leaveChallenge(tx, challenge, user, calendar);
      return false;
    }
    const erase = <Value>(kind: Kind<Value>, limit: number): Promise<number> =>
      tx.eraseListed(kind, aboutList(kind.name, user), limit);
    // A challenge that is still first in the list cannot be read, so its seat cannot be taken out.
    const erased =
      (await erase(CHALLENGE, 1)) +
      (await erase(STANDING, DELETED_PER_COMMIT)) +
      (await erase(RIVALRY, DELETED_PER_COMMIT));
    if (erased > 0) return false;

    const player = (await unlessUnreadable(tx.open(PLAYER, user)))?.value;
    const { day, until } = calendar.today();
    if (player && entryFor(player.daily, day)) (await openMarker(tx, secret, day, user)).set(until);
    await tx.erase(OPEN_GAMES, user);
    await tx.erase(PLAYER, user);
    return true;
  }
  while (!(await store.update(user, deleteSome))) await nextTurn();
  store.database.scrub?.();
}
