// The ways out of a challenge.

import { endGame } from '../../play/ending.ts';
import { gameOf, hasMoved } from '../../players/session.ts';
import { button } from '../../ui/components.ts';
import { type Question, questionCard } from '../../ui/questions.ts';
import { notUnderstood, privately, type Reply } from '../../ui/reply.ts';
import { tellIfAllFinished } from './announcing.ts';
import { cardId } from './card.ts';
import { type Act, type ChallengeClick, save } from './click.ts';
import {
  hasJoined,
  hostOf,
  isDuel,
  isGameOf,
  playersOf,
  withoutLeavers,
  withSeat,
} from './record.ts';

export const decline: Act = async (click) => {
  const { challenge, seat } = click;
  if (seat?.status !== 'invited') return privately(click.context.say('challenge.notInvited'));
  const declined = withSeat(challenge, {
    ...seat,
    locale: click.context.locale,
    status: 'declined',
  });
  return (await save(click, declined)) ?? privately(click.context.say('challenge.declined'));
};

export const leave: Act = async (click) => {
  const { context, tx, player, challenge, seat } = click;
  if (seat?.status === 'invited') return decline(click);
  if (!seat || !hasJoined(seat)) return privately(click.context.say('challenge.notPlaying'));
  if (seat.finish || isMidGame(click)) return privately(context.say('challenge.moved'));
  if (playersOf(challenge).length === 1) return cancel(false)(click);

  const play = player.games.findWhere(isGameOf(challenge));
  if (play)
    await endGame(tx, context.services, player, play, {
      by: 'player',
      reason: 'left',
      isLuckSpent: true,
    });
  // A guest who leaves a duel has declined it after all.
  const status = isDuel(challenge) && seat !== challenge.seats[0] ? 'declined' : 'left';
  const rest = withoutLeavers(withSeat(challenge, { ...seat, status }));
  return (
    (await save(click, rest)) ??
    tellIfAllFinished(tx, context, rest, privately(context.say('challenge.left')))
  );
};

const asChallenger =
  (act: Act): Act =>
  (click) =>
    click.seat && click.seat === hostOf(click.challenge)
      ? act(click)
      : privately(click.context.say('challenge.notHost'));

/** The clicker has moved in their game, and not finished it. */
const isMidGame = ({ player, challenge }: ChallengeClick): boolean =>
  player.games.sessions.filter(isGameOf(challenge)).some(hasMoved);

const ask = (
  { challenge, context: { say } }: ChallengeClick,
  question: Pick<Question, 'ask' | 'consequence' | 'confirm'>,
): Reply =>
  privately(
    questionCard(say, {
      ...question,
      colour: gameOf(challenge).colour,
      cancel: button(say('challenge.keep'), cardId(challenge, 'show'), { style: 'primary' }),
    }),
  );

export const cancel = (isConfirmed: boolean): Act =>
  asChallenger(async (click) => {
    const { challenge, context } = click;
    const { say } = context;
    if (playersOf(challenge).some((seat) => seat !== click.seat))
      return privately(say('challenge.cancel.late'));
    if (isConfirmed || !isMidGame(click))
      return (await save(click, challenge, 'cancelled')) ?? notUnderstood(say);
    return ask(click, {
      ask: say('challenge.cancel.ask'),
      consequence: say('challenge.ownGame'),
      confirm: { label: say('challenge.cancel.confirm'), id: cardId(challenge, 'cancel-now') },
    });
  });

export const close = (isConfirmed: boolean): Act =>
  asChallenger(async (click) => {
    const { challenge, context } = click;
    const { say } = context;
    const players = playersOf(challenge);
    const unfinished = players.filter(({ finish }) => !finish).length;
    if (isDuel(challenge) || players.length - unfinished < 2)
      return privately(say('challenge.close.early'));
    if (isConfirmed || unfinished === 0)
      return (await save(click, challenge, 'early')) ?? notUnderstood(click.context.say);
    const others = unfinished - Number(isMidGame(click));
    const consequences = [
      ...(isMidGame(click) ? [say('challenge.ownGame')] : []),
      ...(others > 0 ? [say('challenge.close.consequence', { games: others })] : []),
    ];
    return ask(click, {
      ask: say('challenge.close.ask'),
      consequence: consequences.join(' '),
      confirm: { label: say('challenge.close.confirm'), id: cardId(challenge, 'close-now') },
    });
  });
