// No test plays on real luck.
import { beforeEach, vi } from 'vitest';

vi.mock('../../src/base/random.ts', async (original) => ({
  ...(await original()),
  randomSeed: () => `fixed-seed-${globalThis.seedsDrawn++}`,
}));

// Test files share modules, so the count cannot live in this one.
beforeEach(() => {
  globalThis.seedsDrawn = 0;
});
