// The clicks on an open board. Staleness and saving are handled here, once, for every game.
import { ComponentType, InteractionResponseType, TextInputStyle } from 'discord-api-types/v10';
import type { Game, Reading } from '../games/game.ts';
import { findGame } from '../games/index.ts';
import { QUIT } from '../games/rules.ts';
import { OpenGames } from '../sessions/open-games.ts';
import { Player } from '../sessions/player.ts';
import { isOver, makeMove, type Play, setMark } from '../sessions/session.ts';
import { currentChallenge, saveMove } from '../social/results.ts';
import type { Transaction } from '../store/transaction.ts';
import { button, row, text } from '../ui/components.ts';
import { type BoardExtras, board, boardId, forgottenBoard, quitWarning } from './board.ts';
import { challengeCard } from './challenge-card.ts';
import type { Action, Context } from './context.ts';
import {
  type MessageBody,
  messageBody,
  NOT_UNDERSTOOD,
  type Reply,
  redraw,
  whisper,
} from './reply.ts';

export const LONGEST_TYPED_MOVE = 40;
const OUTDATED = 'That click was on an earlier board, so it changed nothing.';
const TOO_LATE = 'That tap came too late: the game had already moved on.';

export interface Click {
  readonly context: Context;
  readonly tx: Transaction;
  readonly games: OpenGames;
  readonly play: Play;
  readonly input: string;
}

export const redrawBoard = (context: Context, play: Play, extras?: BoardExtras): Reply => ({
  ...redraw(board(context, play, extras)),
  session: play.session.id,
});

/** An action that runs only if the clicked board still shows the game as it stands. */
export function onBoard(act: (click: Click) => Promise<Reply> | Reply, stale = OUTDATED): Action {
  return (context, [gameId = '', sessionId = '', revision = '', marks, arg = ''], value) => {
    const game = findGame(gameId);
    if (!game || !/^\d+$/.test(revision)) return NOT_UNDERSTOOD;
    return context.services.store.update(context.user, async (tx) => {
      const games = await OpenGames.open(tx, context.user);
      const play =
        games.findWhere(({ id }) => id === sessionId) ??
        (await Player.open(tx, context.user)).find(sessionId);
      if (!play) return redraw(forgottenBoard(game, context.user));
      if (isOver(play)) return redrawBoard(context, play);
      const { session } = play;
      const challenge = session.challenge
        ? await currentChallenge(tx, session.challenge, context.services.calendar)
        : undefined;
      if (challenge?.closed) return redraw(challengeCard(challenge));
      if (session.revision !== Number(revision)) return redrawBoard(context, play, { note: stale });
      // Quick taps outrun their own board's redraw. Marks made on another board were never seen here.
      if (session.marks !== Number(marks) && session.markedOn !== context.message?.id) {
        return redrawBoard(context, play, { note: OUTDATED });
      }
      return act({ context, tx, games, play, input: value ?? arg });
    });
  };
}

export const interpret = (game: Game, input: string, marks: number): Reading =>
  game.view.interpret?.(input, marks) ?? { move: input };

/** Returns what must follow the board: a challenge's results, after its last move. */
export async function save(
  { context, tx }: Pick<Click, 'context' | 'tx'>,
  next: Play,
): Promise<MessageBody[]> {
  const closed = await saveMove(tx, context.user, next, context.services.calendar);
  return closed ? [messageBody(challengeCard(closed))] : [];
}

async function playMove(click: Click, move: string): Promise<Reply> {
  const next = makeMove(click.play, move);
  if (!next) return whisper('That move is not allowed now, so nothing changed.');
  const followUps = await save(click, next);
  return { ...redrawBoard(click.context, next), followUps };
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
      text(`**${quitWarning(play) ?? 'End this game?'}**`),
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

function forcedMove(play: Play): Play | undefined {
  const [only, other] = play.game.rules.moves(play.state);
  return only !== undefined && other === undefined ? makeMove(play, only) : undefined;
}

const auto = onBoard(async (click) => {
  const { context, play } = click;
  const steps = [];
  for (let next = forcedMove(play); next; next = forcedMove(next)) steps.push(next);
  const last = steps.pop();
  if (!last) return NOT_UNDERSTOOD;
  await save(click, last);

  const controls = [row(button('Skip to the end', boardId('show', context.user, last)))];
  const ending = board(context, last);
  const [first, ...rest] = [...steps.map((step) => board(context, step, { controls })), ending];
  return {
    ...redraw(first),
    session: play.session.id,
    frames: rest.map((frame) => messageBody(frame)),
  };
});

export const MOVE_ACTIONS: Readonly<Record<string, Action>> = {
  move,
  mark: toggle(true),
  unmark: toggle(false),
  prompt,
  auto,
  'ask-quit': askQuit,
  quit: onBoard((click) => playMove(click, QUIT)),
  show: onBoard(({ context, play }) => redrawBoard(context, play), ''),
};
