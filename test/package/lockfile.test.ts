import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CHECKOUT, readText } from './checkout.ts';

const { packages } = JSON.parse(readText(CHECKOUT, 'package-lock.json'));

// npm 10 runs node-gyp, and so Python, for any locked package with a binding.gyp. That is why
// package.json overrides better-sqlite3, a driver of @keyv/sqlite that Tavern never loads, with the
// empty package in stubs/.
test('npm ci has nothing to compile', () => {
  const native = (path) => existsSync(join(CHECKOUT, path, 'binding.gyp'));
  expect(Object.keys(packages).filter(native)).toEqual([]);
});

test('the lockfile ties nobody to a registry', () => {
  const resolved = Object.values(packages).flatMap((entry) => entry.resolved ?? []);
  expect(resolved).toEqual(['stubs/no-better-sqlite3']);
});
