// How a game ends, in every mode:
// - A game that its player has moved in counts once, at the moment it ends, unless somebody else
//   cut it short. One without a move counts only as a forfeit at a deadline.
// - Luck that was seen and not moved in comes back in the player's next game of that kind.
// - Whatever counts, and every win, is filed for `/games` in the same commit.

import type { Player } from '../players/player.ts';
import { countGame } from '../players/results.ts';
import type { Play, Session } from '../players/session.ts';
import { asCounted, counts, FORFEITED, hasMoved, WALKOVER, WITHDRAWN } from '../players/session.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Services } from './context.ts';
import { modeOf } from './mode.ts';

/** Why a game ends before its rules end it. */
export interface Stop {
  readonly by: 'player' | 'others' | 'deadline';
  /** What its board says, if it counts for nothing. One of its mode's `stops`. */
  readonly reason: string;
  /** Others have played the same luck, so it cannot come back. */
  readonly isLuckSpent?: boolean;
}

function stoppedAs(session: Session, { by, reason }: Stop): string {
  if (by === 'deadline') return FORFEITED;
  if (!hasMoved(session)) return reason === WALKOVER ? 'unplayed' : reason;
  return by === 'player' ? WITHDRAWN : reason;
}

/** Files a game, and counts it where its mode says. Gives the game as it was filed. */
export async function endGame(
  tx: Transaction,
  services: Services,
  player: Player,
  play: Play,
  stop?: Stop,
): Promise<Play> {
  const { countsIn } = modeOf(services, play.session);
  const best = countsIn && !stop ? (player.newBest(play) ?? undefined) : undefined;
  const session = { ...play.session, best, stopped: stop && stoppedAs(play.session, stop) };
  player.finish(session, services.calendar.now());
  if (!counts(session) && session.moves.length === 0 && !stop?.isLuckSpent)
    player.games.keepLuck(session);
  const ended = asCounted({ ...play, session });
  if (counts(session) && countsIn) await countGame(tx, services, player, ended, countsIn);
  return ended;
}
