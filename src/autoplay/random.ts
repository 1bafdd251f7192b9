import { hash } from 'node:crypto';

/** Always the same, so that what a file draws while it loads is the same in a replay of one game. */
export const LOADING_SEED = 'loading';

let state = 0;

/** A Weyl sequence through MurmurHash3's finaliser. */
function random(): number {
  state = (state + 0x9e3779b9) | 0;
  let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Makes `Math.random` follow from the seed, so that a strategy's games can be repeated. */
export function seedMathRandom(seed: string): void {
  state = hash('sha256', seed, 'buffer').readInt32LE();
  Math.random = random;
}
