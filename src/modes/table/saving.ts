import { QUIT } from '../../games/rules.ts';
import type { Services } from '../../play/context.ts';
import { Player } from '../../players/player.ts';
import { reportEnding } from '../../players/results.ts';
import { addMeetings } from '../../players/rivalries.ts';
import { isOver, makeMove, type Play, resume, unlessDamaged } from '../../players/session.ts';
import type { Transaction } from '../../store/transaction.ts';
import { hasLeft, isPerson, type Seat, TABLE, type Table } from './record.ts';
import { compareSeats, playComputers, turnAt } from './turns.ts';
import { countWins } from './wins.ts';

/** A person's own game. For one who left, it ends where they did. The last one left may not have finished. */
export function ownGame({ session, leftAfter }: Seat): Play {
  if (leftAfter === undefined) return resume(session);
  const notOwn = session.notOwn?.filter((at) => at < leftAfter);
  const untilThen = resume({ ...session, moves: session.moves.slice(0, leftAfter), notOwn });
  return makeMove(untilThen, QUIT).play ?? untilThen;
}

/** A table is not graded, as the best move for winning is not always the best for points. */
function count(tx: Transaction, services: Services, table: Table): Promise<unknown> {
  const people = table.seats.filter(isPerson);
  async function countSeat(seat: Seat): Promise<void> {
    const [player, play] = [await Player.open(tx, seat.user), ownGame(seat)];
    const { id, server, channel, seats } = table;
    const ahead = seats.filter((other) => (compareSeats(other, seat) ?? 0) < 0).length;
    const match = { id, players: seats.length, place: hasLeft(seat) ? seats.length : ahead + 1 };
    reportEnding(tx, services, { user: seat.user, server, channel, match, play });
    if (!isOver(play)) return;
    player.finish(play.session, table.changed);
    player.count(play);
  }
  return Promise.all([
    ...people.map((seat) => unlessDamaged(countSeat(seat))),
    addMeetings(tx, people, compareSeats),
    countWins(tx, services, table),
  ]);
}

/** Saves a change, after the computers have answered it. A table that nobody is left at goes. */
export async function saveTable(
  tx: Transaction,
  services: Services,
  changed: Table,
): Promise<Table> {
  const [handle, now] = [await tx.open(TABLE, changed.id), services.calendar.now()];
  const isPlaying = changed.stage === 'playing';
  const played = isPlaying ? playComputers(changed) : changed;
  const isSameTurn = handle.value && turnAt(handle.value) === turnAt(played);
  const table = {
    ...played,
    revision: changed.revision + 1,
    // A clock that is behind must not bring the table's expiry forward.
    changed: Math.max(now, changed.changed),
    ...(!isSameTurn && { turnBegan: now, nudged: undefined }),
  };
  handle.set(table.seats.some(isPerson) ? table : undefined);
  if (isPlaying && table.stage === 'over') await count(tx, services, table);
  return table;
}
