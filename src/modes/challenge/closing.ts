// A challenge's games reach statistics and leaderboards only when it closes, as those would show
// results to people who are still playing.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { QUIT } from '../../games/rules.ts';
import type { Services } from '../../play/context.ts';
import { Player } from '../../players/player.ts';
import type { EndedGame } from '../../players/results.ts';
import { countGame } from '../../players/results.ts';
import { addMeetings } from '../../players/rivalries.ts';
import {
  counts,
  FORFEITED,
  gameOf,
  makeMove,
  resume,
  type Session,
  unlessDamaged,
  WITHDRAWN,
} from '../../players/session.ts';
import { openStanding } from '../../players/standings.ts';
import type { Transaction } from '../../store/transaction.ts';
import { leaveNews, schedulePost } from './announcing.ts';
import { openInvitedMarker, QUIET_MS } from './markers.ts';
import {
  CHALLENGE,
  type Challenge,
  type Closing,
  compareSeats,
  dueToClose,
  hostOf,
  isDuel,
  isGameOf,
  isNamed,
  isOff,
  playersOf,
  rankedSeats,
  type Seat,
} from './record.ts';

/**
 * Why an unfinished game stops. One that was moved in counts, unless another player cut it short,
 * or else a bad start could be dropped by cancelling, or by waiting for nobody to join.
 */
function stopFor(challenge: Challenge, { user }: Seat, { moves }: Session): string | undefined {
  const { closed } = challenge;
  if (moves.length === 0) return closed;
  if (closed === 'unanswered') return FORFEITED;
  const isByChallenger = closed === 'cancelled' || closed === 'early';
  return isByChallenger && hostOf(challenge)?.user === user ? WITHDRAWN : closed;
}

function matchOf(challenge: Challenge, seat: Seat): EndedGame['match'] {
  const game = gameOf(challenge);
  const ranked = rankedSeats(game, challenge);
  const ahead = ranked.filter((other) => (compareSeats(game, other, seat) ?? 0) < 0).length;
  const players = ranked.length + Number(!ranked.includes(seat));
  const place = seat.finish?.quit === false ? ahead + 1 : players;
  return players > 1 ? { id: challenge.id, players, place } : undefined;
}

async function closeSeat(
  tx: Transaction,
  services: Services,
  challenge: Challenge,
  seat: Seat,
): Promise<void> {
  const { user, finish } = seat;
  const player = await Player.open(tx, user);
  leaveNews(player, challenge);
  const where = { channel: challenge.channel, match: matchOf(challenge, seat), day: finish?.day };
  if (finish?.session) return countGame(tx, services, player, resume(finish.session), where);
  // A game opened at this very moment would never be stopped.
  player.games.expectUnchanged();
  const unfinished = player.games.findWhere(isGameOf(challenge));
  if (!unfinished) return undefined;
  const stopped = { ...unfinished.session, stopped: stopFor(challenge, seat, unfinished.session) };
  player.finish(stopped, services.calendar.now());
  const endedEarly = counts(stopped) && makeMove(unfinished, QUIT).play;
  return endedEarly ? countGame(tx, services, player, endedEarly, where) : undefined;
}

async function muteSender(
  tx: Transaction,
  services: Services,
  challenge: Challenge,
): Promise<void> {
  const [sender, ...guests] = challenge.seats;
  if (!sender || !isNamed(sender) || !isDuel(challenge)) return;
  const unwilling = guests.filter(({ status }) => status === 'invited' || status === 'declined');
  const markers = unwilling.map(({ user }) => openInvitedMarker(tx, services, sender.user, user));
  const since = Math.min(services.calendar.now(), challenge.deadline);
  for (const marker of await Promise.all(markers)) marker.set(since + QUIET_MS);
}

async function settle(tx: Transaction, services: Services, challenge: Challenge): Promise<void> {
  const game = gameOf(challenge);
  const players = playersOf(challenge).filter(isNamed);
  const { server } = challenge;
  // Everything is read at once, so closing takes one round trip whatever the number of players.
  await Promise.all(
    [
      ...players.map(({ user }) => Player.open(tx, user)),
      ...(server ? players.map(({ user }) => openStanding(tx, services, server, user)) : []),
      addMeetings(tx, rankedSeats(game, challenge).filter(isNamed), (a, b) =>
        compareSeats(game, a, b),
      ),
      muteSender(tx, services, challenge),
      schedulePost(tx, services, challenge),
    ].map((work) => unlessDamaged<unknown>(work)),
  );
  for (const seat of players) {
    // Many reviews in one go would hold up other people's clicks.
    await nextTurn();
    await unlessDamaged(closeSeat(tx, services, challenge, seat));
  }
}

/** Saves a challenge, closing it if there is a `reason` or if it is decided or overdue. */
export async function saveChallenge(
  tx: Transaction,
  services: Services,
  challenge: Challenge,
  reason: Closing | undefined = dueToClose(challenge, services.calendar.settledNow()),
): Promise<Challenge> {
  const handle = await tx.open(CHALLENGE, challenge.id);
  if (challenge.closed || !reason) {
    if (challenge !== handle.value) handle.set(challenge);
    return challenge;
  }
  const seats = challenge.seats.map(
    (seat): Seat =>
      reason === 'deadline' && seat.status === 'playing' ? { ...seat, status: 'forfeited' } : seat,
  );
  const closed = { ...challenge, seats, closed: reason };
  handle.set(playersOf(closed).some(isNamed) || !isOff(closed) ? closed : undefined);
  await settle(tx, services, closed);
  return closed;
}
