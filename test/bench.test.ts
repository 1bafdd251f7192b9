import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAMES } from '../src/games/index.ts';
import { bench, cellsOf, rowOf } from './support/bench.ts';
import { scratchFolder } from './support/folder.ts';

const TAVERNS = ['tavern', 'tavern-encrypted', 'tavern-http', 'tavern-library'];

test.concurrent('peers finishes classic games on every dice bot, and clicks Flood', async () => {
  const printed = await bench('peers');
  for (const bot of [...TAVERNS, 'guide', 'guide-wal']) {
    const figures = rowOf(printed, bot);
    expect(
      figures.filter((figure) => figure > 0),
      bot,
    ).toHaveLength(8);
    // The start, and thirteen turns of one to three decisions. Toggles come on top of that.
    const [least, most] = TAVERNS.includes(bot) ? [27, 40] : [41, 120];
    expect(figures[0], bot).toBeGreaterThanOrEqual(least);
    expect(figures[0], bot).toBeLessThanOrEqual(most);
  }
  const clicks = printed.slice(printed.indexOf('A click'));
  expect(rowOf(clicks, 'guide').at(-2)).toBe(1);
  expect(rowOf(clicks, 'flood').at(-2)).toBeGreaterThan(1);
});

test.concurrent('interactions reaches the end of every game, practice, the daily, a challenge and a table', async () => {
  const sizes = '--samples 1 --small-store 300 --large-store 400 --veteran-games 10'.split(' ');
  const printed = await bench('interactions', ...sizes);
  const games = [...GAMES.map(({ id }) => id), 'daily event', 'challenge', 'table'];
  const others = [
    'challenge of 2: close',
    'table: move',
    'table: 5 computers answer',
    '/games',
    'dice-ten: review',
    'review: next mistake',
    '/practice: first',
    'practice: answer',
    'leaderboard: switch game',
    'leaderboard: switch period',
  ];
  for (const name of [...games.map((game) => `${game}: last move`), ...others]) {
    expect(rowOf(printed, name)[0], name).toBeGreaterThan(0);
  }
});

test.concurrent('languages plays games in each language', async () => {
  const printed = await bench('languages');
  for (const locale of ['en-US', 'de', 'ja', 'pt-BR'])
    expect(rowOf(printed, locale)[1], locale).toBeGreaterThan(0);
});

test.concurrent('solver plays games', async () => {
  expect(rowOf(await bench('solver'), 'optimal ten-box games per CPU s')[0]).toBeGreaterThan(0);
});

test('chores sees a deleted id leave the file, and an upgrade end', async () => {
  const printed = await bench('chores', '--small-store', '200', '--large-store', '300');
  const [seconds, moves] = rowOf(printed, '300');
  expect(seconds).toBeGreaterThanOrEqual(0);
  expect(moves).toBeGreaterThan(0);
  expect(cellsOf(printed, '300').slice(-3)).toEqual(['yes', expect.any(String), 'no']);
  expect(rowOf(printed, '300 on SQLite').filter(Number.isFinite)).toHaveLength(5);
});

test('pestering invites, exports and asks for rematches', async () => {
  const [invited, rematched] = (await bench('pestering', '--loops', '1')).split('Rematch and');
  const [made, , , , files] = rowOf(invited, '10');
  expect(made).toBe(10);
  expect(files).toBeGreaterThan(0);
  expect(rowOf(rematched, '1')).toEqual([1, 5, 1]);
});

test('soak makes the clicks asked for, and leaves a profile', async () => {
  const folder = scratchFolder();
  expect(rowOf(await bench('soak', '--clicks', '300', '--profile', folder), '300')).toHaveLength(4);
  expect(readdirSync(folder)).toContain('soak-tavern.cpuprofile');
});

test('rush opens reviews while others move', async () => {
  const [answered, pictured, moves] = rowOf(await bench('rush'), '6');
  expect([answered, pictured > 0, moves > 0]).toEqual([6, true, true]);
});

test('finishers all join one card', async () => {
  const [counted, cards] = rowOf(await bench('finishers'), '20');
  expect([counted, cards]).toEqual([20, 1]);
});
