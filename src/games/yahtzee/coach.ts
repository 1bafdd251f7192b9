import type { Coach } from '../coach.ts';
import { alike } from './dice.ts';
import { habitOf } from './habits.ts';
import { perfectPlay } from './perfect-play.ts';
import type { RuleSet } from './rule-sets.ts';
import { ALL_HELD, type DiceGame, heldBy, rollMove } from './rules.ts';
import { placings } from './scoring.ts';

const TEMPTING_POINTS = 25;

export function kindOfMistake(best: string, played: string): 'keep' | 'box' | 'stop' {
  const [shouldRoll, rolled] = [heldBy(best) !== undefined, heldBy(played) !== undefined];
  if (shouldRoll !== rolled) return 'stop';
  return rolled ? 'keep' : 'box';
}

/** The most points in sight: the best-paying box if it pays well, or else the commonest face. */
export function temptingMove(
  set: RuleSet,
  { sheet, dice, rollsLeft }: DiceGame,
  enough = TEMPTING_POINTS,
): string {
  const [richest] = placings(set, sheet, dice).sort((a, b) => b.points - a.points);
  if (richest && (rollsLeft === 0 || richest.points >= enough)) return richest.box;
  const [face] = dice.toSorted((a, b) => alike(dice, b) - alike(dice, a) || b - a);
  const held = dice.reduce((bits, die, at) => (die === face ? bits | (1 << at) : bits), 0);
  return rollMove(held === ALL_HELD ? 0 : held);
}

export const diceCoach = (set: RuleSet): Coach<DiceGame> => ({
  mean: () => perfectPlay(set).mean,

  appraise: ({ sheet, dice, rollsLeft, total }) =>
    perfectPlay(set).options(sheet, dice, rollsLeft, total),

  kindOf: (mistake) => habitOf(set, mistake.state, mistake),

  keyOf: ({ sheet, dice, rollsLeft }) => `${sheet} ${dice.toSorted()} ${rollsLeft}`,

  tempting: (game) => temptingMove(set, game),

  turnOf: ({ turn }) => turn,
  carelessCost: set.carelessCost,

  measure: { scale: 1, digits: 1 },
});
