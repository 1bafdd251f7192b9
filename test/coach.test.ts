import { expect, test } from 'vitest';
import { fightSeed } from './support/fights.ts';
import { isPrivate, labelsOf, textOf } from './support/messages.ts';
import { openTavern, seedHiding } from './support/tavern.ts';

test('a hint is private, names the two best moves, and marks the game', async () => {
  const { alice } = await openTavern({ seeds: [seedHiding(75)] });
  const board = await alice.command('hilo', { guess: '50' });
  const hint = await alice.press(board, 'Hint');
  expect(isPrivate(hint)).toBe(true);
  expect(textOf(hint)).toMatch(/Best: guess 75.*5\.86 guesses.*Next best: guess 76.*just as good/s);
  expect(textOf(await alice.press(board, '75'))).toContain('Assisted');
  expect(await alice.stats()).toContain('Fewest guesses: –');
});

test('an assisted win does not extend a streak', async () => {
  const { alice } = await openTavern();
  while (!/Fights won: 1/.test(await alice.stats())) {
    const board = await alice.command('ogre', { mode: 'tactics' });
    await alice.press(board, 'Hint');
    await alice.finish(board);
  }
  expect(await alice.stats()).toContain('Best streak: 0');
});

test('the classic fight has no hint, is all luck, and offers tactics', async () => {
  const { alice } = await openTavern({ seeds: [fightSeed(true)] });
  const board = await alice.command('ogre');
  expect(labelsOf(board)).toEqual(['Attack', 'Auto', 'Flee']);
  const won = await alice.finish(board);
  expect(textOf(won)).toContain('28.0% of fights are won, and it is all luck: yours was +72.0%');
  expect(labelsOf(await alice.press(won, 'Try tactics'))).toEqual([
    'Attack',
    'Heavy blow',
    'Dodge',
    'Hint',
    'Flee',
  ]);
});

test('a review is private, and shows the three costliest decisions and a chart', async () => {
  const { alice } = await openTavern();
  const review = await alice.press(await alice.finish(await alice.command('yahtzee')), 'Review');
  const costs = [
    ...textOf(review).matchAll(/Turn \d+.*\nYou played: score.*\nBest was: .*\nCost: ([\d.]+)/g),
  ];
  expect(isPrivate(review)).toBe(true);
  expect(costs).toHaveLength(3);
  expect(Number(costs[0][1])).toBeGreaterThanOrEqual(Number(costs[2][1]));
  expect(textOf(review)).toMatch(/```\n[\d. ]+│.*█/s);
});

test('/stats shows perfect decisions, cost and their trend', async () => {
  const { alice } = await openTavern({ seeds: [50, 50].map(seedHiding) });
  for (const guess of ['50', '1']) await alice.command('hilo', { guess });
  expect(await alice.stats()).toContain(
    'Perfect decisions: 100%\nAverage cost per game: 0.00 guesses',
  );
  for (const guess of ['1', '50']) await alice.command('hilo', { guess });
  expect(await alice.stats()).toMatch(
    /Perfect decisions: 50%.*Last 1 game: 33% perfect, cost 1\.93 guesses, ↘ slipping/s,
  );
});

test('neither quitting nor a hint improves the skill figures', async () => {
  const { alice } = await openTavern({ seeds: [50, 50, 100, 100].map(seedHiding) });
  const guess = async (...guesses) => {
    for (const each of guesses) await alice.command('hilo', { guess: each });
  };
  await guess('50', '1', '2', '3', '50');
  const figures = (await alice.stats()).match(/Perfect decisions.*slipping/s)[0];
  await guess('50', '75', '88', '94', '97', 'quit');
  await alice.press(await alice.command('hilo', { guess: '50' }), 'Hint');
  await guess('75', '88', '94', '97', '99', '100');
  expect(await alice.stats()).toContain(`Assisted by hints: 1\n${figures}`);
});
