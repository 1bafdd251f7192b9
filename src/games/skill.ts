import { type Analysis, isPerfect } from './coach.ts';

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

/** The part of an effort that makes the figures worse. */
function onlyWorsening(effort: Effort, overall: Effort): Effort {
  const { games, decisions, perfect, cost } = effort;
  const lessPerfect = perfectShare(effort) < (overall.decisions > 0 ? perfectShare(overall) : 1);
  const costlier = games === 0 || cost > costPerGame(overall);
  return {
    ...NO_EFFORT,
    ...(lessPerfect && { decisions, perfect }),
    ...(costlier && { games, cost }),
  };
}

/** Neither a hint nor quitting without a result can improve the figures, or their trend. */
export function addAnalysis(skill: Skill, analysis: Analysis, assisted: boolean): Skill {
  const { decisions, result, cost } = analysis;
  const whole = plus(NO_EFFORT, {
    games: Number(result !== null),
    decisions: decisions.length,
    perfect: decisions.filter(isPerfect).length,
    cost,
  });
  const effort = assisted || result === null ? onlyWorsening(whole, skill.overall) : whole;
  const recent =
    effort.games > 0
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
  const games = Math.min(recent.length, Math.floor(overall.games / 2));
  if (games === 0) return undefined;
  const lately = recent.slice(-games).reduce((sum, effort) => plus(sum, effort));
  return { games, lately, before: plus(overall, lately, -1) };
}
