import type { Day } from '../calendar.ts';
import type { Services } from '../context.ts';
import { gradeOf, type Play } from '../play/session.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Player } from './player.ts';
import { addCredit } from './standings.ts';

/** Adds a finished game to its player's statistics, and to the game's own leaderboards. */
export async function countGame(
  tx: Transaction,
  services: Pick<Services, 'secret' | 'calendar'>,
  player: Player,
  play: Play,
  day: Day = services.calendar.today().day,
): Promise<void> {
  player.count(play);
  if (!play.game.hasChoices) return;
  const { server, assisted } = play.session;
  const where = {
    user: player.id,
    server,
    ranking: { id: play.game.id, unit: 'game' } as const,
    day,
  };
  await addCredit(tx, services, { ...where, points: gradeOf(play), games: 1, assisted });
}
