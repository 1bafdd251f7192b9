// Leaderboards rank by average grade, which luck does not move and more games do not raise.
import { z } from 'zod';
import { type Day, mondayOf } from '../calendar.ts';
import type { Kind } from '../store/codec.ts';
import type { Slot, Transaction } from '../store/transaction.ts';
import type { Named } from '../ui/names.ts';
import { STANDING_2 } from '../upgrades.ts';
import { about } from './about.ts';

export const PERIODS = ['today', 'week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** What a leaderboard ranks: one game, or something of a mode's own. */
export interface Ranking {
  /** Stored in standings, so it never changes. */
  readonly id: string;
  readonly title: string;
  /** The command that earns a place. */
  readonly command: string;
  /** What one result covers. */
  readonly unit: 'game' | 'day';
  readonly measure: string;
}

const PLACES_SHOWN = 10;

const averageSchema = z.object({
  ranking: z.string(),
  period: z.enum(PERIODS),
  /** The period's first day. */
  since: z.string(),
  sum: z.int(),
  games: z.int().nonnegative(),
  /** The worst assisted grade from before there was an average for it to lower. */
  pendingAssisted: z.int().optional(),
});

const standingSchema = z.object({
  user: z.string(),
  /** The display name, as last seen in this server. */
  name: z.string().optional(),
  server: z.string(),
  averages: z.array(averageSchema),
});

type Average = z.infer<typeof averageSchema>;
type Standing = z.infer<typeof standingSchema>;
type Season = Pick<Average, 'ranking' | 'period' | 'since'>;

const seasonOf = (ranking: string, period: Period, day: Day): Season => ({
  ranking,
  period,
  since: { today: day, week: mondayOf(day), all: '' }[period],
});

const listOf = (server: string, { ranking, period, since }: Season): string =>
  `rank:${server}:${ranking}:${period}:${since}`;

const tenths = ({ sum, games }: Average): number => Math.round((sum * 10) / games);

/** One player's averages in one server: for each ranking, the latest day, the latest week and ever. */
export const STANDING: Kind<Standing> = {
  name: 'standing',
  version: 3,
  schema: standingSchema,
  upgrades: { 2: STANDING_2 },
  listings: ({ user, server, averages }) => [
    about('standing', user),
    ...averages
      .filter(({ games }) => games > 0)
      .map((each) => ({ list: listOf(server, each), score: tenths(each), ranked: true })),
  ],
};

export const openStanding = (
  tx: Transaction,
  server: string,
  user: string,
): Promise<Slot<Standing>> => tx.open(STANDING, server, user);

export interface Credit {
  readonly user: string;
  /** Undefined outside a server, where nothing is ranked. */
  readonly server: string | undefined;
  readonly ranking: string;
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
    return { ...average, pendingAssisted: Math.min(average.pendingAssisted ?? points, points) };
  if (assisted && points * average.games >= average.sum) return average;
  const { pendingAssisted, ...rest } = average;
  const next = { ...rest, sum: rest.sum + points, games: rest.games + games };
  return pendingAssisted === undefined
    ? next
    : credited(next, { points: pendingAssisted, games: 1, assisted: true });
}

function withCredit(averages: Average[], season: Season, credit: Credit): Average[] {
  const kept = averages.find(
    ({ ranking, period }) => ranking === season.ranking && period === season.period,
  );
  if (kept && kept.since > season.since) return averages;
  const current = kept?.since === season.since ? kept : { ...season, sum: 0, games: 0 };
  return [...averages.filter((average) => average !== kept), credited(current, credit)];
}

export async function addCredit(tx: Transaction, credit: Credit): Promise<void> {
  const { user, server, ranking, day } = credit;
  if (server === undefined) return;
  const slot = await openStanding(tx, server, user);
  const averages = PERIODS.reduce(
    (sofar, period) => withCredit(sofar, seasonOf(ranking, period, day), credit),
    slot.value?.averages ?? [],
  );
  slot.set({ ...slot.value, user, server, averages });
}

export interface Place extends Named {
  /** Equal averages share a place. */
  readonly place: number;
  readonly average: number;
  readonly games: number;
}

export interface Query {
  readonly server: string;
  readonly user: string;
  readonly ranking: string;
  readonly period: Period;
  readonly day: Day;
}

export async function readLeaderboard(
  tx: Transaction,
  { server, user, ranking, period, day }: Query,
): Promise<{ top: Place[]; own: Place | undefined }> {
  const list = listOf(server, seasonOf(ranking, period, day));
  const lineOf = (standing: Standing | undefined): Omit<Place, 'place'>[] =>
    (standing?.averages ?? [])
      .filter((each) => each.games > 0 && listOf(server, each) === list)
      .map((each) => ({
        user: standing?.user ?? '',
        name: standing?.name,
        average: tenths(each) / 10,
        games: each.games,
      }));

  const [leaders, asker] = await Promise.all([
    tx.top(STANDING, list, PLACES_SHOWN),
    openStanding(tx, server, user),
  ]);
  const lines = leaders.flatMap(({ value }) => lineOf(value));
  const top = lines.map((line) => ({
    ...line,
    place: 1 + lines.findIndex(({ average }) => average === line.average),
  }));
  const [mine] = lineOf(asker.value);
  const own = mine && {
    ...mine,
    place: 1 + (await tx.countAbove(list, Math.round(mine.average * 10))),
  };
  return { top, own };
}
