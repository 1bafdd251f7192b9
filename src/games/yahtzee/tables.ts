// The solved tables that the build leaves in the assets.

import { readFileSync } from 'node:fs';
import { assetPath } from '../../base/assets.ts';
import type { RuleSet } from './rule-sets.ts';
import type { Sheet } from './scoring.ts';
import { hasUpperBonus } from './scoring.ts';
import { sheetCount } from './solver.ts';

/** A chance is stored as a whole number of these parts. */
export const CERTAIN = 0xffff;

export const futurePath = (set: RuleSet): string => assetPath(`dice-${set.name}.f32`);

export function readFuture(set: RuleSet): Float32Array {
  const { buffer, byteOffset } = readFileSync(futurePath(set));
  return new Float32Array(buffer, byteOffset, sheetCount(set));
}

export const bonusChancePath = (set: RuleSet): string => assetPath(`dice-${set.name}-bonus.u16`);

const bonusChances = new Map<RuleSet, Buffer>();

/** The chance that perfect play from this sheet ends with the upper bonus. */
export function bonusChance(set: RuleSet, sheet: Sheet): number {
  if (set.upperBonus === 0) return 0;
  if (hasUpperBonus(set, sheet)) return 1;
  const table = bonusChances.get(set) ?? readFileSync(bonusChancePath(set));
  bonusChances.set(set, table);
  return table.readUInt16LE(sheet * Uint16Array.BYTES_PER_ELEMENT) / CERTAIN;
}
