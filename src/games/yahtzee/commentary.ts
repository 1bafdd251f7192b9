import type { Commentary } from '../commentary.ts';
import { DICE_HABITS } from './habits.ts';
import { explainDice } from './reasons/words.ts';
import type { RuleSet } from './rule-sets.ts';
import type { DiceGame } from './rules.ts';
import { heldBy } from './rules.ts';
import type { Placing } from './scoring.ts';
import { placings } from './scoring.ts';
import { boxName, holdName } from './words.ts';

const placingFor = (set: RuleSet, { sheet, dice }: DiceGame, move: string): Placing | undefined =>
  placings(set, sheet, dice).find(({ box }) => box === move);

export const diceCommentary = (set: RuleSet): Commentary<DiceGame> => ({
  name(say, game, move) {
    const placing = placingFor(set, game, move);
    if (!placing) return holdName(say, game.dice, heldBy(move) ?? 0);
    const box = boxName(say, set, placing.box);
    return placing.points > 0 ? box : say('dice.name.zero', { box });
  },

  reason: (say, game, comparison) => explainDice(say, set, game, comparison),
  result: (say, points) => say('dice.result', { points }),
  cost: (say, cost) => say('dice.cost', { cost }),
  outlook: 'dice.outlook',
  kinds: DICE_HABITS,
});
