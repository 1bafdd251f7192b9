import { count } from '../../ui/words.ts';
import type { Coach } from '../coach.ts';
import { QUIT } from '../rules.ts';
import { perfectPlay } from './perfect-play.ts';
import { type DiceGame, heldBy, heldDice } from './rules.ts';
import { placings, type RuleSet } from './scoring.ts';

export const diceCoach = (set: RuleSet): Coach<DiceGame> => ({
  mean: () => perfectPlay(set).mean,

  appraise: ({ sheet, dice, rollsLeft, total }) =>
    perfectPlay(set).options(sheet, dice, rollsLeft, total),

  describePosition: ({ turn, dice, rollsLeft }) =>
    `Turn ${turn}, dice ${dice.join(' ')}, ${count(rollsLeft, 'roll')} left`,

  describeMove({ sheet, dice }, move) {
    if (move === QUIT) return 'end the game';
    const held = heldBy(move);
    if (held === 0) return 'roll all five';
    if (held) return `hold ${heldDice(dice, held).toSorted().join(' ')} and roll`;
    const placing = placings(set, sheet, dice).find(({ box }) => box === move);
    return `score ${placing?.points} in ${move}`;
  },

  describeWorth: (worth) => `ends on ${worth.toFixed(1)} points on average`,

  describeResult: (result) => count(result, 'point'),

  carelessCost: { ten: 112, classic: 208 }[set.name],

  measure: { scale: 1, digits: 1, unit: ' points', outlook: 'The score you were heading for' },

  verdict: ({ result, mean, luck, cost }) =>
    `You scored ${result}. Perfect play averages ${mean}: the dice gave you ${luck}, your choices cost ${cost}.`,
});
