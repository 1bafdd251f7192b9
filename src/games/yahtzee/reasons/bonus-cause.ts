// Why one move is likelier than another to earn the upper bonus.

import { FACES } from '../dice.ts';
import { BONUS_TARGET, type Box, parIn, type RuleSet } from '../rule-sets.ts';
import {
  filledOn,
  hasUpperBonus,
  openUpperBoxes,
  type Placing,
  parOn,
  type Sheet,
  subtotalOf,
} from '../scoring.ts';
import { bonusChance } from '../tables.ts';
import { average, type Prospect, scoredBy } from './prospects.ts';

/** What the bonus still takes, where three of each face is no guide. */
export interface Need {
  readonly points: number;
  readonly boxes: readonly Box[];
}

/** A move that scores in an upper box. */
export interface Pace {
  readonly box: Box;
  readonly points: number;
  /** The points less three of the box's face. */
  readonly over: number;
}

/** How often each move fills an upper box with three or more of its face, four or more, or too few. */
interface Chase {
  readonly kind: 'chase';
  readonly box: Box;
  readonly side: 'level' | 'ahead' | 'short';
  readonly best: number;
  readonly other: number;
}

export type BonusCause =
  | Chase
  | { readonly kind: 'paces'; readonly paces: readonly Pace[] }
  /** The other move's upper box leaves this much to go, or to make up for earlier boxes. */
  | { readonly kind: 'leaves' | 'deficit'; readonly short: number; readonly pace: Pace }
  /** It puts the bonus out of reach. */
  | { readonly kind: 'givesUp'; readonly pace: Pace };

const FEW_BOXES = 2;
/** In points, ahead or behind. */
const OFF_PACE = 10;
/** A smaller difference in odds is not worth telling. */
const CLEARLY = 0.04;

/** How far the filled upper boxes fall short of three of each face. */
const deficitOn = (set: RuleSet, sheet: Sheet): number =>
  parOn(filledOn(set, sheet)) - subtotalOf(set, sheet);

export function needOf(set: RuleSet, sheet: Sheet): Need | undefined {
  const boxes = openUpperBoxes(set, sheet);
  return boxes.length <= FEW_BOXES || Math.abs(deficitOn(set, sheet)) >= OFF_PACE
    ? { points: BONUS_TARGET - subtotalOf(set, sheet), boxes }
    : undefined;
}

function paceOf(move: Prospect): Pace | undefined {
  const scored = scoredBy(move);
  if (!scored || scored.place >= FACES) return undefined;
  const { box, points, place } = scored;
  return { box, points, over: points - parIn(place) };
}

/** Undefined unless a move that scores in an upper box shows the cause. */
export function paceCause(
  set: RuleSet,
  sheet: Sheet,
  need: Need | undefined,
  best: Prospect,
  other: Prospect,
): BonusCause | undefined {
  const [own, rival] = [paceOf(best), paceOf(other)];
  const short = deficitOn(set, sheet);
  if (rival && !own) {
    if (other.bonusChance === 0) return { kind: 'givesUp', pace: rival };
    if (need) return { kind: 'leaves', short: need.points - rival.points, pace: rival };
    if (rival.over >= 0 && rival.over < short) return { kind: 'deficit', short, pace: rival };
  }
  const paces = [own, rival].filter((pace) => pace !== undefined);
  const isAhead = (own?.over ?? 0) >= (rival?.over ?? 0) && rival?.over !== 0;
  return isAhead && paces.length > 0 && !need ? { kind: 'paces', paces } : undefined;
}

/** The upper box that the better move more often fills well, or else less often spoils. */
export function chaseCause(
  set: RuleSet,
  need: Need | undefined,
  best: Prospect,
  other: Prospect,
): Chase | undefined {
  const isShort = ({ points, place, next }: Placing): boolean =>
    !hasUpperBonus(set, next) && (points < parIn(place) || bonusChance(set, next) === 0);
  const fits: Record<Chase['side'], (placing: Placing) => boolean> = {
    level: (at) => at.points >= parIn(at.place) && !isShort(at),
    ahead: (at) => at.points > parIn(at.place) && !isShort(at),
    short: isShort,
  };
  // With one box left or few points to go, three of a face may not be what the bonus takes.
  const sidesIn = (place: number): Chase['side'][] =>
    need && (need.boxes.length === 1 || need.points < parIn(place))
      ? ['short']
      : ['ahead', 'level', 'short'];
  return set.boxes
    .slice(0, FACES)
    .flatMap((box, place) =>
      sidesIn(place).map((side) => {
        const odds = ({ endings }: Prospect): number =>
          average(endings, (at) => Number(at.place === place && fits[side](at)));
        const chase = { kind: 'chase' as const, box, side, best: odds(best), other: odds(other) };
        const lead = side === 'short' ? (chase.other - chase.best) / 2 : chase.best - chase.other;
        return { chase, weight: lead > CLEARLY ? lead * (place + 1) : 0 };
      }),
    )
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)[0]?.chase;
}
