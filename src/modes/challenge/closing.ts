// A challenge's games reach statistics and leaderboards only when it closes, as those would show
// results to people who are still playing.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Calendar } from '../../calendar.ts';
import { QUIT } from '../../games/rules.ts';
import { gameOf, makeMove, resume, UnplayableSessionError } from '../../play/session.ts';
import { Player } from '../../players/player.ts';
import { countGame } from '../../players/results.ts';
import { addMeeting } from '../../players/rivalries.ts';
import { openStanding } from '../../players/standings.ts';
import { type Slot, type Transaction, unlessUnreadable } from '../../store/transaction.ts';
import {
  CHALLENGE,
  type Challenge,
  compareSeats,
  hasJoined,
  isDecided,
  isGameOf,
  type Seat,
} from './record.ts';

/** One player's damaged record or game must not keep the others from their results. */
const unlessDamaged = (work: Promise<unknown>): Promise<unknown> =>
  unlessUnreadable(work).catch((error) => {
    if (!(error instanceof UnplayableSessionError)) throw error;
  });

/** Counts a seat's game. One left unfinished counts as ended early, unless the challenge is off. */
async function closeSeat(
  tx: Transaction,
  challenge: Challenge,
  seat: Seat,
  calendar: Calendar,
): Promise<void> {
  const player = await Player.open(tx, seat.user);
  // A game opened at this very moment would never be ended.
  player.games.expectUnchanged();
  const unfinished = player.games.findWhere(isGameOf(challenge));
  const abandoned = unfinished && makeMove(unfinished, QUIT).play;
  if (abandoned) player.finish(abandoned);
  const counted = seat.finish ? resume(seat.finish.session) : abandoned;
  if (counted && challenge.seats.filter(hasJoined).length > 1)
    await countGame(tx, player, counted, calendar.today().day);
}

async function close(tx: Transaction, challenge: Challenge, calendar: Calendar): Promise<void> {
  const players = challenge.seats.filter(hasJoined);
  const { server } = challenge;
  // Everything is read at once, so closing takes one round trip whatever the number of players.
  await Promise.all(
    players
      .flatMap((seat, at) => [
        Player.open(tx, seat.user),
        ...(server ? [openStanding(tx, server, seat.user)] : []),
        ...players
          .slice(at + 1)
          .map((other) =>
            addMeeting(tx, seat.user, other.user, compareSeats(gameOf(challenge), seat, other)),
          ),
      ])
      .map(unlessDamaged),
  );
  for (const seat of players) {
    // Many reviews in one go would hold up other people's clicks.
    await nextTurn();
    await unlessDamaged(closeSeat(tx, challenge, seat, calendar));
  }
}

/** Saves a challenge, closing it if it is decided or overdue. */
export async function saveChallenge(
  tx: Transaction,
  challenge: Challenge,
  calendar: Calendar,
): Promise<Challenge> {
  const slot: Slot<Challenge> = await tx.open(CHALLENGE, challenge.id);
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
  await close(tx, closed, calendar);
  return closed;
}

/** A challenge as it stands now, which closes it if its time is up. */
export async function currentChallenge(
  tx: Transaction,
  id: string,
  calendar: Calendar,
): Promise<Challenge | undefined> {
  const { value } = await tx.open(CHALLENGE, id);
  return value && saveChallenge(tx, value, calendar);
}
