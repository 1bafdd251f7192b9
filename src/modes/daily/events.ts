import { createHmac } from 'node:crypto';
import { addDays, type Day } from '../../base/calendar.ts';
import { hasDay } from '../../base/day-runs.ts';
import type { Game } from '../../games/game.ts';
import type { Context, Services } from '../../play/context.ts';
import type { Ranking } from '../../players/averages.ts';
import { openMarker } from '../../players/markers.ts';
import { Player } from '../../players/player.ts';
import { reportEnding } from '../../players/results.ts';
import {
  FORFEITED,
  gradeOf,
  hasMoved,
  type Play,
  type Session,
  startPlay,
} from '../../players/session.ts';
import { addCredit, openStanding } from '../../players/standings.ts';
import { type Handle, type Transaction, unlessUnreadable } from '../../store/transaction.ts';
import type { PlainKey } from '../../text/say.ts';
import { featsOf, lengthenedStreak } from './feats.ts';
import type { DayEntry } from './log.ts';
import {
  beginDay,
  DAILY_LOG,
  entryFor,
  isComplete,
  lapseOf,
  leaderboardsCloseAt,
  recordGrade,
  unplayedIn,
} from './log.ts';
import { noteServerDay, openServer } from './server.ts';

export const DAILY = 'daily';
export const DAILY_RANKING: Ranking = { id: DAILY, unit: 'day' };

const dailySeed = (secret: string, day: Day, game: Game): string =>
  createHmac('sha256', secret).update(`${day} ${game.id}`).digest('base64url').slice(0, 22);

export const isEvent =
  (day: Day, game: Game) =>
  (session: Session): boolean =>
    session.mode === DAILY && session.occasion === day && session.game === game.id;

/** Set for a player who began a day's daily and then deleted their data. */
const openBegunMarker = (
  tx: Transaction,
  { secret }: Services,
  day: Day,
  user: string,
): Promise<Handle<number>> => openMarker(tx, secret, `${day} ${user}`);

export const wasBegunBeforeDeletion = async (
  tx: Transaction,
  services: Services,
  day: Day,
  user: string,
): Promise<boolean> => (await openBegunMarker(tx, services, day, user)).value !== undefined;

/** Says why not, if the day has had its one try. */
export async function tryToBegin(
  tx: Transaction,
  { services, server }: Context,
  player: Player,
  day: Day,
): Promise<PlainKey | undefined> {
  const before = player.notes(DAILY_LOG);
  if (hasDay(before.begun, day)) return 'daily.played';
  if (await wasBegunBeforeDeletion(tx, services, day, player.id)) return 'daily.deleted';

  const log = beginDay(before, day, server);
  player.note(DAILY_LOG, log);
  for (const session of player.games.sessions.filter(
    ({ mode, occasion }) => mode === DAILY && !entryFor(log, occasion),
  ))
    if (hasMoved(session))
      player.finish(
        { ...session, stopped: FORFEITED },
        lapseOf(services.calendar, session.occasion),
      );
    else player.games.drop(session);
  // Counted from the start, so that walking away from a bad day does not hide it.
  await addCredit(tx, services, {
    user: player.id,
    server,
    ranking: DAILY_RANKING,
    day,
    points: 0,
    games: 1,
  });
  if (server) await unlessUnreadable(noteServerDay(tx, server, 'played', day));
  return undefined;
}

export function startEvent({ secret }: Services, player: Player, day: Day, game: Game): Play {
  const play = startPlay(game, dailySeed(secret, day, game), { mode: DAILY, occasion: day });
  player.games.put(play);
  // Another process may have just finished this event, which changes the player's record.
  player.expectUnchanged();
  return play;
}

/** A finished event, with the one that its board leads to. */
export function withNext(player: Player, play: Play): Play {
  const entry = entryFor(player.notes(DAILY_LOG), play.session.occasion);
  return { ...play, contest: { next: entry && unplayedIn(entry)[0] } };
}

/** Gives the server among whose finishers this puts the player, if any. */
export async function finishEvent(
  tx: Transaction,
  { services, channel }: Context,
  player: Player,
  play: Play,
): Promise<string | undefined> {
  const [day, points] = [play.session.occasion, gradeOf(play)];
  const before = player.notes(DAILY_LOG);
  const log = recordGrade(before, day, play.game.id, points);
  player.note(DAILY_LOG, log);
  const entry = entryFor(log, day);
  const server = entry?.server;
  // Asked for together, these share one round trip.
  const [standing] =
    server && isComplete(entry)
      ? await Promise.all([
          openStanding(tx, services, server, player.id),
          unlessUnreadable(openServer(tx, server)),
        ])
      : [];
  reportEnding(tx, services, { user: player.id, server, channel, play });
  const longer = lengthenedStreak(before, log, addDays(day, 1));
  if (longer) await addCredit(tx, services, { ...longer, user: player.id });
  if (services.calendar.now() >= leaderboardsCloseAt(services.calendar, day)) return undefined;
  await addCredit(tx, services, {
    user: player.id,
    server,
    ranking: DAILY_RANKING,
    day,
    points,
    games: 0,
  });
  for (const feat of featsOf(log, play))
    await addCredit(tx, services, { ...feat, user: player.id, server, day, games: 1 });
  if (!server || !standing || standing.removal.value) return undefined;
  await unlessUnreadable(noteServerDay(tx, server, 'completed', day));
  return server;
}

/** Deleting their data must not give a player a second try. Gives the days that they last began. */
export async function markIfBegunToday(
  tx: Transaction,
  services: Services,
  user: string,
): Promise<readonly DayEntry[]> {
  const { day, until } = services.calendar.today();
  const [log, marker] = await Promise.all([
    unlessUnreadable(Player.open(tx, user).then((player) => player.notes(DAILY_LOG))),
    openBegunMarker(tx, services, day, user),
  ]);
  if (log && hasDay(log.begun, day)) marker.set(until);
  return log?.days ?? [];
}
