// The buttons on a challenge's card.

import { OPENINGS, openAllowance } from '../../play/allowances.ts';
import type { Action } from '../../play/context.ts';
import { clickedSay } from '../../play/shared-card.ts';
import { gameOf, resume } from '../../players/session.ts';
import type { Card } from '../../ui/components.ts';
import { followedBy, privateBody, privately, redraw } from '../../ui/reply.ts';
import { isAtChallenge } from './announcing.ts';
import { framed, invitationCard, progressCard } from './card.ts';
import { type Act, type ChallengeClick, onCard, redrawClosed, save } from './click.ts';
import { saveChallenge } from './closing.ts';
import { gameIn, issue, partsOf, pointTo, postInvitation } from './issuing.ts';
import { cancel, close, decline, leave } from './leaving.ts';
import { openInvitedMarker, openPlayedMarker } from './markers.ts';
import { boardIn } from './outcome.ts';
import {
  CHALLENGE,
  DUEL_MS,
  hasJoined,
  isDuel,
  isGameOf,
  isNamed,
  MOST_OPEN_CHALLENGES,
  MOST_PLAYERS,
  PART,
  playersOf,
  rankedSeats,
  readerOf,
  withSeat,
} from './record.ts';
import { challengeCard, scorecardsOf } from './results.ts';

/** Takes a seat, or says why not. */
async function join(click: ChallengeClick): Promise<string | undefined> {
  const { context, tx, player, challenge, seat } = click;
  const { user, name, locale, services, say } = context;
  if (isDuel(challenge) && seat?.status !== 'invited') return say('challenge.noSeat');
  if (playersOf(challenge).length >= MOST_PLAYERS) return say('challenge.full');
  const [parts, played, invited] = await Promise.all([
    partsOf(tx, player),
    openPlayedMarker(tx, services, challenge.id, user),
    openInvitedMarker(tx, services, challenge.seats[0]?.user ?? '', user),
  ]);
  if (played.value) return say('challenge.deleted');
  if (parts.filter(({ score }) => score === PART.playing).length >= MOST_OPEN_CHALLENGES)
    return say('challenge.joinLimit', { most: MOST_OPEN_CHALLENGES });
  if (seat?.status === 'invited') invited.set(undefined);
  await save(click, withSeat(challenge, { user, name, locale, status: 'playing' }));
  return undefined;
}

const play: Act = async (click) => {
  const { context, tx, player, challenge, seat } = click;
  if (seat?.finish?.session)
    return privately(boardIn(context, challenge, resume(seat.finish.session)));
  const refusal = seat?.status !== 'playing' && (await join(click));
  if (refusal) return privately(refusal);
  // A game opened after the closing would never be stopped.
  (await tx.open(CHALLENGE, challenge.id)).expectUnchanged();
  return privately(boardIn(context, challenge, gameIn(player, challenge)));
};

async function ownGame({
  context,
  player,
  challenge,
  seat,
}: ChallengeClick): Promise<Card | string> {
  const session = seat?.finish?.session ?? (await player.findSession(isGameOf(challenge)));
  return session ? boardIn(context, challenge, resume(session)) : context.say('challenge.noGame');
}

const playTooLate: Act = async (click) =>
  followedBy(redrawClosed(click), [privateBody(await ownGame(click))]);

const rematch: Act = async ({ context, tx, player, challenge, seat }) => {
  const guests = playersOf(challenge).filter((other) => other !== seat && isNamed(other));
  if (!seat || !hasJoined(seat)) return privately(context.say('challenge.playersOnly'));
  if (guests.length === 0) return privately(context.say('challenge.nobodyLeft'));
  const posted = challenge.rematch && (await tx.open(CHALLENGE, challenge.rematch)).value;
  if (posted && !posted.closed && posted.deadline > context.services.calendar.now())
    return pointTo(context, posted, context.say('challenge.rematchPosted'));
  const { openForMs } = challenge;
  const terms = {
    game: gameOf(challenge),
    guests: openForMs ? [] : guests,
    lengthMs: openForMs ?? DUEL_MS,
  };
  const reply = await issue(context, tx, player, terms);
  const id = context.interactionId;
  if (!context.hidden && (await tx.open(CHALLENGE, id)).value)
    await saveChallenge(tx, context.services, { ...challenge, rematch: id });
  return reply;
};

const scorecard: Act = ({ context: { say }, challenge, value }) => {
  const game = gameOf(challenge);
  const seat = rankedSeats(game, challenge)[Number(value)];
  const shown = seat ? scorecardsOf(say, game, [seat]) : [];
  return privately(
    shown.length > 0 ? framed(say, challenge, {}, ...shown) : say('challenge.noScorecard'),
  );
};

/** From `/games` or a board: the card, and the clicker's game if it is still to be played. */
const reopen: Act = ({ context, player, challenge }) => {
  const open = player.games.findWhere(isGameOf(challenge));
  if (open) player.games.touch(open);
  return followedBy(
    privately(challengeCard(context.say, challenge, { reader: context.user })),
    open ? [privateBody(boardIn(context, challenge, open))] : [],
  );
};

/** For an invitation that was deleted, or is far up its channel. */
const repost: Act = async ({ context, tx, player, challenge, seat }) => {
  if (!seat || !isAtChallenge(context, challenge))
    return pointTo(context, challenge, context.say('challenge.repostThere'));
  const { refusal, spend } = await openAllowance(tx, context, OPENINGS);
  if (refusal) return refusal;
  if (!player.games.claimTap(context, challenge.id))
    return pointTo(context, challenge, context.say('challenge.duplicate'));
  spend();
  return postInvitation(context.services, challenge);
};

const notYet: Act = ({ context }) => privately(context.say('challenge.stillOpen'));

export const CHALLENGE_ACTIONS: Readonly<Record<string, Action>> = {
  'challenge-play': onCard(play, playTooLate),
  'challenge-progress': onCard(({ context, challenge }) =>
    privately(progressCard(context.say, challenge, context.services.calendar.now())),
  ),
  'challenge-show': onCard(({ context, challenge }) =>
    redraw(invitationCard(clickedSay(context, readerOf(challenge)), challenge)),
  ),
  'challenge-open': onCard(reopen, reopen, privately),
  'challenge-repost': onCard(repost),
  'challenge-decline': onCard(decline),
  'challenge-leave': onCard(leave),
  'challenge-cancel': onCard(cancel(false)),
  'challenge-cancel-now': onCard(cancel(true)),
  'challenge-close': onCard(close(false)),
  'challenge-close-now': onCard(close(true)),
  'challenge-rematch': onCard(notYet, rematch, privately),
  'challenge-scorecard': onCard(notYet, scorecard, privately),
  'challenge-mine': onCard(notYet, async (click) => privately(await ownGame(click)), privately),
};
