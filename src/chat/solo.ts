// Starting, resuming and leaving a game of one's own.
import type { Game } from '../games/game.ts';
import { findGame, gamesOf } from '../games/index.ts';
import { QUIT } from '../games/rules.ts';
import type { Player } from '../sessions/player.ts';
import { makeMove, type Play } from '../sessions/session.ts';
import { button, row, text } from '../ui/components.ts';
import { board, boardId, menuButtons, menuCard } from './board.ts';
import { type Action, asPlayer, type Context } from './context.ts';
import { interpret, onBoard, redrawBoard } from './moves.ts';
import { NOT_UNDERSTOOD, post, type Reply, redraw, type Show, whisper } from './reply.ts';

const RESUMED = 'Resuming your open game.';

const start = (context: Context, player: Player, game: Game): Play =>
  player.start(game, context.services.newSeed());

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

/** What a game's slash command does. Without a variant, any open game will do. */
export function openSolo(context: Context, command: string, variant?: string): Promise<Reply> {
  return asPlayer(context, (player) => {
    const open = player.openGame(command);
    const games = gamesOf(command);
    const game = variant
      ? games.find((each) => each.variant === variant)
      : (open?.game ?? games[0]);
    if (!game) return NOT_UNDERSTOOD;
    if (open) return resumeOrReplace(context, open, game, post);
    if (game.view.menu)
      return post(menuCard(game, context.user, ...menuButtons(game, context.user)));
    if (!player.claim(context.interactionId)) return NOT_UNDERSTOOD;
    return post(board(context, start(context, player, game)));
  });
}

/** A move typed as a command's option. It starts a game if none is open. */
export function typeMove(context: Context, game: Game, input: string): Promise<Reply> {
  return asPlayer(context, (player) => {
    const open = player.openGame(game.command);
    const reading = interpret(game, input, open?.session.marks ?? 0);
    if ('refusal' in reading) return whisper(reading.refusal);
    if (!open && reading.move === QUIT) return whisper('You have no open round to end.');
    if (!player.claim(context.interactionId)) return whisper('That move has already counted.');

    const play = open ?? start(context, player, game);
    const next = makeMove(play, reading.move) ?? play;
    player.save(next);
    return post(board(context, next));
  });
}

const startFromButton =
  (show: Show): Action =>
  (context, [gameId = '']) =>
    asPlayer(context, (player) => {
      const game = findGame(gameId);
      if (!game) return NOT_UNDERSTOOD;
      const open = player.openGame(game.command);
      if (open) return resumeOrReplace(context, open, game, show);
      if (!player.claim(context.interactionId)) return NOT_UNDERSTOOD;
      return show(board(context, start(context, player, game)));
    });

const replace = onBoard(({ context, player, play, input }) => {
  const game = findGame(input);
  const ended = makeMove(play, QUIT);
  if (game?.command !== play.game.command || !ended) return NOT_UNDERSTOOD;
  player.save(ended);
  return redrawBoard(context, start(context, player, game));
});

const leave: Action = (context, [gameId = '', sessionId = '']) =>
  asPlayer(context, (player) => {
    const game = findGame(gameId);
    if (!game) return NOT_UNDERSTOOD;
    const thanks = text('Thanks for playing!');
    const play = player.find(sessionId);
    if (play) return redrawBoard(context, play, { controls: [thanks] });
    return redraw(menuCard(game, context.user, thanks));
  });

export const SOLO_ACTIONS: Readonly<Record<string, Action>> = {
  begin: startFromButton(redraw),
  // A new message, so that the finished board keeps its result in the channel.
  again: startFromButton(post),
  replace,
  leave,
};
