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

/** A game always counts in its player's statistics. With `grades` it is on the leaderboards too. */
export type Reach = 'statistics' | 'grades';

export async function countGame(
  tx: Transaction,
  services: Pick<Storage, 'secret' | 'calendar'>,
  player: Player,
  play: Play,
  reach: Reach,
  day: Day = services.calendar.today().day,
): Promise<void> {
  player.count(play);
  const [{ server, assisted }, { id, hasChoices }] = [play.session, play.game];
  if (reach !== 'grades' || !hasChoices) return;
  const ranking = { id, unit: 'game' } as const;
  await addCredit(tx, services, {
    user: player.id,
    server,
    ranking,
    day,
    points: gradeOf(play),
    games: 1,
    assisted,
  });
}
