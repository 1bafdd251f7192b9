import type { Coach } from '../coach.ts';
import { affordable, type Mode } from './modes.ts';
import type { Fight } from './rules.ts';
import { FightSolver } from './solver.ts';

export function fightCoach(mode: Mode): Coach<Fight> {
  const solver = new FightSolver(mode);
  return {
    prepare: () => void solver.atTheStart(),

    mean: () => solver.atTheStart(),

    appraise: (fight) =>
      affordable(mode, fight.stamina).map((tactic) => ({
        move: tactic.move,
        worth: solver.after(fight, fight.intent, tactic),
      })),

    describePosition({ round, ogre, you, stamina, intent }) {
      const health = `Round ${round}, ogre ${ogre}, you ${you}`;
      if (mode.intents.length === 1) return health;
      return `${health}, stamina ${stamina}, ${intent.strike ? `${intent.name} coming` : 'ogre winded'}`;
    },

    describeMove: (_, move) =>
      mode.tactics.find((tactic) => tactic.move === move)?.label.toLowerCase() ?? 'flee',

    describeWorth: (worth) => `wins ${(worth * 100).toFixed(1)}% of the time`,

    describeResult: (result) => (result ? 'slew the ogre' : 'was slain'),

    carelessCost: 0.24,

    measure: { scale: 100, digits: 1, unit: '%', outlook: 'Your chance to win, in %' },

    verdict({ result, mean, luck, cost }) {
      const ending = `You ${result ? 'won' : 'did not win'}.`;
      if (mode.tactics.length === 1 && Number(cost) === 0) {
        return `${ending} ${mean}% of fights are won, and it is all luck: yours was ${luck}%.`;
      }
      return `${ending} Perfect play wins ${mean}% of fights: luck gave you ${luck}%, your choices cost ${cost}%.`;
    },
  };
}
