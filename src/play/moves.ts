// The buttons that every open board can have.

import type { Game } from '../games/game.ts';
import { QUIT } from '../games/rules.ts';
import type { Play } from '../players/session.ts';
import { makeMove } from '../players/session.ts';
import type { Say } from '../text/say.ts';
import { modal } from '../ui/questions.ts';
import { notUnderstood, privately, type Reply, redraw, type Show } from '../ui/reply.ts';
import { auto } from './auto.ts';
import { askOnBoard, boardId, redrawBoard } from './board.ts';
import { type BoardClick, onBoard, save } from './click.ts';
import type { Action, Context } from './context.ts';
import { discard } from './discard.ts';
import { hint, takeHint } from './hint.ts';
import { modeOf } from './mode.ts';
import { REVIEW_ACTIONS } from './review.ts';
import { showRules } from './rules-card.ts';

type Tried =
  | { readonly next: Play; readonly move: string; readonly refusal?: undefined }
  | { readonly next?: undefined; readonly move?: undefined; readonly refusal: Reply };

/** Reads what a player sent, and gives the game after that move or else the reply that refuses it. */
export function tryMove(say: Say, play: Play, input: string): Tried {
  const { interpret, refusals } = play.game.view;
  const reading = interpret?.(input, say) ?? { move: input };
  if ('refusal' in reading) return { refusal: privately(say(reading.refusal)) };
  const { play: next, reason } = makeMove(play, reading.move);
  if (next) return { next, move: reading.move };
  return { refusal: privately(say(refusals[reason] ?? 'refusal.notUnderstood')) };
}

export function askQuit(context: Context, play: Play, show: Show = redraw): Reply {
  const { label, warning } = play.game.view.quit;
  const consequence = modeOf(context.services, play.session).quitWarning ?? warning;
  return askOnBoard(context, play, { label, action: 'quit', consequence }, show);
}

/** A typed `quit` asks first where the mode has only one try. */
async function playMove(click: BoardClick, isConfirmed = false): Promise<Reply> {
  const { context, tx, play, input } = click;
  const { next, move, refusal } = tryMove(context.say, play, input);
  if (refusal) return refusal;
  if (move === QUIT && !isConfirmed && modeOf(context.services, play.session).quitWarning)
    return askQuit(context, play);
  return save(tx, context, next, (saved) => redrawBoard(context, saved));
}

/** A modal in which to type a move. */
export function promptFor(say: Say, { view: { prompt } }: Game, moveId: string): Reply {
  if (!prompt) return notUnderstood(say);
  return modal(moveId, {
    title: say(prompt.title),
    label: say(prompt.label),
    example: say(prompt.example),
    field: 'move',
  });
}

const prompt = onBoard(({ context, play }) =>
  promptFor(context.say, play.game, boardId('move', context.user, play)),
);

export const BOARD_ACTIONS: Readonly<Record<string, Action>> = {
  move: onBoard(playMove, { saves: true }),
  prompt,
  auto,
  hint,
  'take-hint': takeHint,
  ...REVIEW_ACTIONS,
  discard,
  rules: showRules,
  'ask-quit': onBoard(({ context, play }) => askQuit(context, play)),
  quit: onBoard((click) => playMove({ ...click, input: QUIT }, true)),
  show: onBoard(({ context, play }) => redrawBoard(context, play), { isQuiet: true }),
};
