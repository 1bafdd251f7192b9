import { type Analysis, isPerfect } from './coach.ts';
import type { Game } from './game.ts';
import { kindOf, mistakesIn } from './teaching.ts';

const RECENT_GAMES = 10;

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
  /** What each kind of decision has cost in all. */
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

/** Counts the decisions that a review shows. A game without any is left out. */
export function addAnalysis(skill: Skill, game: Game, analysis: Analysis): Skill {
  const { decisions, cost } = analysis;
  if (decisions.length === 0) return skill;
  const perfect = decisions.filter(isPerfect).length;
  const effort = plus(NO_EFFORT, { games: 1, decisions: decisions.length, perfect, cost });
  const byKind = { ...skill.byKind };
  for (const mistake of mistakesIn(analysis)) {
    const kind = kindOf(game, mistake);
    byKind[kind] = Number(((byKind[kind] ?? 0) + mistake.cost).toFixed(4));
  }
  return {
    byKind,
    overall: plus(skill.overall, effort),
    recent: [...skill.recent, effort].slice(-RECENT_GAMES),
  };
}

/** The latest games and the ones before them. Undefined until there are some of each. */
export function trendOf({
  overall,
  recent,
}: Skill): { games: number; lately: Effort; before: Effort } | undefined {
  const games = Math.min(recent.length, Math.floor(overall.games / 2));
  if (games === 0) return undefined;
  const lately = recent.slice(-games).reduce((sum, effort) => plus(sum, effort));
  return { games, lately, before: plus(overall, lately, -1) };
}
