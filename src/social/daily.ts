import { createHmac } from 'node:crypto';
import { z } from 'zod';
import type { Day } from '../calendar.ts';
import type { Game } from '../games/game.ts';
import { randomSeed } from '../seed.ts';
import { beginDay, entryFor, recordGrade } from '../sessions/daily-log.ts';
import type { Player } from '../sessions/player.ts';
import { gradeOf, type Play, startPlay } from '../sessions/session.ts';
import type { Kind } from '../store/codec.ts';
import type { Store } from '../store/store.ts';
import type { Transaction } from '../store/transaction.ts';
import { addCredit, DAILY_BOARD } from './standings.ts';

const SECRET: Kind<string> = { name: 'secret', version: 1, schema: z.string().min(1) };

/** Made once per database, so that the source code does not reveal any daily. */
export const loadDailySecret = (store: Store): Promise<string> =>
  store.update(SECRET.name, async (tx) => {
    const slot = await tx.open(SECRET, 'daily');
    const secret = slot.value ?? randomSeed();
    if (slot.value === undefined) slot.set(secret);
    return secret;
  });

const dailySeed = (secret: string, day: Day, game: Game): string =>
  createHmac('sha256', secret).update(`${day} ${game.id}`).digest('base64url').slice(0, 22);

export const findEvent = (player: Player, day: Day, game: Game): Play | undefined =>
  player.findWhere((session) => session.day === day && session.game === game.id);

export async function startEvent(
  tx: Transaction,
  player: Player,
  event: { day: Day; game: Game; secret: string; server: string | undefined },
): Promise<Play> {
  const { day, game, secret, server } = event;
  const isFirstEvent = !entryFor(player.record.daily, day);
  const daily = isFirstEvent ? beginDay(player.record.daily, day, server) : player.record.daily;
  // Written even if unchanged, so that this start cannot cross with the same event's end.
  player.change({ daily });
  if (isFirstEvent) {
    player.games.keepOnly((each) => !each.day || entryFor(daily, each.day) !== undefined);
    // Counted from the start, so that walking away from a bad day does not hide it.
    await addCredit(tx, { user: player.id, server, board: DAILY_BOARD, day, points: 0, games: 1 });
  }
  const play = startPlay(game, dailySeed(secret, day, game), { day });
  player.games.put(play);
  return play;
}

export async function finishEvent(
  tx: Transaction,
  player: Player,
  play: Play,
  day: Day,
): Promise<void> {
  const points = gradeOf(play);
  const daily = recordGrade(player.record.daily, day, play.game.id, points);
  player.change({ daily });
  const server = entryFor(daily, day)?.server;
  await addCredit(tx, { user: player.id, server, board: DAILY_BOARD, day, points, games: 0 });
}
