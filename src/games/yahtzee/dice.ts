// What five dice can show.

export const DICE = 5;
export const FACES = 6;

export type Dice = readonly number[];

export const alike = (dice: Dice, face: number): number =>
  dice.reduce((found, die) => found + Number(die === face), 0);

export const sum = (dice: Dice): number => dice.reduce((total, die) => total + die, 0);

/** The faces that show at least this often, from the highest. */
export const repeated = (dice: Dice, times: number): number[] =>
  [6, 5, 4, 3, 2, 1].filter((face) => alike(dice, face) >= times);

export const hasAlike = (dice: Dice, times: number): boolean => repeated(dice, times).length > 0;

export const isFullHouse = (dice: Dice): boolean =>
  dice.every((face) => [2, 3].includes(alike(dice, face)));

/** How many faces in a row show, from `start` upwards. */
export const runFrom = (dice: Dice, start: number): number =>
  dice.includes(start) ? 1 + runFrom(dice, start + 1) : 0;

export const hasRun = (dice: Dice, length: number): boolean =>
  dice.some((start) => runFrom(dice, start) >= length);

/** The same number for the same dice in any order: three bits count the dice of each face. */
export const faceCounts = (dice: Dice): number =>
  dice.reduce((counts, face) => counts + (1 << (3 * face)), 0);
