import { signed } from '../../ui/words.ts';
import type { Coach } from '../coach.ts';
import type { Fight } from './rules.ts';
import { FightSolver } from './solver.ts';
import { affordable, type Variant } from './variants.ts';

const DIGITS = 1;

export function fightCoach(variant: Variant): Coach<Fight> {
  const solver = new FightSolver(variant);
  return {
    prepare: () => void solver.atTheStart(),

    mean: () => solver.atTheStart(),

    appraise: (fight) =>
      affordable(variant, fight.stamina).map((tactic) => ({
        move: tactic.move,
        worth: solver.after(fight, fight.intent, tactic),
      })),

    describePosition({ round, ogre, you, stamina, intent }) {
      const health = `Round ${round}, ogre ${ogre}, you ${you}`;
      if (variant.intents.length === 1) return health;
      const threat = intent.strike ? `${intent.label} coming` : `ogre ${intent.label}`;
      return `${health}, stamina ${stamina}, ${threat}`;
    },

    describeMove: (_, move) =>
      variant.tactics.find((tactic) => tactic.move === move)?.label.toLowerCase() ?? 'flee',

    describeWorth: (worth) => `wins ${(worth * 100).toFixed(DIGITS)}% of the time`,

    describeResult: (result) => (result ? 'slew the ogre' : 'was slain'),

    carelessCost: 0.24,

    measure: { scale: 100, digits: DIGITS, unit: '%', outlook: 'Your chance to win, in %' },

    verdict({ result, mean, luck, cost }) {
      const ending = `You ${result ? 'won' : 'did not win'}.`;
      if (variant.tactics.length === 1 && cost === 0) {
        return `${ending} ${mean.toFixed(DIGITS)}% of fights are won, and it is all luck: yours was ${signed(luck, DIGITS)}%.`;
      }
      return `${ending} Perfect play wins ${mean.toFixed(DIGITS)}% of fights: luck gave you ${signed(luck, DIGITS)}%, your choices cost ${cost.toFixed(DIGITS)}%.`;
    },
  };
}
