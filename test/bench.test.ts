import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { GAMES } from '../src/games/index.ts';
import { scratchFolder } from './support/folder.ts';

const MAIN = fileURLToPath(new URL('../bench/main.ts', import.meta.url));
const TINY = '--players 2 --rounds 1 --seconds 0.1 --round-trip 10'.split(' ');
const TAVERNS = ['tavern', 'tavern-encrypted', 'tavern-http'];

async function bench(...args) {
  const { stdout } = await promisify(execFile)(process.execPath, [MAIN, ...args, ...TINY]);
  return stdout;
}

/** The figures of the first row with this name. */
function rowOf(printed, name) {
  const rows = printed.split('\n').map((line) => line.trim().split(/ {2,}/));
  return (rows.find(([first]) => first === name) ?? []).slice(1).map(Number);
}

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

test.concurrent('solver plays games', async () => {
  expect(rowOf(await bench('solver'), 'optimal ten-box games per CPU s')[0]).toBeGreaterThan(0);
});

test('soak makes the clicks asked for, and leaves a profile', async () => {
  const folder = scratchFolder();
  expect(rowOf(await bench('soak', '--clicks', '300', '--profile', folder), '300')).toHaveLength(4);
  expect(readdirSync(folder)).toContain('soak-tavern.cpuprofile');
});
