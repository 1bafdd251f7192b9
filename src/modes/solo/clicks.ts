// Starting, resuming and leaving a game of one's own.

import type { Action, Context } from '../../context.ts';
import type { Game } from '../../games/game.ts';
import { findGame } from '../../games/index.ts';
import { QUIT } from '../../games/rules.ts';
import { board, redrawBoard, showBoard } from '../../play/board.ts';
import { save } from '../../play/click.ts';
import { modeOf } from '../../play/mode.ts';
import { interpret, refuse } from '../../play/moves.ts';
import { makeMove, type Play, resume, startPlay } from '../../play/session.ts';
import { asPlayer } from '../../players/as-player.ts';
import type { Player } from '../../players/player.ts';
import { text } from '../../ui/components.ts';
import {
  ALREADY_COUNTED,
  followedBy,
  NOT_UNDERSTOOD,
  post,
  type Reply,
  redraw,
  type Show,
  whisper,
} from '../../ui/reply.ts';
import { menuButtons, menuCard } from './cards.ts';

export const SOLO = 'solo';

const RESUMED = 'Resuming your open game.';
const THANKS = 'Thanks for playing!';

const openGame = ({ games }: Player, { id }: Game): Play | undefined =>
  games.findWhere(({ mode, game }) => mode === SOLO && game === id);

/** So that a bare command means this variant next time. */
export function noteVariant(player: Player, { command, variant }: Game): void {
  const { variants } = player.record;
  if (variants[command] !== variant)
    player.change({ variants: { ...variants, [command]: variant } });
}

function start({ services, server }: Context, player: Player, game: Game): Play {
  const number = player.tally(game).played + 1;
  return startPlay(game, services.newSeed(), { mode: SOLO, number, server });
}

function resumeOrStart(context: Context, player: Player, game: Game, show: Show): Reply {
  const open = openGame(player, game);
  if (!player.games.claim(context.interactionId) && !open) return ALREADY_COUNTED;
  const play = open ?? start(context, player, game);
  noteVariant(player, game);
  player.games.put(play);
  return show(board(context, play, { note: open && RESUMED }));
}

/** Open games are kept in the order in which they were last moved in. */
function lastPlayed(player: Player, command: string): Game | undefined {
  const noted = player.choose(command);
  if (!noted || !openGame(player, noted)) return noted;
  const open = player.games.sessions.filter(({ mode }) => mode === SOLO);
  return open.map(({ game }) => findGame(game)).findLast((game) => game?.command === command);
}

const meantBy = (player: Player, command: string, variant?: string): Game | undefined =>
  variant === undefined ? lastPlayed(player, command) : player.choose(command, variant);

/** What a game's slash command does. */
export function openSolo(context: Context, command: string, variant?: string): Promise<Reply> {
  return asPlayer(context, (player) => {
    const game = meantBy(player, command, variant);
    if (!game) return NOT_UNDERSTOOD;
    if (openGame(player, game) || !game.view.menu)
      return resumeOrStart(context, player, game, post);
    return post(menuCard(game, context, ...menuButtons(game, context.user)));
  });
}

/**
 * A move typed as a command's option. Without a variant, it goes to the command's game that was
 * last played, in any mode. It starts a game if none is open.
 */
export function typeMove(
  context: Context,
  command: string,
  variant: string | undefined,
  input: string,
): Promise<Reply> {
  return asPlayer(context, async (player, tx) => {
    const latest = player.games.sessions.findLast(
      (session) =>
        findGame(session.game)?.command === command &&
        !modeOf(context.services, session).hasLapsed?.(session, context.services),
    );
    const meant = player.choose(command, variant);
    if (!meant) return NOT_UNDERSTOOD;
    const open = variant === undefined && latest ? resume(latest) : openGame(player, meant);
    const game = open?.game ?? meant;
    const reading = interpret(game, input);
    if ('refusal' in reading) return whisper(reading.refusal);
    if (!open && reading.move === QUIT) return whisper('You have no open round to end.');
    if (!player.games.claim(context.interactionId)) return ALREADY_COUNTED;

    const play = open ?? start(context, player, game);
    const obstacle = await modeOf(context.services, play.session).obstacle?.(
      tx,
      context,
      play.session,
      whisper,
    );
    if (obstacle) return obstacle;
    const { play: next, reason } = makeMove(play, reading.move);
    if (!next) return refuse(game, reason);
    if (!open) noteVariant(player, game);
    return followedBy(showBoard(context, next), await save(tx, context, next));
  });
}

const begin: Action = (context, [gameId = '']) =>
  asPlayer(context, (player) => {
    const game = findGame(gameId);
    return game ? resumeOrStart(context, player, game, redraw) : NOT_UNDERSTOOD;
  });

/** A new message, so that the finished board keeps its result in the channel. */
const again: Action = (context, [gameId = '', sessionId = '']) =>
  asPlayer(context, async (player) => {
    const game = findGame(gameId);
    if (!game) return NOT_UNDERSTOOD;
    const isFirstTap = player.games.claimTap(context, gameId);
    if (isFirstTap || !openGame(player, game)) return resumeOrStart(context, player, game, post);
    const note = `The next game is already open. \`/${game.command}\` brings it back.`;
    const finished = await player.find(sessionId);
    return finished ? redrawBoard(context, finished, { note }) : whisper(note);
  });

/** A finished board keeps its result. One that is too old to draw again is left as it is. */
const goodbye: Action = (context, [gameId = '', sessionId]) =>
  asPlayer(context, async (player) => {
    const game = findGame(gameId);
    if (game && !sessionId) return redraw(menuCard(game, context, text(THANKS)));
    const play = await player.find(sessionId ?? '');
    return play ? redrawBoard(context, play, { afterwards: [text(THANKS)] }) : whisper(THANKS);
  });

export const SOLO_ACTIONS: Readonly<Record<string, Action>> = {
  begin,
  again,
  goodbye,
};
