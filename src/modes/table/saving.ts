import type { Services } from '../../context.ts';
import { QUIT } from '../../games/rules.ts';
import { makeMove, type Play, resume, unlessDamaged } from '../../play/session.ts';
import { Player } from '../../players/player.ts';
import { addMeetings } from '../../players/rivalries.ts';
import type { Transaction } from '../../store/transaction.ts';
import { isPerson, type Seat, TABLE, type Table } from './record.ts';
import { compareSeats, playComputers } from './turns.ts';

/** A person's own game. For one who left, it ends where they did. */
export function ownGame({ session, leftAfter }: Seat): Play {
  if (leftAfter === undefined) return resume(session);
  const notOwn = session.notOwn?.filter((at) => at < leftAfter);
  const untilThen = resume({ ...session, moves: session.moves.slice(0, leftAfter), notOwn });
  return makeMove(untilThen, QUIT).play ?? untilThen;
}

/** No leaderboard counts a table, as playing to win rightly departs from playing for points. */
function count(tx: Transaction, table: Table): Promise<unknown> {
  const people = table.seats.filter(isPerson);
  async function countSeat(seat: Seat): Promise<void> {
    const [player, play] = [await Player.open(tx, seat.user), ownGame(seat)];
    player.finish(play.session, table.changed);
    player.count(play);
  }
  return Promise.all([
    ...people.map((seat) => unlessDamaged(countSeat(seat))),
    addMeetings(tx, people, compareSeats),
  ]);
}

/** Saves a change, after the computers have answered it. A table that nobody is left at goes. */
export async function saveTable(
  tx: Transaction,
  { calendar }: Services,
  changed: Table,
): Promise<Table> {
  const isPlaying = changed.stage === 'playing';
  const table = {
    ...(isPlaying ? playComputers(changed) : changed),
    revision: changed.revision + 1,
    changed: calendar.now(),
    nudged: undefined,
  };
  (await tx.open(TABLE, table.id)).set(table.seats.some(isPerson) ? table : undefined);
  if (isPlaying && table.stage === 'over') await count(tx, table);
  return table;
}
