import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { expect, test, vi } from 'vitest';
import { DAY_MS } from '../src/base/calendar.ts';
import { DUEL_MS } from '../src/modes/challenge/record.ts';
import { GUILD_ID } from '../src/playground/stand-in/world.ts';
import { runChores } from '../src/store/chores.ts';
import { dumpOf, playEverything } from './support/busy-evening.ts';
import { textOf } from './support/messages.ts';
import { ALICE, seat } from './support/seat.ts';
import { openTavern } from './support/tavern.ts';

const openChallenges = async ({ bot }) =>
  (
    await bot.store.database.query(
      `SELECT 1 FROM tavern_keyv WHERE value LIKE '%"deadline":%' AND value NOT LIKE '%"closed"%'`,
    )
  ).length;

vi.mock('../src/players/relisting.ts', async (original) => ({
  ...(await original()),
  // As if it were busy with other boards.
  RELIST_STANDINGS: async () => undefined,
}));

test('more failing challenges than one batch hold up neither other challenges nor other duties', async () => {
  const tavern = await openTavern();
  const { discord, clock, logged } = tavern;
  await playEverything(tavern);
  await tavern.bob.deleteData();
  clock.now += 1000;
  for (let at = 100; at < 160; at++) {
    const challenger = seat(discord, { id: `200000000000000${at}`, name: 'Challenger' });
    await challenger.command('yahtzee', { opponent: ALICE });
  }
  await tavern.bot.store.database.query(
    "UPDATE tavern_keyv SET value = 'x' WHERE key LIKE 'challenge:%' AND value LIKE '%dice-ten%'",
  );
  expect(await openChallenges(tavern)).toBe(1);
  clock.now += DUEL_MS + DAY_MS;
  await tavern.restart();
  await expect.poll(() => openChallenges(tavern), { timeout: 10_000 }).toBe(0);
  await expect.poll(() => dumpOf(tavern), { timeout: 10_000 }).not.toContain('marker');
  expect(logged.filter((line) => line.includes('Housekeeping failed'))).toHaveLength(60);
});

/** Holds or fails every commit after the one that promises the deletion. */
function afterThePromise({ bot }, obstacle) {
  const { database } = bot.store;
  const commit = database.commit.bind(database);
  database.commit = (...args) => {
    database.commit = (...later) => obstacle().then(() => commit(...later));
    return commit(...args);
  };
}

test('a slow deletion says that it is under way, and then that it is done', async () => {
  const tavern = await openTavern();
  await playEverything(tavern);
  const released = Promise.withResolvers();
  afterThePromise(tavern, () => released.promise);
  const told = await tavern.alice.deleteData();
  expect(textOf(told)).toContain('is being deleted');
  released.resolve();
  await expect
    .poll(() => textOf(tavern.discord.messages.get(told.id)), { timeout: 10_000 })
    .toContain('has been deleted');
  expect(await dumpOf(tavern)).not.toContain(ALICE.id);
});

test('a deletion that breaks off is finished by the next process', async () => {
  const tavern = await openTavern();
  const { alice } = tavern;
  await playEverything(tavern);
  afterThePromise(tavern, () => Promise.reject(new Error('The connection broke')));
  expect(textOf(await alice.deleteData())).toContain('is being deleted');

  tavern.clock.now += DAY_MS / 24;
  await tavern.restart();
  await expect.poll(() => dumpOf(tavern), { timeout: 10_000 }).not.toContain(ALICE.id);
});

test('a chore that never ends holds up no other, nor the posts that they make', async () => {
  const [done, released] = [[], Promise.withResolvers()];
  const chores = [() => released.promise, () => sleep(10).then(() => done.push('deadline'))];
  const { stop } = runChores({}, chores, async () => done.push('posts'), pino());
  await expect.poll(() => done).toEqual(['posts', 'deadline', 'posts']);
  released.resolve();
  await stop();
});

test('a board from the first release is whole or says that it is not, while the rest wait', async () => {
  const { alice, bot } = await openTavern();
  const { database } = bot.store;
  const averages = [{ board: 'hilo', period: 'all', since: '', sum: 900, games: 10 }];
  const steps = Array.from({ length: 250 }, (_, user) => {
    const key = `standing:${GUILD_ID}:${user}`;
    const data = { user: `${user}`, server: GUILD_ID, averages: [{ ...averages[0], sum: user }] };
    return [
      ['insert', key, JSON.stringify({ value: { version: 2, data } })],
      ['enter', `rank:${GUILD_ID}:hilo:all:`, key, user],
    ];
  });
  await database.commit(steps.flat(), Number.POSITIVE_INFINITY);
  const board = async () =>
    textOf(await alice.command('leaderboard', { game: 'hilo', period: 'all' }));
  expect(await board()).toMatch(/^[^#]*#+ 🏆.*\n.*being rebuilt[^\n]*$/);
  expect(await board()).toContain('#1** <@249> · **24.9');
});
