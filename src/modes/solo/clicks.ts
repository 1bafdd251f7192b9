// Starting, resuming and leaving a game of one's own.

import type { Game } from '../../games/game.ts';
import { findGame } from '../../games/index.ts';
import { asPlayer } from '../../play/as-player.ts';
import { board, redrawBoard } from '../../play/board.ts';
import type { Action, Context } from '../../play/context.ts';
import { modeOf } from '../../play/mode.ts';
import type { Player } from '../../players/player.ts';
import { type Play, type Session, startPlay } from '../../players/session.ts';
import { text } from '../../ui/components.ts';
import {
  alreadyCounted,
  notUnderstood,
  post,
  privately,
  type Reply,
  redraw,
  type Show,
} from '../../ui/reply.ts';
import { menuButtons, menuCard } from './cards.ts';
import { isUntouched } from './welcome.ts';

export const SOLO = 'solo';

export const openGame = ({ games }: Player, { id }: Game): Play | undefined =>
  games.findWhere(({ mode, game }) => mode === SOLO && game === id);

/** So that a bare command means this variant next time. */
export function noteVariant(player: Player, { command, variant }: Game): void {
  const { variants } = player.record;
  if (variants[command] !== variant)
    player.change({ variants: { ...variants, [command]: variant } });
}

export function start({ services, server }: Context, player: Player, game: Game): Play {
  const number = player.tally(game).played + 1;
  return startPlay(game, player.games.keptLuck(SOLO, game) ?? services.newSeed(), {
    mode: SOLO,
    number,
    server,
  });
}

function resumeOrStart(context: Context, player: Player, game: Game, show: Show): Reply {
  const open = openGame(player, game);
  if (!player.games.claim(context.interactionId) && !open) return alreadyCounted(context.say);
  const play = open ?? start(context, player, game);
  noteVariant(player, game);
  player.games.put(play);
  return show(board(context, play, { note: open && context.say('solo.resumed') }));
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

/** A command's games that can still be played, in any mode, with the last played at the end. */
export const playable = ({ services }: Context, { games }: Player, command: string): Session[] =>
  games.sessions.filter(
    (session) =>
      findGame(session.game)?.command === command &&
      !modeOf(services, session).lapsedAt?.(session, services),
  );

function menuOrBoard(context: Context, player: Player, game: Game, show: Show): Reply {
  if (openGame(player, game) || !game.view.menu) return resumeOrStart(context, player, game, show);
  // A menu is stored only if a typed move would otherwise miss it.
  const isPlain =
    game === player.choose(game.command) && playable(context, player, game.command).length === 0;
  if (isPlain) player.games.lookAway(game);
  else player.games.lookAt(SOLO, game);
  return show(menuCard(game, context, ...menuButtons(game, context)));
}

/** What a game's slash command does. */
export function openSolo(context: Context, command: string, variant?: string): Promise<Reply> {
  return asPlayer(context, (player) => {
    const game = meantBy(player, command, variant);
    return game ? menuOrBoard(context, player, game, post) : notUnderstood(context.say);
  });
}

const begin: Action = (context, [gameId = '']) =>
  asPlayer(context, (player) => {
    const game = findGame(gameId);
    return game ? resumeOrStart(context, player, game, redraw) : notUnderstood(context.say);
  });

/** A new message, so that the finished board keeps its result in the channel. */
const again: Action = (context, [gameId = '', sessionId = '']) =>
  asPlayer(context, async (player) => {
    const game = findGame(gameId);
    if (!game) return notUnderstood(context.say);
    const isFirstTap = player.games.claimTap(context, gameId);
    if (isFirstTap || !openGame(player, game)) return resumeOrStart(context, player, game, post);
    const note = context.say('solo.alreadyOpen', {
      command: context.say.command(game.command) ?? 'none',
    });
    const finished = await player.find(sessionId);
    return finished ? redrawBoard(context, finished, { note }) : privately(note);
  });

/** A finished board keeps its result. One that is too old to draw again is left as it is. */
const goodbye: Action = (context, [gameId = '', sessionId]) =>
  asPlayer(context, async (player) => {
    const game = findGame(gameId);
    if (game && !sessionId)
      return redraw(menuCard(game, context, text(context.say('solo.thanks'))));
    const play = await player.find(sessionId ?? '');
    return play
      ? redrawBoard(context, play, { afterwards: [text(context.say('solo.thanks'))] })
      : privately(context.say('solo.thanks'));
  });

/** An untouched game is given up, and its luck is kept. One that has been played in stays open. */
const switchGame: Action = (context, [sessionId], gameId = '') =>
  asPlayer(context, (player) => {
    const game = findGame(gameId);
    if (!game) return notUnderstood(context.say);
    const left = player.games.findWhere(({ id, mode }) => id === sessionId && mode === SOLO);
    if (left && left.game !== game && isUntouched(left.session)) player.games.giveUp(left.session);
    noteVariant(player, game);
    return menuOrBoard(context, player, game, redraw);
  });

export const SOLO_ACTIONS: Readonly<Record<string, Action>> = {
  begin,
  again,
  goodbye,
  switch: switchGame,
};
