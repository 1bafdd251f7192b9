import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { playPerfectly } from './support/daily.ts';
import { fightSeed } from './support/fights.ts';
import { componentsOf, isPrivate, labelsOf, textOf } from './support/messages.ts';
import { openTavern, seedHiding } from './support/tavern.ts';

test('a hint is private, asks once, names the two best moves, and marks the game', async () => {
  const { alice, discord } = await openTavern({ seeds: [seedHiding(75)] });
  const board = await alice.command('hilo', { guess: '50' });
  await alice.press(await alice.press(board, 'Hint'), 'Keep playing');
  expect(textOf(await alice.command('hilo'))).not.toContain('A hint was used');
  const hint = await alice.takeHint(board);
  expect(textOf(discord.messages.get(board.id))).toContain('A hint was used');
  expect(textOf(await alice.press(board, 'Hint'))).toBe(textOf(hint));
  expect(isPrivate(hint)).toBe(true);
  expect(textOf(hint)).toMatch(
    /Best: Guess 75.*Still possible: 51 to 100.*Just as good: Guess 73.*nearer the middle/s,
  );
  expect(textOf(await alice.press(board, '75'))).toContain('A hint was used');
});

test('an assisted win does not extend a streak', async () => {
  const { alice } = await openTavern();
  while (!/Fights won: 1/.test(await alice.stats())) {
    const board = await alice.command('ogre', { mode: 'tactics' });
    await alice.takeHint(board);
    await alice.finish(board);
  }
  expect(await alice.stats()).toContain('Best streak: 0 (without hints)');
});

test('the classic fight has no hint, is all luck, and offers the brawl', async () => {
  const { alice } = await openTavern({ seeds: [fightSeed(true)] });
  const board = await alice.command('ogre');
  expect(labelsOf(board)).toEqual(['Attack', 'Auto', 'Rules', 'Flee']);
  const won = await alice.finish(board);
  expect(textOf(won)).toMatch(/tavern cheers!\nThis game is all luck\.$/);
  expect(textOf(await alice.press(won, 'Review'))).toMatch(/all luck\.\n-# \*\*1\*\* · You [^%]+$/);
  expect(labelsOf(await alice.press(won, 'Try the brawl'))[0]).toMatch(/^Strike \d, block \d$/);
});

test.each(['gateway', 'http'])(
  'a review has a picture, and steps through the mistakes that matter, worst first (%s)',
  async (transport) => {
    const { alice, discord } = await openTavern({ transport });
    const review = await alice.press(await alice.finish(await alice.command('yahtzee')), 'Review');
    expect(isPrivate(review)).toBe(true);
    const [{ media, description }] = componentsOf(review).find(({ items }) => items).items;
    const { width, data, channels } = decode(Buffer.from(media.url.split(',')[1], 'base64'));
    const drawn = (...colour) =>
      data.some(
        (_, at) => at % channels === 0 && colour.every((level, by) => data[at + by] === level),
      );
    expect([width, drawn(0x62, 0xb6, 0xff), drawn(0xff, 0x91, 0x42)]).toEqual([720, true, true]);
    expect(description).toContain('135.5 at the start');

    expect(textOf(review)).not.toContain('at the start');

    const [, perfect, decisions] = textOf(review).match(/(\d+) of (\d+) choices/);
    const serious = Number(labelsOf(review)[0].match(/\d+/));
    const costs = [];
    let card = await alice.press(review, `See the ${serious} mistakes`);
    for (let number = 1; number <= serious; number++) {
      if (number > 1) card = await alice.press(card, 'Next');
      expect(textOf(card)).toMatch(
        new RegExp(`Mistake ${number} of.*Full house.*You chose.*is better by`, 's'),
      );
      costs.push(Number(textOf(card).match(/better by ([\d.]+) points/)[1]));
    }
    const [, slips = 0] = textOf(review).match(/(\d+) more (was|were)/) ?? [];
    expect(serious).toBe(decisions - perfect - slips);
    expect(labelsOf(card)).not.toContain('Next');
    expect(costs).toEqual(costs.toSorted((a, b) => b - a));
    const total = costs.reduce((sum, cost) => sum + cost);
    expect(Math.abs(total - textOf(review).match(/Mistakes: −([\d.]+)/)[1])).toBeLessThan(
      0.5 + Number(slips),
    );
    expect(textOf(review)).toContain('Costliest habit: scoring too early');
    expect(await alice.stats()).toContain('Worst habit: scoring too early');
    expect(discord.refusals).toEqual([]);
  },
);

test('a review counts the close calls, and steps through the rest', async () => {
  const { alice } = await openTavern({ seeds: [seedHiding(99)] });
  const review = await alice.press(await alice.guess(35, 100, 99), 'Review');
  expect(textOf(review)).toContain('1 more was a close call');
  const first = await alice.press(review, 'See the 2 mistakes');
  expect(textOf(await alice.press(first, 'Next'))).toContain('Mistake 2 of 2 (B)');
});

test('a perfect game has no mistakes to step through', async () => {
  const tavern = await openTavern();
  const { alice } = tavern;
  const end = await playPerfectly(tavern, alice, await alice.command('yahtzee'));
  expect(textOf(end)).toContain('Perfect play');
  const review = await alice.press(end, 'Review');
  expect([labelsOf(review), textOf(review)]).toEqual([[], expect.stringContaining('No mistakes')]);
});

test('/stats shows perfect decisions, cost and their trend', async () => {
  const { alice } = await openTavern({ seeds: Array(10).fill(seedHiding(50)) });
  await alice.guess(50, 50, 50, 50, 50);
  expect(await alice.stats()).toContain(
    'Best move chosen: 100%\nLost to mistakes each game: 0.00 guesses',
  );
  for (let round = 0; round < 4; round++) await alice.guess(1, 50);
  expect(await alice.stats()).not.toContain('Last');
  await alice.guess(1, 50);
  expect(await alice.stats()).toMatch(/Last 5 games: ↘ slipping/);
});

test('a quit round has its review, and is in no average', async () => {
  const { alice } = await openTavern({ seeds: [1, 79, 79, 79, 79].map(seedHiding) });
  const board = await alice.guess(1, 5, 'quit', 5, 'quit', 5, 'quit');
  expect(textOf(await alice.press(board, 'Review'))).toContain('0 of 1 choice perfect');
  await alice.guess(50, 'quit');
  expect(await alice.stats()).toContain(
    'each game: 0.93 guesses\n-# These two leave out a game that is ended early.',
  );
});

test.each([
  [50, [50], 'Perfect play, and luck helped too.', 'Luck: −4.80 (good)'],
  [100, [50, 75, 88, 94, 97, 99, 100], 'Perfect play, but bad luck.', 'Luck: +1.20 (bad)'],
  [99, [1, 99], 'Many mistakes, but luck helped.', 'Mistakes: +1.80'],
  [75, [35, 75], 'Good play, and luck helped too.', 'Mistakes: +0.11'],
])(
  'a board has a plain verdict, and its review has the figures (%i)',
  async (secret, guesses, verdict, figures) => {
    const { alice } = await openTavern({ seeds: [seedHiding(secret)] });
    const end = await alice.guess(...guesses);
    expect(textOf(end)).toContain(`\n${verdict}\n`);
    expect(textOf(await alice.press(end, 'Review'))).toContain(figures);
  },
);

test('a hint shows the dice that it is about', async () => {
  const { alice } = await openTavern();
  const board = await alice.command('yahtzee');
  expect(textOf(await alice.takeHint(board))).toContain(textOf(board).match(/Rolled .*/)[0]);
});
