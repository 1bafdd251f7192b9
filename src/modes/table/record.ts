import QuickLRU from 'quick-lru';
import { z } from 'zod';
import { DAY_MS, HOUR_MS } from '../../base/calendar.ts';
import { MOST_SIDE_BY_SIDE } from '../../games/game.ts';
import { RULE_SET_NAMES } from '../../games/yahtzee/rule-sets.ts';
import { about } from '../../players/about.ts';
import { sessionSchema } from '../../players/session.ts';
import type { Kind } from '../../store/codec.ts';
import { NOBODY } from '../../ui/names.ts';
import { SEATED_COMPUTERS } from './computers.ts';

export const MOST_SEATS = MOST_SIDE_BY_SIDE;
export const MOST_OPEN_TABLES = 5;
/** Someone who has pressed nothing at the table for this long is called to their turn. */
export const AWAY_AFTER_MS = 120_000;
/** After this long without a change, a table expires. */
export const TABLE_KEPT_MS = 7 * DAY_MS;
const BUSY_TABLES = 100;

const seatSchema = z.object({
  /** `NOBODY` for a computer too. */
  user: z.string(),
  name: z.string().optional(),
  /** As of its player's last click there. */
  locale: z.string().optional(),
  computer: z.enum(SEATED_COMPUTERS).optional(),
  /** The dice that a computer kept in its last turn, for the board to show. */
  kept: z.array(z.string()).optional(),
  /** When its player last changed something at the table. */
  pressed: z.int().optional(),
  /** How many turns running were played for its player. */
  missed: z.int().optional(),
  /** How many moves the seat had made when its player left. */
  leftAfter: z.int().optional(),
  /** Its game has been filed and counted. */
  isSettled: z.boolean().optional(),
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
  /** Whether they have been called to this turn. */
  wasCalled: z.boolean().optional(),
  /** The messages that called them, which are removed once they have answered. */
  calls: z.array(z.string()).optional(),
  /** The message that was live before this one, and now links to it. */
  stub: z.string().optional(),
  /** Whether Tavern could post in its channel at the last click there. */
  mayPost: z.boolean().optional(),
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

/** It counted every seat when the table ended, and none before. */
const version2 = z
  .looseObject({ stage: z.string(), seats: z.array(z.looseObject({})) })
  .transform((old) => ({
    ...old,
    seats: old.seats.map((seat) => ({ ...seat, isSettled: old.stage === 'over' })),
  }));

export const DUE_CALLS = 'due:call';
export const DUE_TABLES = 'due:table';
export const openTablesOf = (user: string): string => `seated:${user}`;

export const isPerson = ({ user }: Seat): boolean => user !== NOBODY;
export const hasLeft = ({ leftAfter }: Seat): boolean => leftAfter !== undefined;
export const isPresent = (seat: Seat): boolean => isPerson(seat) && !hasLeft(seat);

export const expiryOf = ({ changed }: Table): number => changed + TABLE_KEPT_MS;

/** Nobody waits for someone who plays against computers alone. */
const mayCall = ({ stage, seats, wasCalled, mayPost }: Table): boolean =>
  stage === 'playing' && mayPost === true && !wasCalled && seats.filter(isPresent).length > 1;

export const TABLE: Kind<Table> = {
  name: 'table',
  version: 3,
  upgrades: { 1: version1.transform((old) => version2.parse(old)), 2: version2 },
  schema: tableSchema,
  parsed: new QuickLRU({ maxSize: BUSY_TABLES }),
  listings: (table) => [
    // By the hour, so that a move need not rewrite the list.
    { list: DUE_TABLES, score: Math.ceil(expiryOf(table) / HOUR_MS) * HOUR_MS },
    ...(mayCall(table) ? [{ list: DUE_CALLS, score: table.changed + AWAY_AFTER_MS }] : []),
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

export const othersAt = ({ seats }: Table, user: string): Seat[] =>
  seats.filter((seat) => isPresent(seat) && seat.user !== user);

export const isForOnePerson = ({ seats }: Table): boolean => seats.filter(isPerson).length <= 1;
