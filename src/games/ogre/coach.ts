import type { Coach } from '../coach.ts';
import { FIGHT_MEASURE } from './reasons.ts';
import type { Fight } from './rules.ts';
import type { FightSolver } from './solver.ts';
import type { Variant } from './variants.ts';
import { affordable, hasChoices } from './variants.ts';

export const fightCoach = (variant: Variant, solver: FightSolver): Coach<Fight> => ({
  preparations: [() => solver.atTheStart()],

  mean: () => solver.atTheStart(),

  appraise: (fight) =>
    affordable(variant, fight.stamina).map((tactic) => ({
      move: tactic.move,
      worth: solver.after(fight, fight.intent, tactic),
    })),

  kindOf: ({ best, played }) =>
    best === 'attack' ? 'spend' : played === 'attack' ? 'save' : 'which',

  ...(hasChoices(variant) && {
    keyOf: ({ ogre, you, stamina, intent }) => `${ogre} ${you} ${stamina} ${intent.id}`,
    // Punish a winded ogre, dodge a blow that could kill, and otherwise save stamina.
    tempting({ you, stamina, intent }) {
      if (stamina === 0) return 'attack';
      if (!intent.strike) return 'heavy';
      return you <= intent.strike.most ? 'dodge' : 'attack';
    },
  }),

  turnOf: ({ round }) => round,
  carelessCost: variant.carelessCost,
  measure: FIGHT_MEASURE,
});
