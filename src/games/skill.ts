import { type Analysis, isPerfect } from './coach.ts';
import type { Game } from './game.ts';
import { kindOf, mistakesIn } from './ranking.ts';
import { QUIT } from './rules.ts';

const RECENT_GAMES = 20;
/** How many of the latest games a trend sets against the ones before. */
const [FEWEST_LATELY, MOST_LATELY] = [5, 10];
/** A change counts once it is this many standard errors. */
const BEYOND_NOISE = 2;

/** Sums over some games. */
export interface Effort {
  readonly games: number;
  readonly decisions: number;
  /** How many of the decisions were perfect. */
  readonly perfect: number;
  readonly cost: number;
}

export interface Skill {
  readonly overall: Effort;
  readonly recent: readonly Effort[];
  /** What each kind of mistake has cost in all. It may hold kinds that the coach no longer has. */
  readonly byKind?: Readonly<Record<string, number>>;
}

const NO_EFFORT: Effort = { games: 0, decisions: 0, perfect: 0, cost: 0 };
export const NO_SKILL: Skill = { overall: NO_EFFORT, recent: [] };

const plus = (a: Effort, b: Effort, sign = 1): Effort => ({
  games: a.games + sign * b.games,
  decisions: a.decisions + sign * b.decisions,
  perfect: a.perfect + sign * b.perfect,
  cost: Number((a.cost + sign * b.cost).toFixed(4)),
});

export const perfectShare = ({ decisions, perfect }: Effort): number =>
  perfect / Math.max(1, decisions);
export const costPerGame = ({ games, cost }: Effort): number => cost / Math.max(1, games);

const sumOf = (efforts: readonly Effort[]): Effort =>
  efforts.reduce((sum, effort) => plus(sum, effort), NO_EFFORT);

function withWhole({ overall, recent }: Skill, { decisions, cost }: Analysis): Skill {
  const perfect = decisions.filter(isPerfect).length;
  const effort = plus(NO_EFFORT, { games: 1, decisions: decisions.length, perfect, cost });
  return { overall: plus(overall, effort), recent: [...recent, effort].slice(-RECENT_GAMES) };
}

/** A count with kinds that the coach no longer has starts afresh, as the rest would loom too large. */
const costsByKind = ({ commentary }: Game, { byKind = {} }: Skill): NonNullable<Skill['byKind']> =>
  Object.keys(byKind).every((kind) => kind === QUIT || kind in commentary.kinds) ? byKind : {};

/** A game that was ended early adds to the habits, and not to the skill figures. */
export function addAnalysis(skill: Skill, game: Game, analysis: Analysis): Skill {
  if (analysis.decisions.length === 0) return skill;
  const byKind = { ...costsByKind(game, skill) };
  for (const mistake of mistakesIn(analysis)) {
    const kind = kindOf(game, mistake);
    byKind[kind] = Number(((byKind[kind] ?? 0) + mistake.cost).toFixed(4));
  }
  return { ...(analysis.quit ? skill : withWhole(skill, analysis)), byKind };
}

export interface Habit {
  readonly kind: string;
  readonly cost: number;
}

/** Costliest first. */
export const habitsOf = (game: Game, skill: Skill): Habit[] =>
  Object.entries(costsByKind(game, skill))
    .map(([kind, cost]) => ({ kind, cost }))
    .sort((a, b) => b.cost - a.cost);

/** How much one game's cost varies, as a variance. */
function noiseOf({ overall, recent }: Skill): number {
  const mean = costPerGame(sumOf(recent));
  const squares = recent.reduce((sum, each) => sum + (costPerGame(each) - mean) ** 2, 0);
  // The recent games may lack a rare mistake. Equal mistakes at random times would vary this much.
  const perMistake = overall.cost / Math.max(1, overall.decisions - overall.perfect);
  return Math.max(squares / (recent.length - 1), costPerGame(overall) * perMistake);
}

export interface Trend {
  readonly lately: Effort;
  readonly before: Effort;
  readonly direction: 'better' | 'worse' | 'unclear';
}

/** The latest games against all the ones before them. Undefined until there are enough of each. */
export function trendOf(skill: Skill): Trend | undefined {
  const { overall, recent } = skill;
  // Earlier releases added a game that was ended early to the entry before it.
  const joined = sumOf(recent).games - recent.length;
  const latest = Math.min(MOST_LATELY, recent.length, Math.floor((overall.games - joined) / 2));
  if (latest < FEWEST_LATELY) return undefined;
  const lately = sumOf(recent.slice(-latest));
  const before = plus(overall, lately, -1);
  const change = costPerGame(lately) - costPerGame(before);
  const error = Math.sqrt(noiseOf(skill) * (1 / lately.games + 1 / before.games));
  const isClear = Math.abs(change) > BEYOND_NOISE * error;
  return { lately, before, direction: isClear ? (change < 0 ? 'better' : 'worse') : 'unclear' };
}
