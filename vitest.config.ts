import { defineConfig } from 'vitest/config';

const patience = {
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 20_000 } },
};

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'core',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{browser,package,postgres}/**'],
          ...patience,
        },
      },
      { test: { name: 'postgres', include: ['test/postgres/*.test.ts'], ...patience } },
      { test: { name: 'browser', include: ['test/browser/*.test.ts'], ...patience } },
      {
        test: {
          name: 'package',
          include: ['test/package/*.test.ts'],
          ...patience,
          hookTimeout: 300_000, // its hooks install and build
        },
      },
    ],
  },
});
