import { createHmac } from 'node:crypto';
import type { Chance } from './rules.ts';

const BYTE_VALUES = 256;

/** Uniform chance that only the holder of `seed` can predict. Dice have at most 256 sides. */
export function chanceFrom(seed: string): Chance {
  return (label) => {
    let block = 0;
    let bytes = '';
    let used = 0;
    return (sides) => {
      // Bytes past the last whole multiple of `sides` would favour the low faces.
      const limit = BYTE_VALUES - (BYTE_VALUES % sides);
      for (;;) {
        if (used === bytes.length) {
          bytes = createHmac('sha256', seed).update(`${label}#${block++}`).digest('binary');
          used = 0;
        }
        const byte = bytes.charCodeAt(used++);
        if (byte < limit) return (byte % sides) + 1;
      }
    };
  };
}
