// The game in the words that people would say.

import type { Say } from '../../text/say.ts';
import type { Scene } from '../game.ts';
import type { Dice } from './dice.ts';
import { HANDS, handOf } from './hands.ts';
import { dieEmojiName } from './pips.ts';
import type { Box, RuleSet } from './rule-sets.ts';
import { labelOf } from './rule-sets.ts';
import type { DiceGame } from './rules.ts';
import { ALL_HELD, heldDice, isHeld, type Written } from './rules.ts';

const HAND_FACES = HANDS.map((hand) => hand.join(' '));

/** From the lowest to the highest. */
export const facesHeld = (dice: Dice, held: number): string => HAND_FACES[handOf(dice, held)] ?? '';

export const boxName = (say: Say, set: RuleSet, box: Box): string =>
  say(`box.${labelOf(set, box)}`);

/** As in "2 2 5 5 5 scored **25** in Full house". */
export const turnInWords = (
  say: Say,
  set: RuleSet,
  { dice, box, points, bonus }: Written,
): string =>
  say('dice.turn.scored', {
    dice: facesHeld(dice, ALL_HELD),
    points,
    box: boxName(say, set, box),
    bonus,
  });

/** As its button has it. */
export const holdName = (say: Say, dice: Dice, held: number): string =>
  held ? say('dice.keep', { dice: facesHeld(dice, held) }) : say('dice.rollAll');

type Rolled = Pick<DiceGame, 'dice' | 'held'>;

export function drawDice({ dice, held }: Rolled, emojis: Scene['emojis']): string {
  const drawn = dice.map((face, index) => emojis.get(dieEmojiName(face, isHeld(held, index))));
  if (drawn.every(Boolean)) return `## ${drawn.join(' ')}`;
  return `### ${dice.map((face) => `${'⚀⚁⚂⚃⚄⚅'[face - 1]} ${face}`).join('   ')}`;
}

/** The dice in words too, for screen readers. */
export function lastRoll(say: Say, { dice, held }: Rolled): string {
  const rolled = heldDice(dice, ~held).join(' ');
  return held === 0
    ? say('dice.rolled', { rolled })
    : say('dice.kept', { kept: facesHeld(dice, held), rolled });
}
