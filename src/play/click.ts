// What every click on one player's board goes through. Tables and practice have their own.

import type { Game } from '../games/game.ts';
import { findGame } from '../games/index.ts';
import { OPEN_GAMES, OpenGames } from '../players/open-games.ts';
import { Player } from '../players/player.ts';
import { isOver, type Play, type Session } from '../players/session.ts';
import type { Transaction } from '../store/transaction.ts';
import { oldButton, privately, type Reply, redraw } from '../ui/reply.ts';
import { redrawBoard } from './board.ts';
import type { Action, Context } from './context.ts';
import { endGame } from './ending.ts';
import { modeOf } from './mode.ts';

/** The board is left as it is, since another copy of the bot may have its game. */
function noRecord({ services, say }: Context, { command }: Game): Reply {
  services.warn(
    'A click named a game that this database has no record of. Unless the game is old or was deleted, the database was lost, or another copy of the bot runs on this token with a database of its own.',
  );
  return privately(say('board.noRecord', { command: say.command(command) ?? 'none' }));
}

export interface BoardClick {
  readonly context: Context;
  readonly tx: Transaction;
  readonly games: OpenGames;
  readonly play: Play;
  readonly input: string;
}

interface ClickOptions {
  /** An outdated board is redrawn without a note. */
  readonly isQuiet?: boolean;
  /** The action nearly always saves the game. Its record is then assumed, as the commit checks it. */
  readonly saves?: boolean;
}

/** An action that runs only if the clicked board is current. Otherwise it is redrawn. */
export function onBoard(
  act: (click: BoardClick) => Promise<Reply> | Reply,
  { isQuiet, saves }: ClickOptions = {},
): Action {
  return (context, [gameId = '', sessionId = '', revision = '', arg = ''], value) => {
    const game = findGame(gameId);
    if (!game || !/^\d+$/.test(revision)) return oldButton(context.say);
    const isClicked = (session: Session): boolean =>
      session.id === sessionId && session.revision === Number(revision);
    return context.services.store.update(context.user, async (tx) => {
      if (saves) tx.assume(OPEN_GAMES, ({ open }) => open.some(isClicked), context.user);
      const games = await OpenGames.open(tx, context.user);
      const open = games.findWhere(({ id }) => id === sessionId);
      if (!open && games.wasGivenUp(sessionId)) return privately(context.say('board.switched'));
      if (!open) {
        const player = await Player.open(tx, context.user);
        const finished = await player.find(sessionId);
        if (!finished) return noRecord(context, game);
        if (finished.session.animated) await player.amend(sessionId, { animated: undefined });
        const mode = modeOf(context.services, finished.session);
        return redrawBoard(context, (await mode.withContest?.(tx, context, finished)) ?? finished);
      }
      const play = await (modeOf(context.services, open.session).beforeMove?.(
        tx,
        context,
        open,
        redraw,
      ) ?? open);
      if ('response' in play) return play;
      if (!isClicked(play.session))
        return redrawBoard(context, play, { note: !isQuiet && context.say('board.outdated') });
      return act({ context, tx, games, play, input: value ?? arg });
    });
  };
}

/** Saves a game after a move. Returns what `show` makes of it, with whatever its mode adds. */
export async function save(
  tx: Transaction,
  context: Context,
  play: Play,
  show: (saved: Play) => Reply,
): Promise<Reply> {
  const { services, user, locale } = context;
  const games = await OpenGames.open(tx, user);
  games.noteLocale(locale);
  if (!isOver(play)) {
    games.put(play);
    return show(play);
  }
  const ended = await endGame(tx, services, await Player.open(tx, user), play);
  return modeOf(services, play.session).finish?.(tx, context, ended, show) ?? show(ended);
}
