import type { Action, Context } from '../../context.ts';
import { board } from '../../play/board.ts';
import { gameOf, resume, startPlay } from '../../play/session.ts';
import { asPlayer, Player } from '../../players/player.ts';
import { justAbove } from '../../store/lists.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Card } from '../../ui/components.ts';
import type { Named } from '../../ui/names.ts';
import { NOT_UNDERSTOOD, ping, privateBody, type Reply, redraw, whisper } from '../../ui/reply.ts';
import { challengeCard } from './card.ts';
import { currentChallenge, saveChallenge } from './closing.ts';
import {
  CHALLENGE,
  CHALLENGE_MS,
  type Challenge,
  hasJoined,
  hasRoom,
  isGameOf,
  MOST_OPEN_CHALLENGES,
  openChallengesOf,
  type Seat,
  seatOf,
  withSeat,
} from './record.ts';

const LIMITS = {
  open: `You are in ${MOST_OPEN_CHALLENGES} open challenges, which is the limit for starting one. Each closes when its players finish, or after 48 hours.`,
  unfinished: `You have ${MOST_OPEN_CHALLENGES} open challenges still to play, which is the limit. Finish one first.`,
} as const;
const OVER = 'This challenge is over.';

const NO_AUDIENCE = {
  'bot-dm':
    'Nobody else can see this chat, so a challenge here would go unseen. Try it in a server.',
  'no-external-apps':
    'Discord would show the challenge to you alone: Tavern is not in this server, and you lack the Use External Apps permission here.',
} as const;

/** Takes a `Player` that is already read: taking a place writes it, so a stale count cannot commit. */
async function isAtTheLimit(
  tx: Transaction,
  { id }: Player,
  limit: keyof typeof LIMITS,
): Promise<boolean> {
  const from = justAbove(limit === 'open' ? 1 : 0);
  const counted = await tx.entries(openChallengesOf(id), MOST_OPEN_CHALLENGES, from);
  return counted.length === MOST_OPEN_CHALLENGES;
}

/** The challenge takes its interaction's id, so a repeated delivery finds it already made. */
async function issue(
  context: Context,
  tx: Transaction,
  game: string,
  guests: readonly Named[],
): Promise<Reply | string> {
  const invited = guests.map((guest) => guest.user);
  const { user, name, interactionId: id, server, hidden, services } = context;
  if (hidden) return NO_AUDIENCE[hidden];
  const [slot, player] = await Promise.all([tx.open(CHALLENGE, id), Player.open(tx, user)]);
  if (slot.value) return ping(challengeCard(slot.value), invited);
  if (await isAtTheLimit(tx, player, 'open')) return LIMITS.open;
  if (!player.games.claim(id)) return OVER;

  const seats: Seat[] = guests.map((guest) => ({
    user: guest.user,
    name: guest.name,
    status: 'invited',
  }));
  const challenge: Challenge = {
    id,
    game,
    seed: services.newSeed(),
    server,
    deadline: services.calendar.now() + CHALLENGE_MS,
    closed: false,
    seats: [{ user, name, status: 'playing' }, ...seats],
  };
  slot.set(challenge);
  return ping(challengeCard(challenge), invited);
}

export function challengePlayer(
  context: Context,
  command: string,
  variant: string | undefined,
  opponent: string,
): Promise<Reply> {
  return asPlayer(context, async (player, tx) => {
    const game = player.choose(command, variant);
    if (!game) return NOT_UNDERSTOOD;
    if (!game.hasChoices)
      return whisper('That game has no choices, so on the same luck it would always be a tie.');
    if (opponent === context.user)
      return whisper('You cannot challenge yourself: it would always be a tie. Pick a friend.');
    if (context.mentioned(opponent).isBot)
      return whisper('Bots cannot press buttons, so they cannot be challenged. Pick a person.');
    const issued = await issue(context, tx, game.id, [context.mentioned(opponent)]);
    return typeof issued === 'string' ? whisper(issued) : issued;
  });
}

/** Redraws the card, and shows the clicker anything that is for them alone. */
const refreshed = (challenge: Challenge, aside?: Card | string): Reply => ({
  ...redraw(challengeCard(challenge)),
  followUps: aside ? [privateBody(aside)] : [],
});

type CardClick = (
  context: Context,
  tx: Transaction,
  challenge: Challenge,
) => Promise<Reply> | Reply;

const onCard =
  (act: CardClick): Action =>
  (context, [id = '']) =>
    context.services.store.update(context.user, async (tx) => {
      const challenge = await currentChallenge(tx, id, context.services.calendar);
      return challenge
        ? act(context, tx, challenge)
        : whisper('That challenge is no longer on record.');
    });

/** Accept, Join and Play all seat the clicker if need be, and open their game. */
const sitDown = onCard(async (context, tx, challenge) => {
  const { user, services } = context;
  const seat = seatOf(challenge, user);
  if (seat?.finish) return refreshed(challenge, board(context, resume(seat.finish.session)));
  if (challenge.closed) return refreshed(challenge, OVER);
  const player = await Player.open(tx, user);
  const joining = !seat || !hasJoined(seat);
  if (joining && seat?.status !== 'invited' && !hasRoom(challenge)) {
    return refreshed(challenge, 'This challenge is full.');
  }
  if (joining && (await isAtTheLimit(tx, player, 'unfinished')))
    return refreshed(challenge, LIMITS.unfinished);

  const { id, seed, server } = challenge;
  const begun = player.findWhere(isGameOf(challenge));
  const play =
    begun ?? startPlay(gameOf(challenge), seed, { mode: CHALLENGE.name, occasion: id, server });
  if (!begun || joining) {
    player.games.put(play);
    // A game opened after the closing would never be ended.
    (await tx.open(CHALLENGE, id)).expectUnchanged();
  }
  if (!joining) return refreshed(challenge, board(context, play));
  const seated = withSeat(challenge, { user, name: context.name, status: 'playing' });
  await saveChallenge(tx, seated, services.calendar);
  return refreshed(seated, board(context, play));
});

const decline = onCard(async ({ user, name, services }, tx, challenge) => {
  if (challenge.closed) return refreshed(challenge, OVER);
  if (seatOf(challenge, user)?.status !== 'invited') {
    return refreshed(challenge, 'You have no invitation here to decline.');
  }
  return refreshed(
    await saveChallenge(
      tx,
      withSeat(challenge, { user, name, status: 'declined' }),
      services.calendar,
    ),
  );
});

const rematch = onCard(async (context, tx, challenge) => {
  const { calendar } = context.services;
  const players = challenge.seats.filter(hasJoined).map(({ user }) => user);
  if (!challenge.closed || players.length < 2 || !players.includes(context.user)) {
    return refreshed(challenge, 'Only the players of a finished challenge can ask for a rematch.');
  }
  // Asked for now, these share a round trip with the earlier rematch.
  void Promise.allSettled([
    Player.open(tx, context.user),
    tx.open(CHALLENGE, context.interactionId),
  ]);
  const already = challenge.rematch && (await currentChallenge(tx, challenge.rematch, calendar));
  if (already && !already.closed)
    return redraw(challengeCard(challenge, 'A rematch is already open.'));

  const issued = await issue(
    context,
    tx,
    challenge.game,
    challenge.seats.filter((seat) => hasJoined(seat) && seat.user !== context.user),
  );
  if (typeof issued === 'string') return refreshed(challenge, issued);
  await saveChallenge(tx, { ...challenge, rematch: context.interactionId }, calendar);
  return issued;
});

export const CHALLENGE_ACTIONS: Readonly<Record<string, Action>> = {
  'challenge-accept': sitDown,
  'challenge-join': sitDown,
  'challenge-play': sitDown,
  'challenge-decline': decline,
  'challenge-refresh': onCard((_context, _tx, challenge) => refreshed(challenge)),
  'challenge-rematch': rematch,
};
