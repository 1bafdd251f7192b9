// Sorts a mistake at dice by the habit behind it, in terms that a player can act on.

import type { Pair } from '../coach.ts';
import type { Dice } from './dice.ts';
import { alike, DICE } from './dice.ts';
import { laterOn } from './reasons/prospects.ts';
import type { RuleSet } from './rule-sets.ts';
import { type DiceGame, heldBy, heldDice } from './rules.ts';
import type { Placing } from './scoring.ts';
import { placings } from './scoring.ts';
import { bonusChance } from './tables.ts';

export const DICE_HABITS = {
  early: 'dice.kind.early',
  rollsOn: 'dice.kind.rollsOn',
  bonus: 'dice.kind.bonus',
  chance: 'dice.kind.chance',
  goodBox: 'dice.kind.goodBox',
  fewPoints: 'dice.kind.fewPoints',
  missedRun: 'dice.kind.missedRun',
  longShot: 'dice.kind.longShot',
  tooMany: 'dice.kind.tooMany',
  tooFew: 'dice.kind.tooFew',
  wrongFace: 'dice.kind.wrongFace',
} as const;

type DiceHabit = keyof typeof DICE_HABITS;

/** By the part of its reason that favours the better box most. */
function boxHabit(set: RuleSet, best: Placing, played: Placing): DiceHabit {
  const bonusLost = set.upperBonus * (bonusChance(set, best.next) - bonusChance(set, played.next));
  const lostNow = best.points - played.points;
  const lostLater = laterOn(set, best.next) - laterOn(set, played.next);
  if (bonusLost > Math.max(lostNow, lostLater)) return 'bonus';
  if (lostLater <= lostNow) return 'fewPoints';
  return played.box === 'chance' ? 'chance' : 'goodBox';
}

const isWithin = (part: Dice, whole: Dice): boolean =>
  part.every((face) => alike(part, face) <= alike(whole, face));

export const drawsToStraight = (held: Dice): boolean =>
  held.length >= 3 &&
  // High faces are kept for their sum.
  Math.min(...held) < 4 &&
  new Set(held).size === held.length &&
  Math.max(...held) - Math.min(...held) < DICE;

function holdHabit(open: readonly Placing[], best: Dice, played: Dice): DiceHabit {
  const hasStraight = open.some(({ box }) => box.endsWith('straight'));
  if (hasStraight && drawsToStraight(best) !== drawsToStraight(played))
    return drawsToStraight(best) ? 'missedRun' : 'longShot';
  if (best.length > 0 && isWithin(best, played)) return 'tooMany';
  return isWithin(played, best) ? 'tooFew' : 'wrongFace';
}

export function habitOf(
  set: RuleSet,
  { sheet, dice }: DiceGame,
  { best, played }: Pair,
): DiceHabit {
  const open = placings(set, sheet, dice);
  const [bestBox, playedBox] = [best, played].map((move) => open.find(({ box }) => box === move));
  if (playedBox) return bestBox ? boxHabit(set, bestBox, playedBox) : 'early';
  if (bestBox) return 'rollsOn';
  const kept = (move: string): Dice => heldDice(dice, heldBy(move) ?? 0);
  return holdHabit(open, kept(best), kept(played));
}
