// Why one tactic beats another: by what the round can do, or by what stamina is worth.
import type { Measure } from '../coach.ts';
import type { Fight } from './rules.ts';
import { type FightSolver, roundOdds } from './solver.ts';
import type { Tactic } from './variants.ts';

export const FIGHT_MEASURE: Measure = { scale: 100, digits: 1, isChance: true };

export type FightLesson =
  | 'nothingToDodge'
  | 'winded'
  | 'finish'
  | 'harder'
  | 'opens'
  | 'danger'
  | 'safer'
  | 'save'
  | 'bearable'
  | 'strike';

export function fightLesson(
  solver: FightSolver,
  fight: Fight,
  best: Tactic,
  other: Tactic,
): FightLesson {
  const { intent } = fight;
  if (!intent.strike && !other.strike) return 'nothingToDodge';
  const [own, rival] = [solver.effects(fight, intent, best), solver.effects(fight, intent, other)];
  const [stamina, dealt, taken] = [
    own.stamina - rival.stamina,
    own.dealt - rival.dealt,
    own.taken - rival.taken,
  ];
  const [odds, rivalOdds] = [roundOdds(fight, intent, best), roundOdds(fight, intent, other)];
  if (stamina > Math.max(dealt, taken)) return other.strike || odds.die > 0 ? 'save' : 'bearable';
  if (taken > dealt && odds.taken < rivalOdds.taken)
    return odds.die < rivalOdds.die ? 'danger' : other.ogre === 'cannot miss' ? 'opens' : 'safer';
  if (odds.win > rivalOdds.win) return 'finish';
  if (!other.strike) return 'strike';
  return intent.strike ? 'harder' : 'winded';
}
