export const DICE = 5;
export const FACES = 6;

export const UPPER_BOXES = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'] as const;
const TEN_BOXES = [
  ...UPPER_BOXES,
  '3-of-a-kind',
  '4-of-a-kind',
  '5-of-a-kind',
  'full-house',
] as const;

export type Box = (typeof TEN_BOXES)[number];
export type Dice = readonly number[];

export interface RuleSet {
  readonly name: 'ten';
  readonly boxes: readonly Box[];
}

export const TEN: RuleSet = { name: 'ten', boxes: TEN_BOXES };

/** The face that an upper box counts, or 0 for a lower box. */
export const faceOf = (box: Box): number => TEN_BOXES.slice(0, FACES).indexOf(box) + 1;

export function points(box: Box, dice: Dice): number {
  const alike = (face: number): number => dice.filter((die) => die === face).length;
  const counts = dice.map(alike);
  const most = Math.max(...counts);
  const sum = dice.reduce((total, die) => total + die, 0);
  switch (box) {
    case '3-of-a-kind':
      return most >= 3 ? sum : 0;
    case '4-of-a-kind':
      return most >= 4 ? sum : 0;
    case '5-of-a-kind':
      return most === DICE ? 50 : 0;
    case 'full-house':
      return counts.includes(3) && counts.includes(2) ? 25 : 0;
    default:
      return faceOf(box) * alike(faceOf(box));
  }
}
