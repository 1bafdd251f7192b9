// Leaderboards rank by average grade, which luck does not move and more games do not raise.
import { z } from 'zod';
import { type Day, mondayOf } from '../calendar.ts';
import type { Kind } from '../store/codec.ts';
import type { Transaction } from '../store/transaction.ts';
import { about } from './about.ts';

export const PERIODS = ['today', 'week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** The board of the daily. Every other board has its game's id. */
export const DAILY_BOARD = 'daily';
const PLACES_SHOWN = 10;

const averageSchema = z.object({
  board: z.string(),
  period: z.enum(PERIODS),
  /** The period's first day. */
  since: z.string(),
  sum: z.int(),
  games: z.int().nonnegative(),
  /** The worst assisted grade from before there was an average for it to lower. */
  held: z.int().optional(),
});

const standingSchema = z.object({
  user: z.string(),
  server: z.string(),
  averages: z.array(averageSchema),
});

type Average = z.infer<typeof averageSchema>;
type Standing = z.infer<typeof standingSchema>;
type Table = Pick<Average, 'board' | 'period' | 'since'>;

const tableOf = (board: string, period: Period, day: Day): Table => ({
  board,
  period,
  since: { today: day, week: mondayOf(day), all: '' }[period],
});

const listOf = (server: string, { board, period, since }: Table): string =>
  `rank:${server}:${board}:${period}:${since}`;

const tenths = ({ sum, games }: Average): number => Math.round((sum * 10) / games);

/** One player's averages in one server: for each board, the latest day, the latest week and ever. */
export const STANDING: Kind<Standing> = {
  name: 'standing',
  version: 2,
  schema: standingSchema,
  listings: ({ user, server, averages }) => [
    about('standing', user),
    ...averages
      .filter(({ games }) => games > 0)
      .map((each) => ({ list: listOf(server, each), score: tenths(each), ranked: true })),
  ],
};

export interface Credit {
  readonly user: string;
  /** Undefined outside a server, where nothing is ranked. */
  readonly server: string | undefined;
  readonly board: string;
  readonly day: Day;
  readonly points: number;
  /** 0 adds points to a game that was counted when it began. */
  readonly games: 0 | 1;
  /** An assisted result counts only where it lowers the average. */
  readonly assisted?: boolean;
}

function credited(
  average: Average,
  { points, games, assisted }: Pick<Credit, 'points' | 'games' | 'assisted'>,
): Average {
  if (assisted && average.games === 0)
    return { ...average, held: Math.min(average.held ?? points, points) };
  if (assisted && points * average.games >= average.sum) return average;
  const { held, ...rest } = average;
  const next = { ...rest, sum: rest.sum + points, games: rest.games + games };
  return held === undefined ? next : credited(next, { points: held, games: 1, assisted: true });
}

function withCredit(averages: Average[], table: Table, credit: Credit): Average[] {
  const kept = averages.find(
    ({ board, period }) => board === table.board && period === table.period,
  );
  if (kept && kept.since > table.since) return averages;
  const current = kept?.since === table.since ? kept : { ...table, sum: 0, games: 0 };
  return [...averages.filter((average) => average !== kept), credited(current, credit)];
}

export async function addCredit(tx: Transaction, credit: Credit): Promise<void> {
  const { user, server, board, day } = credit;
  if (server === undefined) return;
  const slot = await tx.open(STANDING, server, user);
  const averages = PERIODS.reduce(
    (sofar, period) => withCredit(sofar, tableOf(board, period, day), credit),
    slot.value?.averages ?? [],
  );
  slot.set({ user, server, averages });
}

export interface Place {
  /** Equal averages share a place. */
  readonly place: number;
  readonly user: string;
  readonly average: number;
  readonly games: number;
}

export interface Query {
  readonly server: string;
  readonly user: string;
  readonly board: string;
  readonly period: Period;
  readonly day: Day;
}

export async function readLeaderboard(
  tx: Transaction,
  { server, user, board, period, day }: Query,
): Promise<{ top: Place[]; own: Place | undefined }> {
  const list = listOf(server, tableOf(board, period, day));
  const lineOf = (standing: Standing | undefined): Omit<Place, 'place'>[] =>
    (standing?.averages ?? [])
      .filter((each) => each.games > 0 && listOf(server, each) === list)
      .map((each) => ({
        user: standing?.user ?? '',
        average: tenths(each) / 10,
        games: each.games,
      }));

  const lines = (await tx.top(STANDING, list, PLACES_SHOWN)).flatMap(({ value }) => lineOf(value));
  const top = lines.map((line) => ({
    ...line,
    place: 1 + lines.findIndex(({ average }) => average === line.average),
  }));
  const [mine] = lineOf((await tx.open(STANDING, server, user)).value);
  const own = mine && {
    ...mine,
    place: 1 + (await tx.countAbove(list, Math.round(mine.average * 10))),
  };
  return { top, own };
}
