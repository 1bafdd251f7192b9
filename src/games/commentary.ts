// Puts a coach's facts into words, for any game.

import type { PlainKey, Say, Under } from '../text/say.ts';
import type { Analysis, Comparison } from './coach.ts';
import { figuresOf, rounded, roundedCost } from './coach.ts';
import type { Game } from './game.ts';
import type { Explanation } from './reason.ts';
import type { Draw } from './turning-point.ts';
import { luckOf, verdictOn } from './verdict.ts';

/** How one game's positions, moves and figures are worded. */
export interface Commentary<State> {
  /** A move in a word or two, as on its button. */
  name(say: Say, state: State, move: string): string;
  /** Why the better of two moves is better. */
  reason(say: Say, state: State, comparison: Comparison): Explanation;
  /** What chance did to this player, and when. */
  luck(say: Say, draw: Draw<State>, name: string): string;
  /** Words the coach's `turnOf`. */
  readonly when: `when.${Under<'when'>}`;
  result(say: Say, result: number): string;
  /** A cost's figure with its unit. */
  cost(say: Say, figure: string): string;
  /** What the review's picture shows. */
  readonly outlook: PlainKey;
  /** For each of the coach's kinds of mistake: the habit, and what to do about it. */
  readonly kinds: Readonly<Record<string, PlainKey>>;
}

export const describeValue = (say: Say, { coach }: Game, value: number): string =>
  say.number(rounded(coach, value), coach.measure.digits);

export const describeCost = (say: Say, { coach, commentary }: Game, cost: number): string =>
  commentary.cost(say, say.number(roundedCost(coach, cost), coach.measure.digits));

export const describeKind = (say: Say, { commentary }: Game, kind: string): string =>
  say(commentary.kinds[kind] ?? 'coach.kind.quit');

/** One plain sentence on skill and luck. */
export function describeVerdict(say: Say, game: Game, analysis: Analysis): string {
  if (!game.hasChoices) return say('verdict.allLuck');
  const verdict = verdictOn(game, analysis);
  return verdict ? say(`verdict.${verdict.skill}`, { luck: verdict.luck }) : say('verdict.quit');
}

/** The result, and how it came from perfect play's mean, luck and mistakes. */
export function describeFigures(say: Say, game: Game, analysis: Analysis): string {
  const { rules, coach, commentary } = game;
  const figures = figuresOf(rules, coach, analysis);
  if (!figures) return say('coach.noResult', { cost: describeCost(say, game, analysis.cost) });
  const { digits, isChance } = coach.measure;
  const mean = say.number(figures.mean, digits);
  if (isChance)
    return `${say('fight.figures', { result: figures.result, mean })}\n${describeVerdict(say, game, analysis)}`;
  const effect = (gain: number): string => say.signed(rules.lowerIsBetter ? -gain : gain, digits);
  return say('review.figures', {
    result: commentary.result(say, figures.result),
    mean,
    kind: luckOf(figures),
    luck: effect(figures.luck),
    cost: figures.cost === 0 ? 'none' : effect(-figures.cost),
  });
}
