// What a move is worth, in three parts: this turn, the upper bonus and the later turns.

import { perfectPlay, type TurnEnding } from '../perfect-play.ts';
import type { RuleSet } from '../rule-sets.ts';
import { type DiceGame, heldBy } from '../rules.ts';
import {
  hasUpperBonus,
  isJoker,
  type Placing,
  placings,
  type Sheet,
  upperBonus,
} from '../scoring.ts';
import { bonusChance, earningsOf } from '../tables.ts';

export interface Prospect {
  /** The dice that the move holds. Undefined if it scores. */
  readonly held: number | undefined;
  readonly endings: readonly TurnEnding[];
  readonly now: number;
  readonly bonusChance: number;
  readonly later: number;
}

/** Undefined for a hold. */
export const scoredBy = ({ held, endings }: Prospect): Placing | undefined =>
  held === undefined ? endings[0]?.placing : undefined;

export const average = (
  endings: readonly TurnEnding[],
  figure: (placing: Placing) => number,
): number => endings.reduce((total, { odds, placing }) => total + odds * figure(placing), 0);

/** Whether the first average is higher by enough to show. Equal ones can differ by a rounding error. */
export const exceeds = (points: number, other: number): boolean => points > other + 0.05;

export const oddsOf = (endings: readonly TurnEnding[]): number => average(endings, () => 1);

/** With a joker's bonus, but not the upper one. */
export const pointsNow = (set: RuleSet, sheet: Sheet, { points, bonus, next }: Placing): number =>
  points + bonus - upperBonus(set, sheet, next);

/** The points to come, but for the upper bonus. */
export const laterOn = (set: RuleSet, sheet: Sheet): number =>
  perfectPlay(set).toCome(sheet) -
  (hasUpperBonus(set, sheet) ? 0 : set.upperBonus * bonusChance(set, sheet));

export function prospectOf(
  set: RuleSet,
  { sheet, dice, rollsLeft }: DiceGame,
  move: string,
): Prospect {
  const held = heldBy(move);
  const endings =
    held === undefined
      ? placings(set, sheet, dice)
          .filter(({ box }) => box === move)
          .map((placing) => ({ isJoker: isJoker(set, sheet, dice), odds: 1, placing }))
      : perfectPlay(set).endings(sheet, dice, held, rollsLeft);
  return {
    held,
    endings,
    now: average(endings, (placing) => pointsNow(set, sheet, placing)),
    bonusChance: average(endings, ({ next }) => bonusChance(set, next)),
    later: average(endings, ({ next }) => laterOn(set, next)),
  };
}

/** About what a box earns after either move has left it open, in whole points, or 0 if none does. */
export function earnsIfOpen(set: RuleSet, one: Prospect, other: Prospect, place: number): number {
  const open = [...one.endings, ...other.endings].filter(({ placing }) => placing.place !== place);
  const earned = average(open, ({ next }) => earningsOf(set, next, place));
  return open.length > 0 ? Math.round(earned / oddsOf(open)) : 0;
}
