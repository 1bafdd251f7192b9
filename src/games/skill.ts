import { type Analysis, isPerfect } from './coach.ts';

export const RECENT_GAMES = 10;

/** Sums over some games. A tuple, because ten of them ride along with every save. */
export type Effort = readonly [games: number, decisions: number, perfect: number, cost: number];

export interface Skill {
  readonly overall: Effort;
  readonly recent: readonly Effort[];
}

const NO_EFFORT: Effort = [0, 0, 0, 0];
export const NO_SKILL: Skill = { overall: NO_EFFORT, recent: [] };

const plus = (a: Effort, b: Effort, sign = 1): Effort => [
  a[0] + sign * b[0],
  a[1] + sign * b[1],
  a[2] + sign * b[2],
  Number((a[3] + sign * b[3]).toFixed(4)),
];

export const perfectShare = ([, decisions, perfect]: Effort): number => perfect / decisions;
export const costPerGame = ([games, , , cost]: Effort): number => cost / Math.max(1, games);

export function addAnalysis(skill: Skill, analysis: Analysis, assisted: boolean): Skill {
  const { decisions, result, cost } = analysis;
  // A game with no result adds its costs but not a game, so quitting cannot lower the average.
  const games = result === null ? 0 : 1;
  const effort = plus(NO_EFFORT, [
    games,
    decisions.length,
    decisions.filter(isPerfect).length,
    cost,
  ]);
  if (assisted && !(costPerGame(effort) > costPerGame(skill.overall))) return skill;
  return {
    overall: plus(skill.overall, effort),
    recent: [...skill.recent, effort].slice(-RECENT_GAMES),
  };
}

/** The latest games and the ones before them. Undefined until there are some of each. */
export function trendOf({
  overall,
  recent,
}: Skill): { games: number; lately: Effort; before: Effort } | undefined {
  const games = Math.min(recent.length, Math.floor(overall[0] / 2));
  if (games === 0) return undefined;
  const lately = recent.slice(-games).reduce((sum, effort) => plus(sum, effort));
  return { games, lately, before: plus(overall, lately, -1) };
}
