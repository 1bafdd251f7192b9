// The buttons on a challenge's card.
import type { Action, Context } from '../../context.ts';
import { board } from '../../play/board.ts';
import { gameOf, resume } from '../../play/session.ts';
import { asPlayer } from '../../players/as-player.ts';
import type { Player } from '../../players/player.ts';
import type { Transaction } from '../../store/transaction.ts';
import { button } from '../../ui/components.ts';
import { questionCard } from '../../ui/question.ts';
import {
  followedBy,
  NOT_UNDERSTOOD,
  privateBody,
  type Reply,
  redraw,
  whisper,
} from '../../ui/reply.ts';
import { count } from '../../ui/words.ts';
import { cardId, framed, invitationCard, progressCard } from './card.ts';
import { saveChallenge } from './closing.ts';
import { gameIn, issue, partsOf } from './issuing.ts';
import { openInvitedMarker, openPlayedMarker } from './markers.ts';
import {
  CHALLENGE,
  type Challenge,
  type Closing,
  DUEL_MS,
  hasJoined,
  hostOf,
  isDuel,
  isGameOf,
  isNamed,
  MOST_OPEN_CHALLENGES,
  MOST_PLAYERS,
  PART,
  playersOf,
  rankedSeats,
  type Seat,
  seatOf,
  withoutLeavers,
  withSeat,
} from './record.ts';
import { challengeCard, resultsCard, scorecardsOf } from './results.ts';
import { announce } from './telling.ts';

interface Click {
  readonly context: Context;
  readonly tx: Transaction;
  readonly player: Player;
  readonly challenge: Challenge;
  /** The clicker's. */
  readonly seat: Seat | undefined;
  readonly value: string | undefined;
}

type Act = (click: Click) => Promise<Reply> | Reply;

/** Saves the challenge as changed. If that closes it, the card and the players are told. */
async function save(
  { context, tx }: Click,
  changed: Challenge,
  reason?: Closing,
): Promise<Reply | undefined> {
  const saved = await saveChallenge(tx, context.services, changed, reason);
  if (!saved.closed) return undefined;
  return followedBy(redraw(resultsCard(saved, {}, true)), await announce(tx, context, saved));
}

const showResults: Act = ({ challenge }) => redraw(resultsCard(challenge));

const onCard =
  (whileOpen: Act, onceClosed: Act = showResults): Action =>
  (context, [id = ''], value) =>
    asPlayer(context, async (player, tx) => {
      const { value: challenge } = await tx.open(CHALLENGE, id);
      if (!challenge) return whisper('That challenge is no longer on record.');
      const click = { context, tx, player, challenge, seat: seatOf(challenge, player.id), value };
      if (challenge.closed) return onceClosed(click);
      return (await save(click, challenge)) ?? whileOpen(click);
    });

/** Takes a seat, or says why not. */
async function join(click: Click): Promise<string | undefined> {
  const { context, tx, player, challenge, seat } = click;
  const { user, name, services } = context;
  if (isDuel(challenge) && seat?.status !== 'invited')
    return 'This duel has no seat for you. `/challenge` starts one that anyone can join.';
  if (playersOf(challenge).length >= MOST_PLAYERS) return 'This challenge is full.';
  const [parts, played, invited] = await Promise.all([
    partsOf(tx, player),
    openPlayedMarker(tx, services, challenge.id, user),
    openInvitedMarker(tx, services, challenge.seats[0]?.user ?? '', user),
  ]);
  if (played.value)
    return 'You played this challenge before deleting your data, and it has one try.';
  if (parts.filter(({ score }) => score === PART.playing).length >= MOST_OPEN_CHALLENGES)
    return `You have ${MOST_OPEN_CHALLENGES} open challenges still to play, which is the limit. \`/games\` lists them.`;
  if (seat?.status === 'invited') invited.set(undefined);
  await save(click, withSeat(challenge, { user, name, status: 'playing' }));
  return undefined;
}

const play: Act = async (click) => {
  const { context, tx, player, challenge, seat } = click;
  if (seat?.finish?.session) return whisper(board(context, resume(seat.finish.session)));
  const refusal = seat?.status !== 'playing' && (await join(click));
  if (refusal) return whisper(refusal);
  // A game opened after the closing would never be stopped.
  (await tx.open(CHALLENGE, challenge.id)).expectUnchanged();
  return whisper(board(context, gameIn(player, challenge)));
};

const showOwnGame: Act = ({ context, challenge, seat }) => {
  const session = seat?.finish?.session;
  const own = session
    ? board(context, resume(session))
    : 'This challenge is over, and you finished no game in it.';
  return followedBy(redraw(resultsCard(challenge)), [privateBody(own)]);
};

const decline: Act = async (click) => {
  const { challenge, seat } = click;
  if (seat?.status !== 'invited') return whisper('You have no invitation here to decline.');
  const declined = withSeat(challenge, { ...seat, status: 'declined' });
  return (await save(click, declined)) ?? whisper('You have declined.');
};

const leave: Act = async (click) => {
  const { context, player, challenge, seat } = click;
  if (seat?.status === 'invited') return decline(click);
  if (!seat || !hasJoined(seat)) return whisper('You are not playing in this challenge.');
  const session = player.games.sessions.find(isGameOf(challenge));
  if (seat.finish || session?.moves.length)
    return whisper(
      'You have made a move, so it is too late to leave. Your board can end the game early.',
    );
  if (playersOf(challenge).length === 1) return cancel(click);
  if (session) player.finish({ ...session, stopped: 'left' }, context.services.calendar.now());
  // A guest who leaves a duel has declined it after all.
  const status = isDuel(challenge) && seat !== challenge.seats[0] ? 'declined' : 'left';
  const rest = withoutLeavers(withSeat(challenge, { ...seat, status }));
  return (await save(click, rest)) ?? whisper('You have left this challenge.');
};

const asChallenger =
  (act: Act): Act =>
  (click) =>
    click.seat && click.seat === hostOf(click.challenge)
      ? act(click)
      : whisper('Only the challenger can do that.');

const cancel = asChallenger(async (click) =>
  playersOf(click.challenge).some((seat) => seat !== click.seat)
    ? whisper('Someone has joined, so it is too late to cancel.')
    : ((await save(click, click.challenge, 'cancelled')) ?? NOT_UNDERSTOOD),
);

const close = (isConfirmed: boolean): Act =>
  asChallenger(async (click) => {
    const { challenge } = click;
    const players = playersOf(challenge);
    const unfinished = players.filter(({ finish }) => !finish).length;
    if (isDuel(challenge) || players.length - unfinished < 2)
      return whisper('An open challenge can be closed once two players have finished.');
    if (isConfirmed || unfinished === 0)
      return (await save(click, challenge, 'early')) ?? NOT_UNDERSTOOD;
    return whisper(
      questionCard({
        colour: gameOf(challenge).colour,
        ask: 'Close the challenge now?',
        consequence: `${count(unfinished, 'unfinished game')} would count for nothing.`,
        confirm: { label: 'Close it', id: cardId(challenge, 'close-now') },
        cancel: button('Keep it open', cardId(challenge, 'show'), { style: 'primary' }),
      }),
    );
  });

const rematch: Act = async ({ context, tx, player, challenge, seat }) => {
  const guests = playersOf(challenge).filter((other) => other !== seat && isNamed(other));
  if (!seat || !hasJoined(seat)) return whisper('Only its players can ask for a rematch.');
  if (guests.length === 0) return whisper('Nobody is left to play a rematch with.');
  if (challenge.rematch)
    return redraw(
      resultsCard(challenge, { note: 'The rematch has been posted. `/games` finds it.' }),
    );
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

const scorecard: Act = ({ challenge, value }) => {
  const game = gameOf(challenge);
  const seat = rankedSeats(game, challenge)[Number(value)];
  const shown = seat ? scorecardsOf(game, [seat]) : [];
  return whisper(
    shown.length > 0 ? framed(challenge, {}, ...shown) : 'That seat has no scorecard.',
  );
};

/** From `/games` or a board: the card, and the clicker's game if it is still to be played. */
const reopen: Act = ({ context, player, challenge }) => {
  const open = player.games.findWhere(isGameOf(challenge));
  if (open) player.games.touch(open);
  return followedBy(
    whisper(challengeCard(challenge)),
    open ? [privateBody(board(context, open))] : [],
  );
};

const notYet: Act = () => whisper('This challenge is still open.');

export const CHALLENGE_ACTIONS: Readonly<Record<string, Action>> = {
  'challenge-play': onCard(play, showOwnGame),
  'challenge-progress': onCard(({ context, challenge }) =>
    whisper(progressCard(challenge, context.services.calendar.now())),
  ),
  'challenge-show': onCard(({ challenge }) => redraw(invitationCard(challenge))),
  'challenge-open': onCard(reopen, reopen),
  'challenge-decline': onCard(decline),
  'challenge-leave': onCard(leave),
  'challenge-cancel': onCard(cancel),
  'challenge-close': onCard(close(false)),
  'challenge-close-now': onCard(close(true)),
  'challenge-rematch': onCard(notYet, rematch),
  'challenge-scorecard': onCard(notYet, scorecard),
};
