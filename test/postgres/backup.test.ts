import { join } from 'node:path';
import { expect, test } from 'vitest';
import { everythingShown, KEY, playEverything } from '../support/busy-evening.ts';
import { scratchFolder } from '../support/folder.ts';
import { runTavern } from '../support/process.ts';
import { openTavern } from '../support/tavern.ts';
import { startPostgres } from './server.ts';

const postgres = await startPostgres();

test('SQLite moves to PostgreSQL, gaining a key, and back', async () => {
  const original = await openTavern();
  await playEverything(original);
  const cwd = scratchFolder();
  const onPostgres = { DATABASE_URL: await postgres.newDatabase(), DATA_KEY: KEY };
  const backAgain = { DATABASE_URL: `sqlite://${join(cwd, 'new.sqlite')}`, DATA_KEY: KEY };
  const exitOf = async (args, env) => (await runTavern(args, { cwd, env })).code;

  expect(await exitOf(['backup', 'one'], { DATABASE_URL: `sqlite://${original.file}` })).toBe(0);
  expect(await exitOf(['restore', 'one'], onPostgres)).toBe(0);
  expect(await exitOf(['restore', 'one'], onPostgres)).toBe(1);
  expect(await exitOf(['backup', 'two'], onPostgres)).toBe(0);
  expect(await exitOf(['restore', 'two'], backAgain)).toBe(0);

  const shown = await everythingShown(original);
  for (const env of [onPostgres, backAgain])
    expect(await everythingShown(await openTavern({ env }))).toEqual(shown);
});

test('every feature works on PostgreSQL as it does on SQLite', async () => {
  const shownOn = async (env) => {
    const tavern = await openTavern({ env });
    await playEverything(tavern);
    return everythingShown(tavern);
  };
  expect(await shownOn({ DATABASE_URL: await postgres.newDatabase() })).toEqual(await shownOn({}));
});
