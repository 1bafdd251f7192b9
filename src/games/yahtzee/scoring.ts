// Where dice may be written, and what that does to the scorecard.

import type { Dice } from './dice.ts';
import { FACES, faceCounts } from './dice.ts';
import type { Box, RuleSet } from './rule-sets.ts';
import { BONUS_TARGET, byRuleSet, JOKER_BONUS } from './rule-sets.ts';

export type Scores = Readonly<Partial<Record<Box, number>>>;

/**
 * All that matters about a scorecard for the turns to come, as one integer. From the lowest bit:
 * the upper subtotal up to 63 if there is a bonus, 50 in `5-of-a-kind` if there are jokers, and a
 * bit per filled box. It indexes the solver's table.
 */
export type Sheet = number;

export const EMPTY_SHEET: Sheet = 0;
const SUBTOTAL_BITS = 6;

const fiftyBit = ({ upperBonus }: RuleSet): number => (upperBonus > 0 ? SUBTOTAL_BITS : 0);
const firstBoxBit = (set: RuleSet): number => fiftyBit(set) + (set.hasJokers ? 1 : 0);

export const packSheet = (set: RuleSet, filled: number, fifty: boolean, subtotal: number): Sheet =>
  (filled << firstBoxBit(set)) | (Number(fifty) << fiftyBit(set)) | subtotal;

export const isFilled = (set: RuleSet, sheet: Sheet, place: number): boolean =>
  ((sheet >> (firstBoxBit(set) + place)) & 1) === 1;

export const subtotalOf = (set: RuleSet, sheet: Sheet): number =>
  sheet & ((1 << fiftyBit(set)) - 1);

export const hasUpperBonus = (set: RuleSet, sheet: Sheet): boolean =>
  subtotalOf(set, sheet) === BONUS_TARGET;

export const takesJokers = (set: RuleSet, sheet: Sheet): boolean =>
  set.hasJokers && isFilled(set, sheet, set.boxes.indexOf('5-of-a-kind'));

export const isJoker = (set: RuleSet, sheet: Sheet, dice: Dice): boolean =>
  dice.every((face) => face === dice[0]) && takesJokers(set, sheet);

export function fill(set: RuleSet, sheet: Sheet, place: number, written: number): Sheet {
  const next = sheet | (1 << (firstBoxBit(set) + place));
  if (place < FACES)
    return set.upperBonus > 0
      ? next + Math.min(written, BONUS_TARGET - subtotalOf(set, sheet))
      : next;
  const isFifty = set.hasJokers && written > 0 && set.boxes[place] === '5-of-a-kind';
  return isFifty ? next | (1 << fiftyBit(set)) : next;
}

export const upperBonus = (set: RuleSet, sheet: Sheet, next: Sheet): number =>
  hasUpperBonus(set, next) && !hasUpperBonus(set, sheet) ? set.upperBonus : 0;

/** What a joker would earn. */
export const jokerBonus = (set: RuleSet, sheet: Sheet): number =>
  set.hasJokers && (sheet >> fiftyBit(set)) & 1 ? JOKER_BONUS : 0;

export const sheetOf = (set: RuleSet, scores: Scores): Sheet =>
  set.boxes.reduce((sheet, box, place) => {
    const written = scores[box];
    return written === undefined ? sheet : fill(set, sheet, place, written);
  }, EMPTY_SHEET);

export interface Placing {
  readonly box: Box;
  readonly place: number;
  readonly points: number;
  /** Upper and joker bonuses that writing here would earn besides. */
  readonly bonus: number;
  readonly next: Sheet;
}

const pointsByHand = byRuleSet(() => new Map<number, readonly number[]>());

/** The points in each box, without a joker. There are only 252 rolls, so each is worked out once. */
export function pointsByPlace(set: RuleSet, dice: Dice): readonly number[] {
  const [rows, hand] = [pointsByHand[set.name], faceCounts(dice)];
  const known = rows.get(hand);
  if (known) return known;
  const row = set.scorers.map((score) => score(dice, false));
  rows.set(hand, row);
  return row;
}

/** Where the dice may be written, and for how much. */
export function placings(set: RuleSet, sheet: Sheet, dice: Dice): Placing[] {
  const joker = isJoker(set, sheet, dice);
  const open: Placing[] = [];
  const points = joker ? set.scorers.map((score) => score(dice, true)) : pointsByPlace(set, dice);
  let place = -1;
  for (const box of set.boxes) {
    if (isFilled(set, sheet, ++place)) continue;
    const written = points[place] ?? 0;
    const next = fill(set, sheet, place, written);
    const bonus = upperBonus(set, sheet, next) + (joker ? jokerBonus(set, sheet) : 0);
    open.push({ box, place, points: written, bonus, next });
  }
  if (!joker) return open;

  const ownFace = open.filter(({ place }) => place + 1 === dice[0]);
  const lower = open.filter(({ place }) => place >= FACES);
  return [ownFace, lower].find((allowed) => allowed.length > 0) ?? open;
}
