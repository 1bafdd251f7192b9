// The ways out of a challenge.
import { gameOf } from '../../play/session.ts';
import { button } from '../../ui/components.ts';
import { questionCard } from '../../ui/question.ts';
import { NOT_UNDERSTOOD, whisper } from '../../ui/reply.ts';
import { count } from '../../ui/words.ts';
import { cardId } from './card.ts';
import { type Act, save } from './click.ts';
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
  if (seat?.status !== 'invited') return whisper('You have no invitation here to decline.');
  const declined = withSeat(challenge, { ...seat, status: 'declined' });
  return (await save(click, declined)) ?? whisper('You have declined.');
};

export const leave: Act = async (click) => {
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

export const cancel = asChallenger(async (click) =>
  playersOf(click.challenge).some((seat) => seat !== click.seat)
    ? whisper('Someone has joined, so it is too late to cancel.')
    : ((await save(click, click.challenge, 'cancelled')) ?? NOT_UNDERSTOOD),
);

export const close = (isConfirmed: boolean): Act =>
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
