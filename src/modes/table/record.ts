import QuickLRU from 'quick-lru';
import { z } from 'zod';
import { DAY_MS } from '../../base/calendar.ts';
import { MOST_SIDE_BY_SIDE } from '../../games/game.ts';
import { RULE_SET_NAMES } from '../../games/yahtzee/rule-sets.ts';
import { about } from '../../players/about.ts';
import { sessionSchema } from '../../players/session.ts';
import type { Kind } from '../../store/codec.ts';
import { NOBODY } from '../../ui/names.ts';
import { SEATED_COMPUTERS } from './computers.ts';

export const MOST_SEATS = MOST_SIDE_BY_SIDE;
export const MOST_OPEN_TABLES = 5;
/** After this long without a change, a table goes. One that was not finished counts for nothing. */
export const TABLE_KEPT_MS = 7 * DAY_MS;
const BUSY_TABLES = 100;

const seatSchema = z.object({
  /** `NOBODY` for a computer too. */
  user: z.string(),
  name: z.string().optional(),
  computer: z.enum(SEATED_COMPUTERS).optional(),
  /** The dice that a computer kept in its last turn, for the board to show. */
  kept: z.array(z.string()).optional(),
  /** When its player last changed something at the table. */
  pressed: z.int().optional(),
  /** How many turns running were played for its player. */
  missed: z.int().optional(),
  /** How many moves the seat had made when its player left. */
  leftAfter: z.int().optional(),
  session: sessionSchema,
});

const tableSchema = z.object({
  id: z.string(),
  rules: z.enum(RULE_SET_NAMES),
  server: z.string().optional(),
  channel: z.string().optional(),
  /** The newest message that shows the table, which is its live one. */
  message: z.string().optional(),
  /** Of whoever opened it. */
  locale: z.string().optional(),
  stage: z.enum(['lobby', 'playing', 'over']),
  /** In the order of play. */
  seats: z.array(seatSchema),
  /** Rises with each change, so that a click names the board it was made on. */
  revision: z.int(),
  changed: z.int(),
  /** Users whose seat was freed, and who cannot join again. */
  barred: z.array(z.string()).optional(),
  turnBegan: z.int().optional(),
  /** When the player who is up was nudged. */
  nudged: z.int().optional(),
  rematch: z.string().optional(),
});

export type Seat = Readonly<z.infer<typeof seatSchema>>;
export type Table = Readonly<z.infer<typeof tableSchema>>;

/** Its computers went by their strategies' names. */
const version1 = z.looseObject({
  seats: z.array(
    z.looseObject({
      computer: z
        .string()
        .transform((name) => ({ greedy: 'medium', optimal: 'hard' })[name] ?? name)
        .optional(),
    }),
  ),
});

export const DUE_TABLES = 'due:table';
export const openTablesOf = (user: string): string => `seated:${user}`;

export const isPerson = ({ user }: Seat): boolean => user !== NOBODY;
export const hasLeft = ({ leftAfter }: Seat): boolean => leftAfter !== undefined;
export const isPresent = (seat: Seat): boolean => isPerson(seat) && !hasLeft(seat);

export const expiryOf = ({ changed }: Table): number => changed + TABLE_KEPT_MS;

export const TABLE: Kind<Table> = {
  name: 'table',
  version: 2,
  upgrades: { 1: version1 },
  schema: tableSchema,
  parsed: new QuickLRU({ maxSize: BUSY_TABLES }),
  listings: (table) => [
    // By the day, so that a move need not rewrite the list.
    { list: DUE_TABLES, score: Math.ceil(expiryOf(table) / DAY_MS) * DAY_MS },
    ...table.seats.filter(isPerson).map(({ user }) => about('table', user)),
    ...(table.barred ?? []).map((user) => about('table', user)),
    ...(table.stage === 'over' ? [] : table.seats.filter(isPresent)).map(({ user }) => ({
      list: openTablesOf(user),
      score: 0,
    })),
  ],
};

export const seatOf = ({ seats }: Table, user: string): Seat | undefined =>
  seats.find((seat) => seat.user === user);

/** Whoever opened the table, or the next person if they left. */
export const hostOf = ({ seats }: Table): Seat | undefined => seats.find(isPresent);

export const withSeat = (table: Table, old: Seat, seat: Seat): Table => ({
  ...table,
  seats: table.seats.map((each) => (each === old ? seat : each)),
});

/** In a lobby the seat is given up. In play it stays, and its player has lost. */
export const without = (table: Table, seat: Seat): Table =>
  table.stage === 'lobby'
    ? { ...table, seats: table.seats.filter((each) => each !== seat) }
    : withSeat(table, seat, { ...seat, leftAfter: seat.leftAfter ?? seat.session.moves.length });

export const othersAt = ({ seats }: Table, user: string): string[] =>
  seats.filter((seat) => isPresent(seat) && seat.user !== user).map((seat) => seat.user);

export const isForOnePerson = ({ seats }: Table): boolean => seats.filter(isPerson).length <= 1;
