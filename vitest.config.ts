import { defineConfig } from 'vitest/config';

const shared = {
  setupFiles: ['test/support/setup.ts'],
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 20_000 } },
};

/** These wait for real timeouts, or start many processes. */
const SLOW = [
  'test/{bench,endpoint,languages,limits,outages,tournament}.test.ts',
  'test/faults/faults.test.ts',
];

export default defineConfig({
  test: {
    // Much of a test's time goes on waiting, so even two cores can run two files.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'core',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{browser,package,postgres}/**', ...SLOW],
          ...shared,
        },
      },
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
