// The few outcomes that describe a hold.

import type { Box, RuleSet } from '../rule-sets.ts';
import type { DiceGame } from '../rules.ts';
import { earnedBy, type Outcome, outcomesOf } from './outcomes.ts';
import { type Prospect, scoredBy } from './prospects.ts';
import { type Safe, safeIn } from './safe-points.ts';

/** A second outcome is told if it earns this share of what the first does. */
const SECOND = 0.15;
/** Beside safe points, a less likely outcome would hide what the hold is for. */
const LONG_SHOT = 0.025;
/** An outcome this likely is told, however little it earns. */
const USUAL = 0.3;
const ANY_SCORE = -1;

export interface Plan {
  readonly held: number;
  readonly safe: Safe | undefined;
  /** Where the hold earns most and how it usually ends, or only how it betters sure points. */
  readonly outcomes: readonly Outcome[];
}

/** The outcome that the reason's main point rests on: a box, or wherever the hold gains most. */
export type Evidence = Box | 'greatestGain' | undefined;

const biggest = (outcomes: readonly Outcome[], size: (outcome: Outcome) => number): Outcome[] =>
  outcomes
    .filter((each) => size(each) > 0)
    .sort((a, b) => size(b) - size(a))
    .slice(0, 1);

/** Where the hold earns most, the evidence, and how it usually ends or falls below `passedUp`. */
function outcomesToTell(
  all: readonly Outcome[],
  rivals: readonly Outcome[],
  evidence: Evidence,
  passedUp: number,
): Outcome[] {
  const rivalIn = ({ kind }: Outcome): Outcome | undefined =>
    rivals.find((each) => each.kind === kind);
  const gainIn = (outcome: Outcome): number =>
    earnedBy(outcome) - earnedBy(rivalIn(outcome) ?? { ...outcome, odds: 0 });
  const most = Math.max(...all.map(earnedBy));
  const told = new Set([
    ...all.slice(0, 2).filter((each) => each.points > 0 && earnedBy(each) >= SECOND * most),
    ...(evidence === 'greatestGain'
      ? biggest(all, gainIn)
      : all.filter(({ kind }) => kind === evidence)),
    ...biggest(all, ({ odds, points }) => (points < passedUp || odds >= USUAL ? odds : 0)),
    // Told of only one hold, these would make the other look duller or safer than it is.
    ...all.filter(({ kind, odds }) => kind === 'jokerBonus' && odds >= LONG_SHOT),
    ...all.filter(
      (each) => each.kind === 'zero' && Math.max(each.odds, rivalIn(each)?.odds ?? 0) >= USUAL,
    ),
  ]);
  return all.filter((each) => told.has(each));
}

/** Undefined for a move that scores. */
export function planOf(
  set: RuleSet,
  game: DiceGame,
  own: Prospect,
  rival: Prospect,
  evidence: Evidence,
): Plan | undefined {
  const { held } = own;
  if (held === undefined) return undefined;
  const safe = safeIn(set, game, held, own, rival);
  const isSure = safe?.use === 'sure' || safe?.use === 'free';
  // It is no improvement to score less than the rival does at once in the same box.
  const floor = !isSure ? ANY_SCORE : scoredBy(rival)?.box === safe.box ? rival.now : safe.points;
  const outcomesIn = ({ endings }: Prospect): Outcome[] =>
    outcomesOf(set, game.sheet, endings, floor).filter(({ odds }) => !safe || odds >= LONG_SHOT);
  return {
    held,
    safe,
    outcomes: outcomesToTell(outcomesIn(own), outcomesIn(rival), evidence, safe?.points ?? 0),
  };
}
