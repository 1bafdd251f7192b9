// Where a finished game counts. All of it joins the move's own commit, so it counts exactly once.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Calendar } from '../calendar.ts';
import { QUIT } from '../games/rules.ts';
import { OpenGames } from '../sessions/open-games.ts';
import { Player } from '../sessions/player.ts';
import {
  analysisOf,
  gameOf,
  gradeOf,
  isOver,
  makeMove,
  type Play,
  resume,
} from '../sessions/session.ts';
import { type Slot, type Transaction, unlessUnreadable } from '../store/transaction.ts';
import {
  CHALLENGE,
  type Challenge,
  compareSeats,
  hasJoined,
  isDecided,
  type Seat,
  withSeat,
} from './challenge.ts';
import { finishEvent } from './daily.ts';
import { addMeeting } from './rivalries.ts';
import { addCredit } from './standings.ts';

async function countGame(
  tx: Transaction,
  player: Player,
  play: Play,
  calendar: Calendar,
): Promise<void> {
  player.count(play);
  if (!play.game.hasChoices) return;
  const { server, assisted } = play.session;
  const { day } = calendar.today();
  await addCredit(tx, {
    user: player.id,
    server,
    board: play.game.id,
    day,
    points: gradeOf(play),
    games: 1,
    assisted,
  });
}

/** Counts a seat's game. One left unfinished counts as ended early, unless the challenge is off. */
async function closeSeat(
  tx: Transaction,
  { id, seats }: Challenge,
  seat: Seat,
  calendar: Calendar,
): Promise<void> {
  const player = await Player.open(tx, seat.user);
  const unfinished = seat.finish
    ? undefined
    : player.findWhere(({ challenge }) => challenge === id);
  const abandoned = unfinished && makeMove(unfinished, QUIT);
  if (abandoned) player.finish(abandoned);
  const counted = seat.finish ? resume(seat.finish.session) : abandoned;
  if (counted && seats.filter(hasJoined).length > 1) await countGame(tx, player, counted, calendar);
}

/**
 * Saves a challenge, closing it if it is decided or overdue. Its games reach statistics and
 * leaderboards only then, as those would show results to people who are still playing.
 * A `Player` opened before this call is out of date after it.
 */
export async function saveChallenge(
  tx: Transaction,
  slot: Slot<Challenge>,
  challenge: Challenge,
  calendar: Calendar,
): Promise<Challenge> {
  const overdue = calendar.now() >= challenge.deadline;
  if (challenge.closed || !(overdue || isDecided(challenge))) {
    if (challenge !== slot.value) slot.set(challenge);
    return challenge;
  }

  const seats = challenge.seats.map(
    (seat): Seat =>
      overdue && seat.status === 'playing' ? { ...seat, status: 'forfeited' } : seat,
  );
  const closed = { ...challenge, seats, closed: true };
  slot.set(closed);
  const players = seats.filter(hasJoined);
  for (const [at, seat] of players.entries()) {
    // Eight reviews in one go would hold up other people's clicks.
    await nextTurn();
    await unlessUnreadable(closeSeat(tx, closed, seat, calendar));
    for (const other of players.slice(at + 1)) {
      const order = compareSeats(gameOf(closed), seat, other);
      await unlessUnreadable(addMeeting(tx, seat.user, other.user, order));
    }
  }
  return closed;
}

/** A challenge as it stands now, which closes it if its time is up. */
export async function currentChallenge(
  tx: Transaction,
  id: string,
  calendar: Calendar,
): Promise<Challenge | undefined> {
  const slot = await tx.open(CHALLENGE, id);
  return slot.value && saveChallenge(tx, slot, slot.value, calendar);
}

export async function changeChallenge(
  tx: Transaction,
  challenge: Challenge,
  calendar: Calendar,
): Promise<Challenge> {
  return saveChallenge(tx, await tx.open(CHALLENGE, challenge.id), challenge, calendar);
}

/** Saves a game after a move, and returns its challenge if that closed it. Outdates any open `Player`. */
export async function saveMove(
  tx: Transaction,
  user: string,
  play: Play,
  calendar: Calendar,
): Promise<Challenge | undefined> {
  if (!isOver(play)) return void (await OpenGames.open(tx, user)).put(play);
  const player = await Player.open(tx, user);
  player.finish(play);
  const { session } = play;
  if (session.challenge === undefined) {
    await (session.day
      ? finishEvent(tx, player, play, session.day)
      : countGame(tx, player, play, calendar));
    return undefined;
  }

  const slot = await tx.open(CHALLENGE, session.challenge);
  if (!slot.value || slot.value.closed) return undefined;
  const { result, quit, cost } = analysisOf(play);
  const seat = {
    user: player.id,
    status: 'finished',
    finish: { session, result, quit, cost },
  } as const;
  const saved = await saveChallenge(tx, slot, withSeat(slot.value, seat), calendar);
  return saved.closed ? saved : undefined;
}
