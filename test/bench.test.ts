import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { GAMES } from '../src/games/index.ts';
import { scratchFolder } from './support/folder.ts';

const MAIN = fileURLToPath(new URL('../bench/main.ts', import.meta.url));
const TINY = '--players 2 --rounds 1 --seconds 0.1'.split(' ');
const BOTS = ['tavern', 'tavern-http', 'guide', 'guide-wal', 'flood'];

async function bench(...args) {
  const { stdout } = await promisify(execFile)(process.execPath, [MAIN, ...args, ...TINY]);
  return stdout;
}

/** The figures of the first row with this name. */
function rowOf(printed, name) {
  const rows = printed.split('\n').map((line) => line.trim().split(/ {2,}/));
  return (rows.find(([first]) => first === name) ?? []).slice(1).map(Number);
}

test.concurrent('peers clicks every bot, and counts the requests that each click takes', async () => {
  const printed = await bench('peers');
  for (const bot of BOTS) expect(rowOf(printed, bot)[0], bot).toBeGreaterThan(0);
  expect(rowOf(printed, 'guide').at(-1)).toBe(1);
  expect(rowOf(printed, 'flood').at(-1)).toBeGreaterThan(1);
});

test.concurrent('latency clicks through the proxy, by gateway and by HTTP', async () => {
  const printed = await bench('latency', '--only', 'tavern,tavern-http');
  for (const name of ['floor', 'tavern', 'tavern-http']) {
    expect(rowOf(printed, name)[0], name).toBeGreaterThan(0);
  }
  expect(rowOf(printed, 'guide')).toEqual([]);
});

test.concurrent('interactions reaches the end of every game, the daily and a challenge', async () => {
  const sizes = '--samples 1 --small-store 10 --large-store 30 --veteran-games 10'.split(' ');
  const printed = await bench('interactions', ...sizes);
  for (const name of [...GAMES.map(({ id }) => id), 'daily event', 'challenge of 2']) {
    expect(rowOf(printed, `${name}: last move`)[0], name).toBeGreaterThan(0);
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
