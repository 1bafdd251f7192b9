// Exact play, by working back from the full scorecard one turn at a time.

import { DICE, FACES } from './dice.ts';
import {
  averageOverRolls,
  chooseBestHolds,
  EMPTY_HAND,
  FIRST_ROLL,
  HAND_COUNT,
  HANDS,
} from './hands.ts';
import type { RuleSet } from './rule-sets.ts';
import { BONUS_TARGET } from './rule-sets.ts';
import {
  fill,
  isFilled,
  isJoker,
  jokerBonus,
  type Placing,
  packSheet,
  placings,
  pointsByPlace,
  type Sheet,
  takesJokers,
  upperBonus,
} from './scoring.ts';

/** By sheet: the points still to come, on average, at the start of a turn. */
export type Future = Float32Array | Float64Array;

/** The points to come from holding each hand, with one roll left and with two. */
export type Turn = readonly [Float64Array, Float64Array];

const ROLLS = HANDS.map((dice, hand) => ({ dice, hand })).slice(FIRST_ROLL);

type ScoringRolls = readonly { readonly written: number; readonly hands: Int32Array }[];

/** For each box, the rolls that score in it, grouped by their points. */
const rollsScoringIn = (set: RuleSet): ScoringRolls[] =>
  set.boxes.map((_, place) =>
    [...Map.groupBy(ROLLS, ({ dice }) => pointsByPlace(set, dice)[place]!)]
      .filter(([written]) => written > 0)
      .map(([written, rolls]) => ({ written, hands: Int32Array.from(rolls, ({ hand }) => hand) })),
  );

/** Each is made when its first turn is solved, so that no start waits for it. */
const scoringRolls = new Map<RuleSet, readonly ScoringRolls[]>();

export const newTurn = (): Turn => [new Float64Array(HAND_COUNT), new Float64Array(HAND_COUNT)];

export const sheetCount = (set: RuleSet): number => packSheet(set, 2 ** set.boxes.length, false, 0);

/** The jokers that a sheet allows. They depend only on which boxes are filled. */
export type Jokers = readonly { readonly hand: number; readonly allowed: readonly Placing[] }[];

const FIVE_ALIKE_ROLLS = ROLLS.filter(({ dice }) => new Set(dice).size === 1);

export const jokersOn = (set: RuleSet, sheet: Sheet): Jokers =>
  FIVE_ALIKE_ROLLS.filter(({ dice }) => isJoker(set, sheet, dice)).map(({ hand, dice }) => ({
    hand,
    allowed: placings(set, sheet, dice),
  }));

function worthOfWriting(
  set: RuleSet,
  future: Future,
  sheet: Sheet,
  place: number,
  written: number,
): number {
  const next = fill(set, sheet, place, written);
  return written + upperBonus(set, sheet, next) + future[next]!;
}

function chooseBestBoxes(
  set: RuleSet,
  future: Future,
  sheet: Sheet,
  jokers: Jokers,
  worth: Float64Array,
): void {
  // More points in a box are never worse, so the best zero is a floor under every roll.
  let floor = 0;
  for (let place = 0; place < set.boxes.length; place++) {
    if (!isFilled(set, sheet, place))
      floor = Math.max(floor, worthOfWriting(set, future, sheet, place, 0));
  }
  worth.fill(floor, FIRST_ROLL);

  if (!scoringRolls.has(set)) scoringRolls.set(set, rollsScoringIn(set));
  const byPlace = scoringRolls.get(set)!;
  for (let place = 0; place < set.boxes.length; place++) {
    if (isFilled(set, sheet, place)) continue;
    for (const { written, hands } of byPlace[place]!) {
      const here = worthOfWriting(set, future, sheet, place, written);
      if (here <= floor) continue;
      for (let at = 0; at < hands.length; at++) {
        const hand = hands[at]!;
        worth[hand] = Math.max(worth[hand]!, here);
      }
    }
  }

  for (const { hand, allowed } of jokers) {
    let best = 0;
    for (const { place, points: written } of allowed) {
      best = Math.max(best, worthOfWriting(set, future, sheet, place, written));
    }
    worth[hand] = best + jokerBonus(set, sheet);
  }
}

export function solveTurn(
  set: RuleSet,
  future: Future,
  sheet: Sheet,
  jokers: Jokers,
  [oneLeft, twoLeft]: Turn,
): void {
  chooseBestBoxes(set, future, sheet, jokers, oneLeft);
  averageOverRolls(oneLeft);
  chooseBestHolds(oneLeft, twoLeft);
  averageOverRolls(twoLeft);
}

/** The subtotals that these upper boxes can add up to, short of the bonus. */
function reachableSubtotals(filled: number): number[] {
  let sums = [0];
  for (let face = 1; face <= FACES; face++) {
    if (!(filled & (1 << (face - 1)))) continue;
    const scores = Array.from({ length: DICE + 1 }, (_, alike) => alike * face);
    sums = [...new Set(sums.flatMap((sum) => scores.map((score) => sum + score)))];
  }
  return sums.filter((sum) => sum < BONUS_TARGET);
}

/** Subtotals that cannot reach the bonus any more have the same future as one that has. */
function subtotalsToSolve(filled: number): { live: number[]; settled: number[] } {
  let room = 0;
  for (let face = 1; face <= FACES; face++) if (!(filled & (1 << (face - 1)))) room += DICE * face;
  const sums = reachableSubtotals(filled);
  return {
    live: sums.filter((sum) => sum + room >= BONUS_TARGET),
    settled: sums.filter((sum) => sum + room < BONUS_TARGET),
  };
}

export function solve(set: RuleSet): Float64Array {
  const future = new Float64Array(sheetCount(set));
  const turn = newTurn();
  const start = new Float64Array(HAND_COUNT);
  const subtotals = Array.from({ length: 2 ** FACES }, (_, upper) =>
    set.upperBonus > 0 ? subtotalsToSolve(upper) : { live: [], settled: [] },
  );

  const reached = set.upperBonus > 0 ? BONUS_TARGET : 0;

  function worthOf(sheet: Sheet, jokers: Jokers): number {
    solveTurn(set, future, sheet, jokers, turn);
    chooseBestHolds(turn[1], start);
    averageOverRolls(start);
    return start[EMPTY_HAND]!;
  }

  for (let filled = 2 ** set.boxes.length - 2; filled >= 0; filled--) {
    const plain = packSheet(set, filled, false, 0);
    const jokers = jokersOn(set, plain);
    const { live, settled } = subtotals[filled % 2 ** FACES]!;
    for (const fifty of takesJokers(set, plain) ? [false, true] : [false]) {
      const at = (subtotal: number): Sheet => packSheet(set, filled, fifty, subtotal);
      const noBonusToCome = worthOf(at(reached), jokers);
      for (const subtotal of [reached, ...settled]) future[at(subtotal)] = noBonusToCome;
      for (const subtotal of live) future[at(subtotal)] = worthOf(at(subtotal), jokers);
    }
  }
  return future;
}
