import { DICE_GAMES } from '../../games/yahtzee/index.ts';
import type { Services } from '../../play/context.ts';
import type { Stop } from '../../play/ending.ts';
import { endGame } from '../../play/ending.ts';
import { OpenGames } from '../../players/open-games.ts';
import { Player } from '../../players/player.ts';
import { reportEnding } from '../../players/results.ts';
import type { Play } from '../../players/session.ts';
import {
  counts,
  isListed,
  isOver,
  resume,
  unlessDamaged,
  WALKOVER,
} from '../../players/session.ts';
import { type Transaction, unlessUnreadable } from '../../store/transaction.ts';
import type { Seat, Table } from './record.ts';
import { hasLeft, isPerson, isPresent, TABLE, without } from './record.ts';
import { compareSeats, playComputers, seatUp, turnAt } from './turns.ts';
import { canBeBeaten, countMeetings, countWins } from './wins.ts';
/** A person's own game. An earlier release had a computer play on for someone who left. */
export function ownGame({ session, leftAfter }: Seat): Play {
  const notOwn = session.notOwn?.filter((at) => at < (leftAfter ?? at + 1));
  return resume({ ...session, moves: session.moves.slice(0, leftAfter), notOwn });
}

/** Everyone else left too early for their leaving to be anybody's win. */
export const isEmptyWin = (table: Table, seat: Seat): boolean =>
  !table.seats.some((other) => other !== seat && canBeBeaten(table, other));

async function settleSeat(
  tx: Transaction,
  services: Services,
  table: Table,
  seat: Seat,
): Promise<void> {
  const { id, server, channel, seats } = table;
  const [player] = await Promise.all([
    Player.open(tx, seat.user),
    countWins(tx, services, table, seat),
  ]);
  const game = ownGame(seat);
  const stop: Stop = hasLeft(seat)
    ? { by: 'player', reason: 'left' }
    : { by: 'others', reason: WALKOVER };
  const play = await endGame(tx, services, player, game, isOver(game) ? undefined : stop);
  if (!isListed(play.session) || (!counts(play.session) && isEmptyWin(table, seat))) return;
  const ahead = seats.filter((other) => (compareSeats(other, seat) ?? 0) < 0).length;
  const match = { id, players: seats.length, place: hasLeft(seat) ? seats.length : ahead + 1 };
  reportEnding(tx, services, { user: seat.user, server, channel, match, play });
}

/** Each person who has luck kept from a table that they left gets it back as play begins. */
async function withKeptLuck(tx: Transaction, table: Table): Promise<Table> {
  const seats = table.seats.map(async (seat) => {
    const games = isPerson(seat)
      ? await unlessUnreadable(OpenGames.open(tx, seat.user))
      : undefined;
    const session = {
      ...seat.session,
      seed: games?.keptLuck(TABLE.name, DICE_GAMES[table.rules]) ?? seat.session.seed,
    };
    games?.useLuck(session);
    return { ...seat, session };
  });
  return { ...table, seats: await Promise.all(seats) };
}

/** Saves a change, after the computers have answered it. A table that nobody is left at goes. */
export async function saveTable(
  tx: Transaction,
  services: Services,
  changed: Table,
): Promise<Table> {
  const [handle, now] = [await tx.open(TABLE, changed.id), services.calendar.now()];
  const isPlaying = changed.stage === 'playing';
  const isStarting = isPlaying && handle.value?.stage !== 'playing';
  const played = isPlaying
    ? playComputers(isStarting ? await withKeptLuck(tx, changed) : changed)
    : changed;
  const ended = played.seats.filter(
    (seat) => !seat.isSettled && (hasLeft(seat) || played.stage === 'over'),
  );
  const isSameTurn = handle.value && turnAt(handle.value) === turnAt(played);
  const table = {
    ...played,
    seats: played.seats.map((seat) => (ended.includes(seat) ? { ...seat, isSettled: true } : seat)),
    revision: changed.revision + 1,
    // A clock that is behind must not bring the table's expiry forward.
    changed: Math.max(now, changed.changed),
    ...(!isSameTurn && { turnBegan: now, nudged: undefined, wasCalled: undefined }),
  };
  handle.set(table.seats.some(isPerson) ? table : undefined);
  await Promise.all([
    ...ended.filter(isPerson).map((seat) => unlessDamaged(settleSeat(tx, services, played, seat))),
    isPlaying && played.stage === 'over' && countMeetings(tx, played),
  ]);
  return table;
}

/** After a week, whoever plays against computers alone has left. Any other table goes, uncounted. */
export async function expire(
  tx: Transaction,
  services: Services,
  table: Table,
): Promise<Table | undefined> {
  const [alone, other] = table.seats.filter(isPresent);
  if (table.stage === 'playing' && alone && !other)
    return saveTable(tx, services, seatUp(table) ? without(table, alone) : table);
  return void (await tx.open(TABLE, table.id)).set(undefined);
}
