import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY_MS } from '../src/calendar.ts';
import { addCredit, readLeaderboard } from '../src/players/standings.ts';
import { textOf } from './support/messages.ts';
import { ALICE, seat } from './support/seat.ts';
import { openTavern, seedHiding } from './support/tavern.ts';

const fifties = () => Array(20).fill(seedHiding(50));
const hiloBoard = async (player, period = 'all') =>
  textOf(await player.command('leaderboard', { game: 'hilo', period }));
const guess = async (player, ...guesses) => {
  for (const each of guesses) await player.command('hilo', { guess: each });
};

test('more games do not raise a rank, quitting lowers it, and nobody is pinged', async () => {
  const { alice, bob } = await openTavern({ seeds: fifties() });
  await guess(alice, '50', '50', '50');
  await guess(bob, '50');
  expect((await hiloBoard(bob)).match(/\*\*#1\*\* [AB]/g)).toHaveLength(2);
  await guess(alice, '40', 'quit');
  const card = await alice.command('leaderboard', { game: 'hilo' });
  expect(textOf(card)).toContain('**#1** Bob');
  expect(textOf(card)).toContain('Alice is **#2** · **75.0** over 4 games');
  expect(card.pinged).toEqual([]);
});

test('an assisted game can lower a ranking, but not begin or raise one', async () => {
  const { alice } = await openTavern({ seeds: fifties() });
  async function withHint(last) {
    await alice.takeHint(await alice.command('hilo', { guess: '40' }));
    await guess(alice, last);
  }
  await withHint('50');
  expect(await hiloBoard(alice)).toContain('Nobody');
  await guess(alice, '50');
  await withHint('quit');
  await withHint('50');
  // The grades are 75, 100, 0 and 75. The last would have raised the average.
  expect(await hiloBoard(alice)).toContain('**58.3** over 3 games');
});

test('a hint does not erase a bad first game from the ranking', async () => {
  const { alice } = await openTavern({ seeds: fifties() });
  await alice.takeHint(await alice.command('hilo', { guess: '1' }));
  await guess(alice, 'quit', '50');
  expect(await hiloBoard(alice)).toContain('**50.0** over 2 games');
});

test('a result counts in the server where it was begun, and in its own week', async () => {
  const { alice, discord, clock } = await openTavern({ seeds: fifties() });
  const elsewhere = seat(discord, ALICE, {
    channelId: '300000000000000008',
    guildId: '300000000000000005',
  });
  await guess(alice, '40');
  await guess(elsewhere, 'quit');
  expect(await hiloBoard(elsewhere)).toContain('Nobody');
  clock.now += 7 * DAY_MS;
  expect(await hiloBoard(alice, 'week')).toContain('Nobody');
  await guess(alice, '50');
  expect(await hiloBoard(alice, 'week')).toContain('**100.0** over 1 game');
  expect(await hiloBoard(alice)).toContain('**50.0** over 2 games');
});

test("in a DM it shows the player's own bests", async () => {
  const { discord } = await openTavern({ seeds: fifties() });
  const alice = seat(discord, ALICE, { channelId: '300000000000000007' });
  await guess(alice, '50');
  expect(textOf(await alice.command('leaderboard'))).toContain('HiLo: **1 guess**');
});

test('the top ten and every own place agree with sorting everyone', async () => {
  const { bot } = await openTavern();
  const credits = fc.array(fc.tuple(fc.nat(24), fc.constantFrom(0, 33, 50, 99, 100)), {
    minLength: 60,
  });
  let servers = 0;
  const property = fc.property(credits, async (list) => {
    const where = { server: `${servers++}`, ranking: 'hilo', day: '2027-03-10' };
    await Promise.all(
      list.map(([user, points]) =>
        bot.store.update(`${user}`, (tx) =>
          addCredit(tx, { ...where, user: `${user}`, points, games: 1 }),
        ),
      ),
    );
    const averages = [...Map.groupBy(list, ([user]) => `${user}`)].map(([user, games]) => ({
      user,
      average:
        Math.round((10 * games.reduce((sum, [, points]) => sum + points, 0)) / games.length) / 10,
    }));
    const best = averages.map(({ average }) => average).sort((a, b) => b - a);
    for (const { user, average } of averages) {
      const { top, own } = await bot.store.update(user, (tx) =>
        readLeaderboard(tx, { ...where, user, period: 'week' }),
      );
      expect(top.map((line) => line.average)).toEqual(best.slice(0, 10));
      expect(own).toMatchObject({ average, place: best.indexOf(average) + 1 });
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 8 });
});
