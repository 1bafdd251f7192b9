import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { SEEDED } from './chance.ts';

const MAIN = fileURLToPath(new URL('../../bench/main.ts', import.meta.url));
const TINY = '--players 2 --rounds 1 --seconds 0.1 --round-trip 10'.split(' ');

export async function bench(...args) {
  const { stdout } = await promisify(execFile)(process.execPath, [MAIN, ...TINY, ...args], {
    env: { ...process.env, ...SEEDED },
  });
  return stdout;
}

/** The cells of the first row with this name. */
export function cellsOf(printed, name) {
  const rows = printed.split('\n').map((line) => line.trim().split(/ {2,}/));
  return (rows.find(([first]) => first === name) ?? []).slice(1);
}

export const rowOf = (printed, name) => cellsOf(printed, name).map(Number);
