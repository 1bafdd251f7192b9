import { expect, test } from 'vitest';
import { DAY_MS } from '../src/base/calendar.ts';
import { labelsOf, selectOf, textOf } from './support/messages.ts';
import { ALICE, BOB, crowdOf, nextPost, seat } from './support/seat.ts';
import { openTavern, seedHiding } from './support/tavern.ts';

const fifties = () => Array(20).fill(seedHiding(50));
const hiloBoard = async (player, period = 'all') =>
  textOf(await player.command('leaderboard', { game: 'hilo', period }));
const guess = async (player, ...guesses) => {
  for (const each of guesses) await player.command('hilo', { guess: each });
};

test('regulars lead, more games come first among equals, and nobody is pinged', async () => {
  const { alice, bob, discord } = await openTavern({
    overrides: { newSeed: () => seedHiding(50) },
  });
  const crowd = crowdOf(discord, 24);
  for (const player of crowd) await player.guess(50);
  await alice.guess(...Array(10).fill(50));
  await bob.guess(...Array(20).fill(50));
  expect(await hiloBoard(bob)).toMatch(
    /#1\*\* Bob.*#1\*\* Alice.*\nGuest\d+ · \*\*100.0\*\*\n-# 1 game, needs 9 more/s,
  );
  await bob.guess(40, 'quit');
  const card = await crowd[0].command('leaderboard', { game: 'hilo' });
  expect(textOf(card)).toMatch(/#1\*\* Alice.*#2\*\* Bob · \*\*95.2.*Guest0 .*needs 4 more/s);
  expect(card.pinged).toEqual([]);
});

test('the card switches game and period in place, and its button starts that game', async () => {
  const { alice, bob } = await openTavern();
  const pick = (card, menu, value) => bob.send(card, selectOf(card, menu).custom_id, [value]);
  const first = await alice.command('leaderboard');
  expect(textOf(await bob.press(first, 'Play'))).toContain('The daily');
  const card = await pick(await pick(first, 'Period', 'last-week'), 'Game', 'ogre-tactics');
  expect([card.id, textOf(card)]).toEqual([
    first.id,
    expect.stringContaining('Ogre tactics · last week'),
  ]);
  expect(labelsOf(await bob.press(card, 'Play'))).toContain('Heavy blow');
});

test('a manager takes a player off the boards, through a deletion, and puts them back', async () => {
  const { alice, bob, discord } = await openTavern({ seeds: fifties() });
  const manager = seat(discord, { ...BOB, manager: true });
  await alice.guess(50);
  expect(textOf(await bob.command('server remove', { player: ALICE }))).toContain('Manage Server');
  await manager.command('server remove', { player: ALICE });
  const told = nextPost(discord, /taken you off/);
  const card = await alice.command('leaderboard', { game: 'hilo' });
  const switched = await alice.send(card, selectOf(card, 'Period').custom_id, ['all']);
  expect(textOf(switched)).toBe((await hiloBoard(bob)).replace('Bob', 'Alice'));
  expect((await told).visibleTo).toBe(ALICE.id);
  expect(await alice.stats()).toContain('rounds won: 1');
  await alice.deleteData();
  await alice.guess(50);
  expect(await hiloBoard(bob)).toContain('Nobody');
  await manager.command('server restore', { player: ALICE });
  expect(await hiloBoard(bob)).toContain('Alice · **100.0**\n-# 1 game');
  const tellings = [...discord.messages.values()].filter((each) =>
    /taken you off/.test(textOf(each)),
  );
  expect(tellings).toHaveLength(1);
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
  expect(await hiloBoard(alice)).toContain('**58.3**\n-# 3 games');
});

test('a hint does not erase a bad first game from the ranking', async () => {
  const { alice } = await openTavern({ seeds: fifties() });
  await alice.takeHint(await alice.command('hilo', { guess: '1' }));
  await guess(alice, 'quit', '50');
  expect(await hiloBoard(alice)).toContain('**50.0**\n-# 2 games');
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
  expect(await hiloBoard(alice, 'week')).toContain('**100.0**\n-# 1 game');
  expect(await hiloBoard(alice)).toContain('**50.0**\n-# 2 games');
});

test("in a DM it shows the player's own bests", async () => {
  const { discord } = await openTavern({ seeds: fifties() });
  const alice = seat(discord, ALICE, { channelId: '300000000000000007' });
  await guess(alice, '50');
  expect(textOf(await alice.command('leaderboard'))).toContain('HiLo: **1 guess**');
});
