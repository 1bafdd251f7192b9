import type { Commentary } from '../commentary.ts';
import { DICE_HABITS } from './habits.ts';
import { explainDice } from './reasons/words.ts';
import type { RuleSet } from './rule-sets.ts';
import type { DiceGame } from './rules.ts';
import { ALL_HELD, heldBy } from './rules.ts';
import type { Placing } from './scoring.ts';
import { placings } from './scoring.ts';
import { boxName, facesHeld, holdName } from './words.ts';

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
  luck(say, { after: { dice, held, turn } }, name) {
    const when = say('when.turn', { turn });
    if (new Set(dice).size === 1) return say('luck.fiveAlike', { name, when });
    const rolled = facesHeld(dice, ALL_HELD & ~held);
    return held
      ? say('luck.keptAndRolled', { name, kept: facesHeld(dice, held), rolled, when })
      : say('luck.rolled', { name, rolled, when });
  },
  when: 'when.turn',
  result: (say, points) => say('dice.result', { points }),
  cost: (say, cost) => say('dice.cost', { cost }),
  outlook: 'dice.outlook',
  kinds: DICE_HABITS,
});
