import { type Analysis, isPerfect } from './coach.ts';

const RECENT_GAMES = 10;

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

export const perfectShare = ([, decisions, perfect]: Effort): number =>
  perfect / Math.max(1, decisions);
export const costPerGame = ([games, , , cost]: Effort): number => cost / Math.max(1, games);

/** The part of an effort that makes the figures worse. */
function onlyWorsening(effort: Effort, overall: Effort): Effort {
  const [games, decisions, perfect, cost] = effort;
  const share = Number(perfectShare(effort) < (overall[1] > 0 ? perfectShare(overall) : 1));
  const costly = Number(games === 0 || cost > costPerGame(overall));
  return [games * costly, decisions * share, perfect * share, cost * costly];
}

/** Neither a hint nor quitting without a result can improve the figures, or their trend. */
export function addAnalysis(skill: Skill, analysis: Analysis, assisted: boolean): Skill {
  const { decisions, result, cost } = analysis;
  const whole = plus(NO_EFFORT, [
    Number(result !== null),
    decisions.length,
    decisions.filter(isPerfect).length,
    cost,
  ]);
  const effort = assisted || result === null ? onlyWorsening(whole, skill.overall) : whole;
  const recent =
    effort[0] > 0
      ? [...skill.recent, effort].slice(-RECENT_GAMES)
      : skill.recent.map((each, at) =>
          at === skill.recent.length - 1 ? plus(each, effort) : each,
        );
  return { overall: plus(skill.overall, effort), recent };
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
