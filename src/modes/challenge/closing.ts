import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Services } from '../../play/context.ts';
import type { Stop } from '../../play/ending.ts';
import { endGame } from '../../play/ending.ts';
import { Player } from '../../players/player.ts';
import type { EndedGame } from '../../players/results.ts';
import { countGame, reportEnding } from '../../players/results.ts';
import { addMeetings } from '../../players/rivalries.ts';
import { counts, gameOf, resume, unlessDamaged } from '../../players/session.ts';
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
  hasResults,
  hostOf,
  isDuel,
  isGameOf,
  isNamed,
  isOff,
  playersOf,
  rankedSeats,
  type Seat,
} from './record.ts';

function stopFor(challenge: Challenge, reason: Closing, seat: Seat): Stop {
  const isByHost = (reason === 'cancelled' || reason === 'early') && hostOf(challenge) === seat;
  // Whoever is alone at the deadline has nobody to forfeit to, but cannot drop a bad start either.
  const by =
    reason === 'deadline' ? 'deadline' : isByHost || reason === 'unanswered' ? 'player' : 'others';
  return { by, reason, isLuckSpent: !isOff(challenge) || seat !== challenge.seats[0] };
}

function matchOf(challenge: Challenge, seat: Seat): EndedGame['match'] {
  if (!hasResults(challenge)) return undefined;
  const [game, players] = [gameOf(challenge), playersOf(challenge).length];
  const ahead = rankedSeats(game, challenge).filter(
    (other) => (compareSeats(game, other, seat) ?? 0) < 0,
  );
  return {
    id: challenge.id,
    players,
    place: seat.finish?.quit === false ? ahead.length + 1 : players,
  };
}

/** A finished game has counted already, but a host hears of it only now, when it has a place. */
async function closeSeat(
  tx: Transaction,
  services: Services,
  challenge: Challenge,
  reason: Closing,
  seat: Seat,
): Promise<void> {
  const { user, finish } = seat;
  const player = await Player.open(tx, user);
  leaveNews(player, challenge);
  // A game opened at this very moment would never be stopped.
  player.games.expectUnchanged();
  const unfinished = player.games.findWhere(isGameOf(challenge));
  const play = unfinished
    ? await endGame(tx, services, player, unfinished, stopFor(challenge, reason, seat))
    : finish?.session && resume(finish.session);
  if (!play || !counts(play.session)) return;
  if (finish?.isUncounted) await countGame(tx, services, player, play, 'grades', finish.day);
  const { server, channel } = challenge;
  reportEnding(tx, services, { user, server, channel, play, match: matchOf(challenge, seat) });
}

/** `/games` lists a game with others by when its result came. */
async function redate(tx: Transaction, now: number, { user, finish }: Seat): Promise<void> {
  if (finish?.session) await (await Player.open(tx, user)).amend(finish.session.id, { ended: now });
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

async function settle(
  tx: Transaction,
  services: Services,
  challenge: Challenge,
  reason: Closing,
): Promise<void> {
  const game = gameOf(challenge);
  const players = playersOf(challenge).filter(isNamed);
  const { server } = challenge;
  // Everything is read at once, so closing takes one round trip whatever the number of players.
  await Promise.all(
    [
      ...players.map(({ user }) => Player.open(tx, user)),
      ...players.map((seat) => redate(tx, services.calendar.now(), seat)),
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
    await unlessDamaged(closeSeat(tx, services, challenge, reason, seat));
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
  await settle(tx, services, closed, reason);
  return closed;
}
