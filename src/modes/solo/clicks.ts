// Starting, resuming and leaving a game of one's own.
import type { Action, Context } from '../../context.ts';
import type { Game } from '../../games/game.ts';
import { findGame } from '../../games/index.ts';
import { QUIT } from '../../games/rules.ts';
import { board, boardId, redrawBoard } from '../../play/board.ts';
import { onBoard, save } from '../../play/click.ts';
import { interpret, refuse } from '../../play/moves.ts';
import { makeMove, type Play, startPlay } from '../../play/session.ts';
import { asPlayer, Player } from '../../players/player.ts';
import { button, row, text } from '../../ui/components.ts';
import { NOT_UNDERSTOOD, post, type Reply, redraw, type Show, whisper } from '../../ui/reply.ts';
import { menuButtons, menuCard } from './cards.ts';

export const SOLO = 'solo';

const RESUMED = 'Resuming your open game.';
const THANKS = 'Thanks for playing!';
const ALREADY_COUNTED = whisper('That has already counted.');

const openGame = ({ games }: Player, command: string): Play | undefined =>
  games.findWhere(({ mode, game }) => mode === SOLO && findGame(game)?.command === command);

function start({ services, server }: Context, player: Player, game: Game): Play {
  const number = player.tally(game).played + 1;
  const play = startPlay(game, services.newSeed(), { mode: SOLO, number, server });
  player.change({ variants: { ...player.record.variants, [game.command]: game.variant } });
  player.games.put(play);
  return play;
}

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
  const open = openGame(player, game.command);
  if (open) return resumeOrReplace(context, open, game, show);
  return isRepeat ? ALREADY_COUNTED : show(board(context, start(context, player, game)));
}

/** What a game's slash command does. Without a variant, any open game will do. */
export function openSolo(context: Context, command: string, variant?: string): Promise<Reply> {
  return asPlayer(context, (player) => {
    const open = openGame(player, command);
    const game = player.choose(command, variant ?? open?.game.variant);
    if (!game) return NOT_UNDERSTOOD;
    if (open || !game.view.menu) return resumeOrStart(context, player, game, post);
    return post(menuCard(game, context.user, ...menuButtons(game, context.user)));
  });
}

/** A move typed as a command's option. It starts a game if none is open. */
export function typeMove(context: Context, game: Game, input: string): Promise<Reply> {
  return asPlayer(context, async (player, tx) => {
    const open = openGame(player, game.command);
    const reading = interpret(game, input, open?.session.marks ?? 0);
    if ('refusal' in reading) return whisper(reading.refusal);
    if (!open && reading.move === QUIT) return whisper('You have no open round to end.');
    if (!player.games.claim(context.interactionId)) return ALREADY_COUNTED;

    const { play: next, reason } = makeMove(open ?? start(context, player, game), reading.move);
    if (!next) return refuse(game, reason);
    await save(tx, context, next);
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

const replace = onBoard(async ({ context, tx, play, input }) => {
  const game = findGame(input);
  const ended = makeMove(play, QUIT).play;
  if (game?.command !== play.game.command || !ended || play.session.mode !== SOLO)
    return NOT_UNDERSTOOD;
  await save(tx, context, ended);
  return redrawBoard(context, start(context, await Player.open(tx, context.user), game));
});

/** A finished board keeps its result. One that is too old to draw again is left as it is. */
const goodbye: Action = (context, [gameId = '', sessionId]) =>
  asPlayer(context, (player) => {
    const game = findGame(gameId);
    if (game && !sessionId) return redraw(menuCard(game, context.user, text(THANKS)));
    const play = player.find(sessionId ?? '');
    return play ? redrawBoard(context, play, { afterwards: [text(THANKS)] }) : whisper(THANKS);
  });

export const SOLO_ACTIONS: Readonly<Record<string, Action>> = {
  begin: startFromButton(redraw),
  // A new message, so that the finished board keeps its result in the channel.
  again: startFromButton(post),
  replace,
  goodbye,
};
