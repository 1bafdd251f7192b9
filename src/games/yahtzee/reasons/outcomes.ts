// The ways in which a move's turn can end: with points in a box, a joker's bonus, or a zero.

import type { TurnEnding } from '../perfect-play.ts';
import type { Box, RuleSet } from '../rule-sets.ts';
import type { Sheet } from '../scoring.ts';
import { average, oddsOf, pointsNow } from './prospects.ts';

export interface Outcome {
  readonly kind: Box | 'jokerBonus' | 'zero';
  readonly odds: number;
  /** On average, when it comes. */
  readonly points: number;
  readonly varies: boolean;
  /** It comes only with five alike, which may go in a box that they do not fit. */
  readonly isJoker: boolean;
}

export const earnedBy = ({ odds, points }: Outcome): number => odds * points;

/** Of the endings that score more than `floor`, from the outcome that earns most. */
export function outcomesOf(
  set: RuleSet,
  sheet: Sheet,
  endings: readonly TurnEnding[],
  floor: number,
): Outcome[] {
  const pointsOf = ({ placing }: TurnEnding): number => pointsNow(set, sheet, placing);
  const kindOf = (ending: TurnEnding): Outcome['kind'] => {
    if (pointsOf(ending) > ending.placing.points) return 'jokerBonus';
    return ending.placing.points > 0 ? ending.placing.box : 'zero';
  };
  return [
    ...Map.groupBy(
      endings.filter((ending) => pointsOf(ending) > floor),
      kindOf,
    ),
  ]
    .map(([kind, ways]) => ({
      kind,
      odds: oddsOf(ways),
      points: average(ways, (placing) => pointsNow(set, sheet, placing)) / oddsOf(ways),
      varies: new Set(ways.map(pointsOf)).size > 1,
      isJoker: ways.every(({ isJoker }) => isJoker),
    }))
    .sort((a, b) => earnedBy(b) - earnedBy(a));
}
