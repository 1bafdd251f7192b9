// No test plays on real luck.
import { beforeEach, vi } from 'vitest';

const luck = vi.hoisted(() => ({ seeds: 0 }));

vi.mock('../../src/base/random.ts', async (original) => ({
  ...(await original()),
  randomSeed: () => `fixed-seed-${luck.seeds++}`,
}));

beforeEach(() => {
  luck.seeds = 0;
});
