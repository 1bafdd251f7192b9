import { type Commentary, figureSlots } from '../commentary.ts';
import { DICE_HABITS } from './habits.ts';
import { DICE_MEASURE, diceReason } from './reasons/index.ts';
import { reasonLines } from './reasons/lines.ts';
import type { RuleSet } from './rule-sets.ts';
import type { DiceGame } from './rules.ts';
import { heldBy } from './rules.ts';
import type { Placing } from './scoring.ts';
import { placings } from './scoring.ts';
import { boxName, facesHeld, holdName } from './words.ts';

const placingFor = (set: RuleSet, { sheet, dice }: DiceGame, move: string): Placing | undefined =>
  placings(set, sheet, dice).find(({ box }) => box === move);

export const diceCommentary = (set: RuleSet): Commentary<DiceGame> => ({
  position: (say, { turn, dice, rollsLeft: rolls }) =>
    say('dice.position', { turn, dice: dice.join(' '), rolls }),

  move(say, game, move) {
    const [held, placing] = [heldBy(move), placingFor(set, game, move)];
    if (held === 0) return say('dice.move.roll');
    if (held) return say('dice.move.keep', { dice: facesHeld(game.dice, held) });
    return placing
      ? say('dice.move.score', { points: placing.points, box: boxName(say, set, placing.box) })
      : say('dice.move.quit');
  },

  name(say, game, move) {
    const placing = placingFor(set, game, move);
    if (!placing) return holdName(say, game.dice, heldBy(move) ?? 0);
    const box = boxName(say, set, placing.box);
    return placing.points > 0 ? box : say('dice.name.zero', { box });
  },

  better: 'dice.better',
  reason: (say, game, comparison) => reasonLines(say, set, game, diceReason(set, game, comparison)),

  result: (say, points) => say('dice.result', { points }),
  figures: (say, figures) => say('dice.figures', figureSlots(say, DICE_MEASURE, figures)),
  perfect: (say, points) => say('dice.perfect', { points }),
  cost: (say, cost) => say('dice.cost', { cost }),
  outlook: 'dice.outlook',
  kinds: DICE_HABITS,
});
