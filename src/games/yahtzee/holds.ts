// The holds that get a button. They follow from the dice alone, so they give no hint.
import { ALL_HELD } from './rules.ts';
import type { Dice, RuleSet } from './scoring.ts';

/** The faces within which a straight can be drawn to, and how many of them make it worth a button. */
const RUNS = [
  { from: 1, to: 5, least: 3 },
  { from: 2, to: 5, least: 2 },
  { from: 2, to: 6, least: 3 },
];

/** A bit for each die of each face, from ones to sixes, leaving out the faces that do not show. */
function groupsOf(dice: Dice): { face: number; bits: number[] }[] {
  const groups = [1, 2, 3, 4, 5, 6].map((face) => ({ face, bits: [] as number[] }));
  for (const [index, face] of dice.entries()) groups[face - 1]?.bits.push(1 << index);
  return groups.filter(({ bits }) => bits.length > 0);
}

const together = (bits: readonly number[]): number => bits.reduce((held, bit) => held | bit, 0);

/** Each hold is a bit per die. Single faces come first, then mixed ones. */
export function naturalHolds(set: RuleSet, dice: Dice): number[] {
  const groups = groupsOf(dice);
  const pairs = groups.filter(({ bits }) => bits.length >= 2);
  const mixed = pairs.length === 2 ? [pairs.flatMap(({ bits }) => bits.slice(0, 2))] : [];
  for (const { from, to, least } of set.boxes.includes('large-straight') ? RUNS : []) {
    const within = groups.filter(({ face }) => face >= from && face <= to);
    if (within.length >= least) mixed.push(within.map(({ bits }) => bits[0] ?? 0));
  }
  const holds = [...groups.map(({ bits }) => bits), ...mixed].map(together);
  return [...new Set(holds)].filter((held) => held !== ALL_HELD);
}
