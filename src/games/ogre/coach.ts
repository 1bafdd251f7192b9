import { percent, signed } from '../../ui/words.ts';
import type { Coach } from '../coach.ts';
import type { Fight } from './rules.ts';
import { FightSolver, type RoundOdds, roundOdds } from './solver.ts';
import { affordable, type Tactic, type Variant } from './variants.ts';

const DIGITS = 1;

/** Every tactic of a position is told in the same terms, so that two can be compared. */
function explain({ tactics }: Variant, solver: FightSolver, fight: Fight, tactic: Tactic): string {
  const oddsOf = (each: Tactic): RoundOdds => roundOdds(fight, fight.intent, each);
  const isAtStake = (ending: 'win' | 'die'): boolean =>
    tactics.some((each) => oddsOf(each)[ending] > 0);
  const { win, die, dealt, taken } = oddsOf(tactic);
  const endings = [
    ...(isAtStake('win') ? [`a ${percent(win)} chance to win`] : []),
    ...(isAtStake('die') ? [`a ${percent(die)} chance of dying`] : []),
  ];
  const stakes =
    endings.length > 0
      ? `has ${endings.join(' and ')} this round`
      : `deals ${dealt.toFixed(1)} damage on average and takes ${taken.toFixed(1)}`;
  const price =
    tactic.stamina > 0
      ? `, but spends stamina worth ${percent(solver.worthOfStamina(fight))} of a win`
      : '';
  return `${tactic.label} ${stakes}${price}`;
}

export function fightCoach(variant: Variant): Coach<Fight> {
  const solver = new FightSolver(variant);
  const tacticFor = (move: string): Tactic | undefined =>
    variant.tactics.find((each) => each.move === move);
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

    describeMove: (_, move) => tacticFor(move)?.label.toLowerCase() ?? 'flee',

    explain(fight, move) {
      const tactic = tacticFor(move);
      return tactic ? explain(variant, solver, fight, tactic) : move;
    },

    kinds: {
      spend: 'spending stamina too soon',
      save: 'holding stamina back',
      which: 'whether to strike hard or dodge',
    },

    kindOf: ({ best, played }) =>
      best === 'attack' ? 'spend' : played === 'attack' ? 'save' : 'which',

    ...(variant.stamina > 0 && {
      tempting: ({ stamina, intent }) =>
        stamina === 0 ? 'attack' : intent.id === 'smash' ? 'dodge' : 'heavy',
    }),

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
