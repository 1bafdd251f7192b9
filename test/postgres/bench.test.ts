import { expect, test } from 'vitest';
import { bench, rowOf } from '../support/bench.ts';
import { administer, startPostgres } from './server.ts';

const postgres = await startPostgres();

test('load counts moves, boards and connections, and leaves no table behind', async () => {
  const url = await postgres.newDatabase();
  const printed = await bench('load', '--postgres', url, '--rates', '10', '--seconds', '0.5');
  for (const name of ['10 moves', '10 /leaderboard']) {
    const [offered, answered, , , , , , recoveryMs] = rowOf(printed, name);
    expect(answered, name).toBeGreaterThan(0);
    expect(answered, name).toBe(offered);
    expect(recoveryMs, name).toBeGreaterThan(0);
  }
  for (const players of ['2', '20']) {
    const [near, far, , , , ...connections] = rowOf(printed, players);
    expect(Math.min(near, far, ...connections), players).toBeGreaterThan(0);
  }
  expect(await administer(url, "SELECT 1 FROM pg_tables WHERE tablename = 'tavern_keyv'")).toEqual(
    [],
  );
});

test('chores upgrades a far database', async () => {
  const sizes = '--small-store 200 --large-store 300'.split(' ');
  const printed = await bench('chores', '--postgres', await postgres.newDatabase(), ...sizes);
  expect(rowOf(printed, '300 at 20 ms').filter(Number.isFinite)).toHaveLength(5);
});
