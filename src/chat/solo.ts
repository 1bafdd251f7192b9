// Starting, resuming and leaving a game of one's own.
import { z } from 'zod';
import type { Game } from '../games/game.ts';
import { findGame } from '../games/index.ts';
import { QUIT } from '../games/rules.ts';
import { Player } from '../sessions/player.ts';
import { isSolo, makeMove, type Play } from '../sessions/session.ts';
import { button, card, row, text } from '../ui/components.ts';
import { board, boardId, menuButtons, menuCard } from './board.ts';
import { type Action, asPlayer, type Context } from './context.ts';
import { interpret, onBoard, redrawBoard, save } from './moves.ts';
import { NOT_UNDERSTOOD, post, type Reply, redraw, type Show, whisper } from './reply.ts';

const RESUMED = 'Resuming your open game.';
const THANKS = 'Thanks for playing!';
const ALREADY_COUNTED = whisper('That has already counted.');

const start = (context: Context, player: Player, game: Game): Play =>
  player.start(game, context.services.newSeed(), context.server);

function resumeOrReplace(context: Context, open: Play, wanted: Game, show: Show): Reply {
  if (wanted === open.game) return show(board(context, open, { note: RESUMED }));
  const { user } = context;
  const controls = [
    text(`**This game is still open.** Ending it counts in your statistics.`),
    row(
      button('Resume it', boardId('show', user, open), { style: 'primary' }),
      button(`End it and start ${wanted.variant}`, boardId('replace', user, open, wanted.id), {
        style: 'danger',
      }),
    ),
  ];
  return show(board(context, open, { controls }));
}

function resumeOrStart(context: Context, player: Player, game: Game, show: Show): Reply {
  const isRepeat = !player.games.claim(context.interactionId);
  const open = player.openGame(game.command);
  if (open) return resumeOrReplace(context, open, game, show);
  return isRepeat ? ALREADY_COUNTED : show(board(context, start(context, player, game)));
}

/** What a game's slash command does. Without a variant, any open game will do. */
export function openSolo(context: Context, command: string, variant?: string): Promise<Reply> {
  return asPlayer(context, (player) => {
    const open = player.openGame(command);
    const game = player.choose(command, variant ?? open?.game.variant);
    if (!game) return NOT_UNDERSTOOD;
    if (open || !game.view.menu) return resumeOrStart(context, player, game, post);
    return post(menuCard(game, context.user, ...menuButtons(game, context.user)));
  });
}

/** A move typed as a command's option. It starts a game if none is open. */
export function typeMove(context: Context, game: Game, input: string): Promise<Reply> {
  return asPlayer(context, async (player, tx) => {
    const open = player.openGame(game.command);
    const reading = interpret(game, input, open?.session.marks ?? 0);
    if ('refusal' in reading) return whisper(reading.refusal);
    if (!open && reading.move === QUIT) return whisper('You have no open round to end.');
    if (!player.games.claim(context.interactionId)) return ALREADY_COUNTED;

    const play = open ?? start(context, player, game);
    const next = makeMove(play, reading.move) ?? play;
    await save({ context, tx }, next);
    return post(board(context, next));
  });
}

const startFromButton =
  (show: Show): Action =>
  (context, [gameId = '']) =>
    asPlayer(context, (player) => {
      const game = findGame(gameId);
      return game ? resumeOrStart(context, player, game, show) : NOT_UNDERSTOOD;
    });

const replace = onBoard(async (click) => {
  const { context, tx, play, input } = click;
  const game = findGame(input);
  const ended = makeMove(play, QUIT);
  if (game?.command !== play.game.command || !ended || !isSolo(play.session)) return NOT_UNDERSTOOD;
  await save(click, ended);
  return redrawBoard(context, start(context, await Player.open(tx, context.user), game));
});

const shownCard = z.tuple([
  z.object({ components: z.array(z.object({ content: z.string().optional() })) }),
]);

/** Keeps what the message says, as its game may be too old to draw again. */
const leave: Action = ({ message }, [gameId = '']) => {
  const game = findGame(gameId);
  const blocks = shownCard.safeParse(message?.components).data?.[0].components;
  if (!game || !blocks) return NOT_UNDERSTOOD;
  const said = blocks.map(({ content }) => content).filter((line) => line !== THANKS);
  return redraw(card(game.colour, text(...said), text(THANKS)));
};

export const SOLO_ACTIONS: Readonly<Record<string, Action>> = {
  begin: startFromButton(redraw),
  // A new message, so that the finished board keeps its result in the channel.
  again: startFromButton(post),
  replace,
  leave,
};
