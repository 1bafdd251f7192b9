import { expect, test } from 'vitest';
import { openEvent } from './support/daily.ts';
import { isPrivate, labelsOf, textOf } from './support/messages.ts';
import { BOB } from './support/seat.ts';
import { openTavern, seedHiding } from './support/tavern.ts';

const open = () => openTavern({ seeds: [79, 79, 79].map(seedHiding) });

test('a guess under a menu starts that variant, and leaves an open round alone', async () => {
  const { alice, bob } = await open();
  await bob.command('hilo', { mode: 'tolls' });
  expect(textOf(await bob.guess(50))).toContain('HiLo with tolls');

  const classic = await alice.guess(1);
  expect(textOf(classic)).not.toContain('Played in');
  await alice.command('hilo', { mode: 'tolls' });
  expect(textOf(await alice.guess(50))).toMatch(/with tolls.*Solo round.*Guesses \(1\)/s);
  await alice.type(classic, '2');
  expect(textOf(await alice.guess(3))).toContain('1 low · 2 low · 3 low');
});

test('a guess answers the practice card, until a board is shown', async () => {
  const { alice } = await open();
  await alice.guess(1);
  await alice.command('practice', { game: 'hilo-tolls' });
  expect(textOf(await alice.guess('abc'))).toContain('from 1 to 100');
  const marked = await alice.guess(50);
  expect(isPrivate(marked)).toBe(true);
  expect(textOf(marked)).toMatch(/You chose/);
  const late = await alice.guess(2);
  expect([isPrivate(late), textOf(late)]).toEqual([true, expect.stringContaining('not counted')]);

  await alice.press(marked, 'Next');
  expect(textOf(await alice.guess(50))).toMatch(/^### [✅❌]/u);
  await alice.command('practice', { game: 'hilo-tolls' });
  await alice.command('hilo');
  expect(textOf(await alice.guess(3))).toContain('Guesses (2)');
});

test('a guess goes to the duel on screen, also when it names the variant', async () => {
  const { alice } = await open();
  await alice.command('hilo', { mode: 'tolls', guess: '1' });
  await alice.command('hilo', { mode: 'tolls', opponent: BOB });
  const board = await alice.command('hilo', { mode: 'tolls', guess: '2' });
  expect(isPrivate(board)).toBe(true);
  expect(textOf(board)).toMatch(/Played in: \*\*Duel with Bob.*Guesses \(1\)/s);
});

test('a guess under an invitation points to it once, and starts no round', async () => {
  const { alice, bob } = await open();
  await alice.command('hilo', { opponent: BOB });
  const pointer = await bob.guess(1);
  expect(isPrivate(pointer)).toBe(true);
  expect(textOf(pointer)).toContain('That guess was not counted');
  expect(labelsOf(pointer)).toContain('Play');
  expect(textOf(await bob.guess(2))).toContain('Guesses (1)');
});

test('quit in the daily asks first', async () => {
  const { alice } = await open();
  await openEvent(alice, 0);
  const asked = await alice.guess('quit');
  expect(isPrivate(asked)).toBe(true);
  expect(textOf(asked)).toContain('no second try today');
  expect(labelsOf(await alice.press(asked, 'Keep playing'))).toContain('Type a guess');
  const ended = await alice.press(await alice.guess('quit'), 'End round');
  expect(textOf(ended)).toContain('Daily points: 0');
});

test('a game of another command in between leaves the menu in view', async () => {
  const { alice } = await openTavern({ seeds: [30, 30, 30].map(seedHiding) });
  await alice.guess(50);
  await alice.command('hilo', { mode: 'tolls' });
  await alice.step(await alice.command('yahtzee'));
  await alice.command('practice', { game: 'dice-ten' });
  expect(textOf(await alice.guess(40))).toContain('HiLo with tolls');
});
