// What a move is worth, in three exact parts: this turn, the upper bonus and the later turns.
import type { Dice } from '../dice.ts';
import type { TurnEnding } from '../perfect-play.ts';
import { perfectPlay } from '../perfect-play.ts';
import type { RuleSet } from '../rule-sets.ts';
import type { DiceGame } from '../rules.ts';
import { heldBy, heldDice } from '../rules.ts';
import type { Placing, Sheet } from '../scoring.ts';
import { hasUpperBonus, placings, upperBonus } from '../scoring.ts';
import { bonusChance } from '../tables.ts';

export interface Prospect {
  /** The dice that the move keeps. Undefined if it scores. */
  readonly kept: Dice | undefined;
  /** Where it scores. Undefined if it rolls. */
  readonly scored: Placing | undefined;
  readonly endings: readonly TurnEnding[];
  readonly now: number;
  readonly bonusChance: number;
  readonly later: number;
}

export const average = (
  endings: readonly TurnEnding[],
  figure: (ending: TurnEnding) => number,
): number => endings.reduce((total, ending) => total + ending.odds * figure(ending), 0);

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
  const scored = placings(set, sheet, dice).find(({ box }) => box === move);
  const endings = scored
    ? [{ odds: 1, dice, placing: scored }]
    : perfectPlay(set).endings(sheet, dice, held ?? 0, rollsLeft);
  return {
    kept: held === undefined ? undefined : heldDice(dice, held).toSorted(),
    scored,
    endings,
    // With a joker's bonus, but not the upper one.
    now: average(
      endings,
      ({ placing: { points, bonus, next } }) => points + bonus - upperBonus(set, sheet, next),
    ),
    bonusChance: average(endings, ({ placing }) => bonusChance(set, placing.next)),
    later: average(endings, ({ placing }) => laterOn(set, placing.next)),
  };
}
