// The game in the words that people would say.
import { heldDice, type Written } from './rules.ts';
import type { Box, Dice } from './scoring.ts';

export const BOX_NAMES: Readonly<Record<Box, string>> = {
  ones: 'Ones',
  twos: 'Twos',
  threes: 'Threes',
  fours: 'Fours',
  fives: 'Fives',
  sixes: 'Sixes',
  '3-of-a-kind': 'Three of a kind',
  '4-of-a-kind': 'Four of a kind',
  '5-of-a-kind': 'Five of a kind',
  'full-house': 'Full house',
  'small-straight': 'Small straight',
  'large-straight': 'Large straight',
  chance: 'Chance',
};

/** For a scorecard, which a phone leaves no room to spell out. */
export const shortName = (box: Box): string =>
  box.endsWith('of-a-kind') ? box.replaceAll('-', ' ') : BOX_NAMES[box];

const inOrder = (dice: Dice): string => dice.toSorted((a, b) => a - b).join(' ');

export const facesHeld = (dice: Dice, held: number): string => inOrder(heldDice(dice, held));

/** As in "2 2 5 5 5 scored **25** in Full house". */
export const turnInWords = ({ dice, box, points, bonus }: Written): string =>
  `${inOrder(dice)} scored **${points}** in ${BOX_NAMES[box]}${bonus > 0 ? `, with a bonus of **${bonus}**` : ''}`;
