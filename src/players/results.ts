import type { Day } from '../base/calendar.ts';
import type { Storage } from '../store/chores.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Player } from './player.ts';
import { gradeOf, type Play } from './session.ts';
import { addCredit } from './standings.ts';

/** A game that has ended and counts, as a host is told of it. */
export interface EndedGame {
  readonly user: string;
  readonly server: string | undefined;
  readonly channel: string | undefined;
  readonly play: Play;
  readonly match?: { readonly id: string; readonly players: number; readonly place: number };
}

export interface ResultServices extends Pick<Storage, 'secret' | 'calendar'> {
  onGameEnded(ended: EndedGame): void;
}

export const reportEnding = (
  tx: Transaction,
  { onGameEnded }: ResultServices,
  ended: EndedGame,
): void => void tx.afterCommit.push(() => onGameEnded(ended));

/** Adds a finished game to its player's statistics, and to the game's own leaderboards. */
export async function countGame(
  tx: Transaction,
  services: ResultServices,
  player: Player,
  play: Play,
  {
    day = services.calendar.today().day,
    channel,
    match,
  }: Pick<EndedGame, 'channel' | 'match'> & { readonly day?: Day },
): Promise<void> {
  player.count(play);
  const { server, assisted } = play.session;
  reportEnding(tx, services, { user: player.id, server, channel, match, play });
  if (!play.game.hasChoices) return;
  const where = {
    user: player.id,
    server,
    ranking: { id: play.game.id, unit: 'game' } as const,
    day,
  };
  await addCredit(tx, services, { ...where, points: gradeOf(play), games: 1, assisted });
}
