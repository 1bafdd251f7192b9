// The buttons that every open board can have.
import { ComponentType, InteractionResponseType, TextInputStyle } from 'discord.js';
import type { Action } from '../context.ts';
import type { Game, Reading } from '../games/game.ts';
import { QUIT } from '../games/rules.ts';
import { button, row, text } from '../ui/components.ts';
import { NOT_UNDERSTOOD, type Reply, whisper } from '../ui/reply.ts';
import { auto } from './auto.ts';
import { boardId, quitWarning, redrawBoard } from './board.ts';
import { type Click, onBoard, save } from './click.ts';
import { discard } from './discard.ts';
import { hint } from './hint.ts';
import { review } from './review.ts';
import { makeMove, setMark } from './session.ts';

export const LONGEST_TYPED_MOVE = 40;
const TOO_LATE = 'That tap came too late: the game had already moved on.';

export const interpret = (game: Game, input: string, marks: number): Reading =>
  game.view.interpret?.(input, marks) ?? { move: input };

export function refuse({ view }: Game, reason: string): Reply {
  const sentence = view.refusals[reason];
  return sentence ? whisper(sentence) : NOT_UNDERSTOOD;
}

async function playMove({ context, tx, play }: Click, move: string): Promise<Reply> {
  const { play: next, reason } = makeMove(play, move);
  if (!next) return refuse(play.game, reason);
  return { ...redrawBoard(context, next), followUps: await save(tx, context, next) };
}

const move = onBoard((click) => {
  const reading = interpret(click.play.game, click.input, click.play.session.marks);
  return 'refusal' in reading ? whisper(reading.refusal) : playMove(click, reading.move);
});

const toggle = (on: boolean): Action =>
  onBoard(({ context, games, play, input }) => {
    const next = /^\d$/.test(input)
      ? setMark(play, Number(input), on, context.message?.id)
      : undefined;
    if (!next) return NOT_UNDERSTOOD;
    if (!games.claim(context.interactionId)) return redrawBoard(context, play);
    games.put(next);
    return redrawBoard(context, next);
  }, TOO_LATE);

const askQuit = onBoard(({ context, play }) =>
  redrawBoard(context, play, {
    controls: [
      text(`**${quitWarning(context, play) ?? 'End this game?'}**`),
      row(
        button('Keep playing', boardId('show', context.user, play), { style: 'primary' }),
        button('End game', boardId('quit', context.user, play), { style: 'danger' }),
      ),
    ],
  }),
);

const prompt = onBoard(({ context, play }) => {
  const wording = play.game.view.prompt;
  if (!wording) return NOT_UNDERSTOOD;
  const field = {
    type: ComponentType.TextInput,
    custom_id: 'move',
    style: TextInputStyle.Short,
    placeholder: wording.example,
    max_length: LONGEST_TYPED_MOVE,
  } as const;
  return {
    response: {
      type: InteractionResponseType.Modal,
      data: {
        custom_id: boardId('move', context.user, play),
        title: wording.title,
        components: [{ type: ComponentType.Label, label: wording.label, component: field }],
      },
    },
  };
});

export const BOARD_ACTIONS: Readonly<Record<string, Action>> = {
  move,
  mark: toggle(true),
  unmark: toggle(false),
  prompt,
  auto,
  hint,
  review,
  discard,
  'ask-quit': askQuit,
  quit: onBoard((click) => playMove(click, QUIT)),
  show: onBoard(({ context, play }) => redrawBoard(context, play), ''),
};
