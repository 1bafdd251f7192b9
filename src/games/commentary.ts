// Puts a coach's facts into words, for any game.

import type { PlainKey, Say } from '../text/say.ts';
import type { Analysis, Comparison, Decision, Figures, Measure } from './coach.ts';
import { figuresOf, isSlight, rounded, roundedCost } from './coach.ts';
import type { Game } from './game.ts';
import { QUIT } from './rules.ts';
import { verdictOn } from './verdict.ts';

/** How one game's positions, moves and figures are worded. */
export interface Commentary<State> {
  position(say: Say, state: State): string;
  move(say: Say, state: State, move: string): string;
  /** A move in a word or two, as on its button. */
  name(say: Say, state: State, move: string): string;
  /** Why the better of two different moves is better, a line for each fact. */
  reason(say: Say, state: State, comparison: Comparison): string[];
  /** Opens a reason. */
  readonly better: `${'dice' | 'fight' | 'hilo' | 'tolls'}.better`;
  result(say: Say, result: number): string;
  /** How the result came from perfect play's mean, luck and mistakes. */
  figures(say: Say, figures: Figures): string;
  /** What perfect play gets with the same luck. */
  perfect(say: Say, result: number): string;
  /** A cost's figure with its unit. */
  cost(say: Say, figure: string): string;
  /** What the review's picture shows. */
  readonly outlook: PlainKey;
  /** For each of the coach's kinds of mistake: the habit, and what to do about it. */
  readonly kinds: Readonly<Record<string, PlainKey>>;
}

export const describeValue = (say: Say, { coach }: Game, value: number): string =>
  say.number(rounded(coach, value), coach.measure.digits);

const costFigure = (say: Say, { coach }: Game, cost: number): string =>
  say.number(roundedCost(coach, cost), coach.measure.digits);

export const describeCost = (say: Say, game: Game, cost: number): string =>
  game.commentary.cost(say, costFigure(say, game, cost));

export const describeKind = (say: Say, { commentary }: Game, kind: string): string =>
  say(commentary.kinds[kind] ?? 'coach.kind.quit');

/** One plain sentence on skill and luck. */
export function describeVerdict(say: Say, game: Game, analysis: Analysis): string {
  if (!game.hasChoices) return say('verdict.allLuck');
  const verdict = verdictOn(game, analysis);
  return verdict ? say(`verdict.${verdict.skill}`, { luck: verdict.luck }) : say('verdict.quit');
}

export function describeFigures(say: Say, game: Game, analysis: Analysis): string {
  const figures = figuresOf(game.rules, game.coach, analysis);
  if (figures) return game.commentary.figures(say, figures);
  return say('coach.noResult', { cost: describeCost(say, game, analysis.cost) });
}

/** The slots of a sentence that gives a game's figures. */
export const figureSlots = (
  say: Say,
  { digits }: Measure,
  { result, mean, luck, cost }: Figures,
): Record<'mean' | 'side' | 'luck' | 'cost', string> & { result: number } => ({
  result,
  mean: say.number(mean, digits),
  side: luck < 0 ? 'bad' : 'good',
  luck: say.number(Math.abs(luck), digits),
  cost: cost === 0 ? 'none' : say.number(cost, digits),
});

/** A line of a reason: what the better move gains or loses, and why. */
export const partLine = (say: Say, { digits }: Measure, gain: number, why: string): string =>
  say('coach.part', { gain: say.signed(gain, digits), why });

/** It would be rounded to 0% or 100%, though it is neither. */
const isNearAnEnd = (share: number): boolean => {
  const distance = Math.min(share, 1 - share);
  return distance >= 0.0005 && distance <= 0.005;
};

/** Two chances, with a decimal if they would otherwise look the same, certain or impossible. */
export function twoChances(
  say: Say,
  best: number,
  other: number,
): Record<'best' | 'other', string> {
  const isClose = say.percent(best) === say.percent(other) || [best, other].some(isNearAnEnd);
  const shown = (share: number): string =>
    isClose ? say('figure.percent', { percent: say.number(share * 100, 1) }) : say.percent(share);
  return { best: shown(best), other: shown(other) };
}

/** Why the best move is best, beside the one played. */
export function describeReason(say: Say, game: Game, decision: Omit<Decision, 'index'>): string {
  const { state, cost } = decision;
  const best = game.commentary.name(say, state, decision.best);
  if (decision.played === decision.best) return say('coach.only', { best });
  if (decision.played === QUIT) return say('coach.quit', { cost: describeCost(say, game, cost) });
  const other = game.commentary.name(say, state, decision.played);
  const [lead, ...rest] = game.commentary.reason(say, state, decision);
  const isClose = cost > 0 && isSlight(game.coach, cost);
  // All but the main point is set small.
  const asides = [...rest, ...(isClose ? [say('coach.close')] : [])].map((line) => `-# ${line}`);
  return [
    cost === 0
      ? say('coach.equal', { best, other })
      : say(game.commentary.better, { best, other, cost: costFigure(say, game, cost) }),
    ...(lead ? [lead] : []),
    ...asides,
  ].join('\n');
}
