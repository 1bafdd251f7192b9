import { createHmac } from 'node:crypto';
import type { Day } from '../../calendar.ts';
import type { Services } from '../../context.ts';
import type { Game } from '../../games/game.ts';
import { gradeOf, type Play, type Session, startPlay } from '../../play/session.ts';
import { openMarker } from '../../players/markers.ts';
import { Player } from '../../players/player.ts';
import { addCredit, type Ranking } from '../../players/standings.ts';
import { type Slot, type Transaction, unlessUnreadable } from '../../store/transaction.ts';
import { beginDay, DAILY_LOG, entryFor, recordGrade } from './log.ts';

export const DAILY = 'daily';

export const DAILY_RANKING: Ranking = {
  id: DAILY,
  title: 'The daily',
  command: 'daily',
  unit: 'day',
  measure: 'daily score, out of 300',
};

const dailySeed = (secret: string, day: Day, game: Game): string =>
  createHmac('sha256', secret).update(`${day} ${game.id}`).digest('base64url').slice(0, 22);

export const isEvent =
  (day: Day, game: Game) =>
  (session: Session): boolean =>
    session.mode === DAILY && session.occasion === day && session.game === game.id;

export async function startEvent(
  tx: Transaction,
  player: Player,
  event: { day: Day; game: Game; secret: string; server: string | undefined },
): Promise<Play> {
  const { day, game, secret, server } = event;
  const play = startPlay(game, dailySeed(secret, day, game), { mode: DAILY, occasion: day });
  player.games.put(play);
  // If this event was begun and ended elsewhere meanwhile, only its grade shows it.
  player.expectUnchanged();
  if (entryFor(player.notes(DAILY_LOG), day)) return play;

  const log = beginDay(player.notes(DAILY_LOG), day, server);
  player.note(DAILY_LOG, log);
  player.games.keepOnly(({ mode, occasion }) => mode !== DAILY || !!entryFor(log, occasion));
  // Counted from the start, so that walking away from a bad day does not hide it.
  await addCredit(tx, { user: player.id, server, ranking: DAILY, day, points: 0, games: 1 });
  return play;
}

export async function finishEvent(tx: Transaction, player: Player, play: Play): Promise<void> {
  const [day, points] = [play.session.occasion, gradeOf(play)];
  const log = recordGrade(player.notes(DAILY_LOG), day, play.game.id, points);
  player.note(DAILY_LOG, log);
  const server = entryFor(log, day)?.server;
  await addCredit(tx, { user: player.id, server, ranking: DAILY, day, points, games: 0 });
}

/** Set for a player who began a day's daily and then deleted their data. */
export const openBegunMarker = (
  tx: Transaction,
  { secret }: Services,
  day: Day,
  user: string,
): Promise<Slot<number>> => openMarker(tx, secret, `${day} ${user}`);

export async function markIfBegunToday(
  tx: Transaction,
  services: Services,
  user: string,
): Promise<void> {
  const { day, until } = services.calendar.today();
  const [log, marker] = await Promise.all([
    unlessUnreadable(Player.open(tx, user).then((player) => player.notes(DAILY_LOG))),
    openBegunMarker(tx, services, day, user),
  ]);
  if (log && entryFor(log, day)) marker.set(until);
}
