import { expect, test } from 'vitest';
import { DAY_MS } from '../src/base/calendar.ts';
import { openEvent } from './support/daily.ts';
import { buttonOf, buttonsOf, isPrivate, labelsOf, textOf } from './support/messages.ts';
import { ALICE, BOB, nextPost } from './support/seat.ts';
import { openTavern, seedHiding } from './support/tavern.ts';

test('everything open is listed with whose move it is, and opens without its message', async () => {
  const { alice, bob, carol, discord } = await openTavern();
  expect(textOf(await alice.command('games'))).toContain('Nothing is open');
  await alice.command('ogre');
  await openEvent(alice, 1);
  await alice.command('hilo', { opponent: BOB });
  await carol.command('yahtzee', { opponent: ALICE });
  await bob.press(await alice.press(await bob.command('table'), 'Join'), 'Start');
  for (const id of [...discord.messages.keys()]) discord.deleteMessage(id);

  const list = await alice.command('games');
  expect(isPrivate(list)).toBe(true);
  expect(textOf(list)).toMatch(
    /Solo · Your move.*The daily.*with Bob · Your move.*with Carol · Invited.*Bob's move/s,
  );
  const round = nextPost(discord, /Guess a number/);
  const opened = [];
  for (const { custom_id } of buttonsOf(list)) opened.push(await alice.send(list, custom_id));
  expect(opened.map(isPrivate)).toEqual([false, true, true, true, false]);
  expect(textOf(await alice.finish(await round))).toContain('You won');
  expect(textOf(await alice.press(opened[3], 'Play'))).toContain('Turn 1');
});

test('the last 50 games are paged, newest first, and each can be reviewed', async () => {
  const { alice } = await openTavern({ overrides: { newSeed: () => seedHiding(100) } });
  for (let game = 1; game <= 63; game++) await alice.guess(...Array(game % 3).fill(1), 100);
  const results = [];
  let page = await alice.command('games');
  for (; ; page = await alice.press(page, 'Older')) {
    results.push(...[...textOf(page).matchAll(/^(\d) guess/gm)].map(([, tries]) => Number(tries)));
    if (buttonOf(page, 'Older').disabled) break;
  }
  expect(results).toEqual(Array.from({ length: 50 }, (_, back) => ((63 - back) % 3) + 1));
  expect(labelsOf(page)).toEqual(['Review', 'Review', 'Newer', 'Older']);
  expect(textOf(await alice.send(page, buttonsOf(page)[1].custom_id))).toContain(
    'Your result: **3 guesses',
  );
});

test('games that came to nothing push out none that counted', async () => {
  const { alice } = await openTavern({ overrides: { newSeed: () => seedHiding(100) } });
  for (let game = 0; game < 50; game++) await alice.guess(100);
  for (let off = 0; off < 10; off++)
    await alice.press(await alice.command('challenge', { game: 'hilo' }), 'Cancel');
  let listed = 0;
  for (let page = await alice.command('games'); ; page = await alice.press(page, 'Older')) {
    listed += textOf(page).match(/^1 guess/gm).length;
    if (buttonOf(page, 'Older').disabled) break;
  }
  expect(listed).toBe(50);
});

test('a duel names its opponent and winner, and opens on its results while they are kept', async () => {
  const tavern = await openTavern({ overrides: { newSeed: () => seedHiding(75) } });
  const { alice, bob, clock } = tavern;
  const card = await alice.command('hilo', { opponent: BOB });
  await alice.guess(75);
  expect(labelsOf(await alice.command('games'))).toEqual(['Open']);
  await bob.press(card, 'Play');
  await bob.guess(50, 75);

  expect(textOf(await alice.command('games'))).toContain(
    'You won\n-# You (1 guess) against Bob (2 guesses)',
  );
  const list = await bob.command('games');
  expect(textOf(list)).toContain('Alice won\n-# You (2 guesses) against Alice (1 guess)');
  const results = await bob.press(list, 'Results');
  expect([isPrivate(results), textOf(results)]).toEqual([
    true,
    expect.stringContaining('#2** Bob'),
  ]);
  expect(textOf(await bob.press(results, 'Review'))).toContain('Your result: **2 guesses');

  clock.now += 93 * DAY_MS;
  await tavern.restart();
  await expect.poll(async () => labelsOf(await bob.command('games'))).toEqual(['Review']);
});
