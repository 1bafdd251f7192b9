// Two moves leave different boxes open, which is why their later turns differ.

import { FACES } from '../dice.ts';
import type { Box, RuleSet } from '../rule-sets.ts';
import { isFilled, jokerBonus, type Sheet } from '../scoring.ts';
import { average, earnsIfOpen, laterOn, oddsOf, type Prospect } from './prospects.ts';

/** A box is named only if one move uses it this much more often. */
const CLEARLY_MORE_OFTEN = 0.02;
/** A power of a swap's odds, since a usual swap is a better example than a rare and dear one. */
const FAVOURS_USUAL = 1.5;
const OFTEN_ZERO = 0.3;
/** A box that earns no more than this is a place for a roll that fits nowhere. */
const CHEAP = 8;
const FEW_BOXES = 5;
const HARD_BOXES: readonly Box[] = [
  '4-of-a-kind',
  'full-house',
  'small-straight',
  'large-straight',
];
/** Nearly any roll scores in these. */
export const EASY_BOXES: readonly Box[] = ['chance', 'one-pair'];

/** A box that one of the two moves uses more often than the other does. */
export interface TradedBox {
  readonly box: Box;
  /** About what it earns if it is left open, in whole points. */
  readonly earns: number;
  /** How much more often the better move leaves it open. */
  readonly spared: number;
  /** How the move uses it: at once, after a roll, or often for a zero after a roll. */
  readonly how: 'sure' | 'roll' | 'zero';
  /** What the move writes in it on average, in whole points. */
  readonly points: number;
  readonly varies: boolean;
  /** What the later turns are worth without it. */
  readonly leaves: number;
  readonly isUpper: boolean;
  readonly isCheap: boolean;
  readonly isEasy: boolean;
  /** It earns little for its size, because its dice seldom come. */
  readonly isHard: boolean;
}

/** The two boxes that do most to explain the later turns. */
export interface Trade {
  /** The better move leaves this one open more often. */
  readonly saved: TradedBox;
  /** It uses this one up more often. */
  readonly spent: TradedBox;
  /** What it gains in the boxes that both moves leave open, in whole points. */
  readonly rest: number;
  /** The rest comes from estimates, which are too rough near the end and beside a joker's bonus. */
  readonly isRough: boolean;
}

/** A poor roll can go there at little loss. */
export const isFallback = ({ isCheap, isEasy }: TradedBox): boolean => isCheap || isEasy;

function tradedBoxes(set: RuleSet, best: Prospect, other: Prospect): TradedBox[] {
  return set.boxes.flatMap((box, place) => {
    const useBy = ({ held, endings: own }: Prospect) => {
      const ways = own.filter(({ placing }) => placing.place === place);
      return {
        held,
        ways,
        odds: oddsOf(ways),
        zeros: average(ways, ({ points }) => Number(points === 0)),
      };
    };
    const [own, rival] = [useBy(best), useBy(other)];
    const spared = rival.odds - own.odds;
    if (Math.abs(spared) < CLEARLY_MORE_OFTEN) return [];
    const [{ held, ways, odds, zeros }, sparer] = spared > 0 ? [rival, own] : [own, rival];
    const isForZeros = zeros > OFTEN_ZERO * odds && zeros > sparer.zeros;
    const earns = earnsIfOpen(set, best, other, place);
    const [isUpper, isCheap, isEasy] = [place < FACES, earns <= CHEAP, EASY_BOXES.includes(box)];
    return {
      box,
      earns,
      spared,
      how: held === undefined ? 'sure' : isForZeros ? 'zero' : 'roll',
      points: Math.round(average(ways, ({ points }) => points) / odds),
      varies: new Set(ways.map(({ placing }) => placing.points)).size > 1,
      leaves: average(ways, ({ next }) => laterOn(set, next)) / odds,
      isUpper,
      isCheap,
      isEasy,
      isHard: box === '5-of-a-kind' || (isCheap && HARD_BOXES.includes(box)),
    };
  });
}

/** `gain` is the better move's, in later turns. Undefined if the moves use the same boxes. */
export function tradeBehind(
  set: RuleSet,
  sheet: Sheet,
  best: Prospect,
  other: Prospect,
  gain: number,
): Trade | undefined {
  const boxes = tradedBoxes(set, best, other);
  const explains = ({ saved, spent }: Pick<Trade, 'saved' | 'spent'>): number =>
    Math.max(0, Math.min(saved.spared, -spent.spared)) ** FAVOURS_USUAL *
    (spent.leaves - saved.leaves) *
    Math.sign(gain);
  const [pair] = boxes
    .flatMap((saved) => boxes.map((spent) => ({ saved, spent })))
    .filter((each) => explains(each) > 0)
    .sort((a, b) => explains(b) - explains(a));
  const inOwnBoxes = boxes.reduce((total, { spared, earns }) => total + spared * earns, 0);
  const open = set.boxes.filter((_, place) => !isFilled(set, sheet, place));
  const isRough = open.length <= FEW_BOXES || jokerBonus(set, sheet) > 0;
  return pair && { ...pair, rest: Math.round(gain - inOwnBoxes), isRough };
}
