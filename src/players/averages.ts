// How results add up to a place on a leaderboard. It knows nothing of storage.
import { z } from 'zod';
import { addDays, type Day, mondayOf } from '../base/calendar.ts';

const SPANS = ['day', 'week', 'all'] as const;
export type Span = (typeof SPANS)[number];

export const PERIODS = ['today', 'yesterday', 'week', 'last-week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** The present day or week, the one before, and one more for a recap that comes late. */
const SEASONS_KEPT = 3;

/** How many results it takes to get a place, by what one result covers. */
const NEEDED = { game: { day: 3, week: 5, all: 10 }, day: { day: 1, week: 1, all: 7 } } as const;

export const averageSchema = z.object({
  ranking: z.string(),
  unit: z.enum(['game', 'day']),
  span: z.enum(SPANS),
  /** The span's first day. */
  since: z.string(),
  sum: z.int(),
  games: z.int().nonnegative(),
  /** Hinted games can only lower an average. Until there is one, the worst of them waits here. */
  pendingAssisted: z.int().optional(),
});

export type Average = z.infer<typeof averageSchema>;
/** One leaderboard: a ranking over one day, one week or all time. */
export type Season = Pick<Average, 'ranking' | 'unit' | 'span' | 'since'>;

/** What a leaderboard ranks: one game, or something of a mode's own. */
export interface Ranking {
  /** Stored in standings, so it never changes. */
  readonly id: string;
  /** What one result covers. */
  readonly unit: Average['unit'];
  /** The spans that it has leaderboards for, if not all. */
  readonly spans?: readonly Span[];
}

/** A game is worth 1 point to its winner. The points add up, and one game earns a place. */
export const TABLE_WINS = { id: 'table', unit: 'game' } as const satisfies Ranking;

export const isOfWins = ({ ranking }: Season): boolean => ranking === TABLE_WINS.id;

const seasonOn = ({ id, unit }: Ranking, span: Span, day: Day): Season => ({
  ranking: id,
  unit,
  span,
  since: { day, week: mondayOf(day), all: '' }[span],
});

const LOOKING_BACK: Record<Period, [Span, days: number]> = {
  today: ['day', 0],
  yesterday: ['day', 1],
  week: ['week', 0],
  'last-week': ['week', 7],
  all: ['all', 0],
};

export function seasonOf(ranking: Ranking, period: Period, today: Day): Season {
  const [span, days] = LOOKING_BACK[period];
  return seasonOn(ranking, span, addDays(today, -days));
}

export const neededFor = (season: Season): number =>
  isOfWins(season) ? 1 : NEEDED[season.unit][season.span];

/** Days add up within a week, so that turning up counts. */
export const isSummed = (season: Season): boolean =>
  isOfWins(season) || (season.unit === 'day' && season.span !== 'all');

export const tenthsOf = (average: Average): number =>
  Math.round((average.sum * 10) / (isSummed(average) ? 1 : average.games));

export interface Result {
  readonly ranking: Ranking;
  readonly day: Day;
  readonly points: number;
  /** 0 adds points to a game that was counted when it began. */
  readonly games: 0 | 1;
  /** An assisted result counts only where it lowers the average. */
  readonly assisted?: boolean;
}

function credited(
  average: Average,
  { points, games, assisted }: Pick<Result, 'points' | 'games' | 'assisted'>,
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

/**
 * The seasons kept are the nearest to today, so the order in which results come makes no difference.
 * Those after today, which a wrong clock made, are counted apart and so displace no real one.
 */
function withSeason(averages: Average[], season: Season, result: Result, today: Day): Average[] {
  const isAlike = ({ ranking, span }: Average): boolean =>
    ranking === season.ranking && span === season.span;
  const alike = averages.filter(isAlike);
  const current = alike.find(({ since }) => since === season.since) ?? {
    ...season,
    sum: 0,
    games: 0,
  };
  const byDate = [...alike.filter((each) => each !== current), credited(current, result)].sort(
    (a, b) => (a.since < b.since ? -1 : 1),
  );
  return [
    ...averages.filter((each) => !isAlike(each)),
    ...byDate.filter(({ since }) => since <= today).slice(-SEASONS_KEPT),
    ...byDate.filter(({ since }) => since > today).slice(0, SEASONS_KEPT),
  ];
}

export const withResult = (averages: Average[], result: Result, today: Day): Average[] =>
  (result.ranking.spans ?? SPANS).reduce(
    (sofar, span) => withSeason(sofar, seasonOn(result.ranking, span, result.day), result, today),
    averages,
  );
