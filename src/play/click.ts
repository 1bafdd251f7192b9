// What every click on a board goes through. Staleness and saving are handled here, once.
import type { Action, Context } from '../context.ts';
import type { Game } from '../games/game.ts';
import { findGame } from '../games/index.ts';
import { Player } from '../players/player.ts';
import type { Transaction } from '../store/transaction.ts';
import { type MessageBody, OLD_BUTTON, type Reply, redraw, whisper } from '../ui/reply.ts';
import { redrawBoard } from './board.ts';
import { modeOf } from './mode.ts';
import { OpenGames } from './open-games.ts';
import { isOver, type Play } from './session.ts';

export const OUTDATED = 'That click was on an earlier board, so it changed nothing.';

/** The board is left as it is, since another copy of the bot may have its game. */
function noRecord({ services }: Context, { command }: Game): Reply {
  services.warn(
    'A click named a game that this database has no record of. Unless the game is old or was deleted, the database was lost, or another copy of the bot runs on this token with a database of its own.',
  );
  return whisper(
    `I have no record of that game, so nothing changed. \`/games\` lists the ones that I have, and \`/${command}\` starts another.`,
  );
}

export interface Click {
  readonly context: Context;
  readonly tx: Transaction;
  readonly games: OpenGames;
  readonly play: Play;
  readonly input: string;
}

/** An action that runs only if the clicked board still shows the game as it stands. */
export function onBoard(act: (click: Click) => Promise<Reply> | Reply, stale = OUTDATED): Action {
  return (context, [gameId = '', sessionId = '', revision = '', arg = '', ...surplus], value) => {
    const game = findGame(gameId);
    if (!game || !/^\d+$/.test(revision)) return OLD_BUTTON;
    return context.services.store.update(context.user, async (tx) => {
      const games = await OpenGames.open(tx, context.user);
      const play = games.findWhere(({ id }) => id === sessionId);
      if (!play) {
        const player = await Player.open(tx, context.user);
        const finished = await player.find(sessionId);
        if (finished?.session.animated) player.amend({ ...finished.session, animated: undefined });
        return finished ? redrawBoard(context, finished) : noRecord(context, game);
      }
      const { session } = play;
      const obstacle = await modeOf(context.services, session).obstacle?.(
        tx,
        context,
        session,
        redraw,
      );
      if (obstacle) return obstacle;
      const isCurrent = session.revision === Number(revision) && surplus.length === 0;
      if (!isCurrent) return redrawBoard(context, play, { note: stale });
      return act({ context, tx, games, play, input: value ?? arg });
    });
  };
}

/** Saves a game after a move. Returns the messages that its mode sends after the board. */
export async function save(tx: Transaction, context: Context, play: Play): Promise<MessageBody[]> {
  const { services, user } = context;
  if (!isOver(play)) {
    (await OpenGames.open(tx, user)).put(play);
    return [];
  }
  const player = await Player.open(tx, user);
  player.finish(play.session, services.calendar.now());
  return modeOf(services, play.session).finish?.(tx, context, player, play) ?? [];
}
