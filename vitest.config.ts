import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const shared = {
  setupFiles: ['test/support/setup.ts'],
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 20_000 } },
};

/** These wait for real timeouts, start many processes, or play for weeks. */
const SLOW = [
  'test/{bench,endpoint,fortnight,languages,ledger,limits,outages,posts,tournament}.test.ts',
  'test/faults/faults.test.ts',
];

/** These replace a module, so they cannot share one worker's modules as the rest do. */
const MOCKING = ['test/{housekeeping,no-canvas}.test.ts'];

export default defineConfig({
  test: {
    // Much of a test's time goes on waiting, so two cores can run three files.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        test: {
          name: 'core',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{browser,package,postgres}/**', ...SLOW, ...MOCKING],
          isolate: false,
          ...shared,
        },
      },
      { test: { name: 'mocking', include: MOCKING, ...shared } },
      { test: { name: 'slow', include: SLOW, ...shared } },
      { test: { name: 'postgres', include: ['test/postgres/*.test.ts'], ...shared } },
      { test: { name: 'browser', include: ['test/browser/*.test.ts'], ...shared } },
      {
        test: {
          name: 'package',
          include: ['test/package/*.test.ts'],
          ...shared,
          hookTimeout: 300_000, // its hooks install and build
        },
      },
    ],
  },
});
