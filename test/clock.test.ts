// A host's clock that is wrong for a while.
import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../src/base/calendar.ts';
import { Clock } from '../src/base/clock.ts';
import { SERVER } from '../src/playground/stand-in/stand-in.ts';
import { dumpOf } from './support/busy-evening.ts';
import { labelsOf, textOf } from './support/messages.ts';
import { BOB, CAROL, seat } from './support/seat.ts';
import { openTavern } from './support/tavern.ts';

const MONTH_MS = 30 * DAY_MS;

function runningClock() {
  vi.useFakeTimers({ now: 1e12 });
  onTestFinished(() => void vi.useRealTimers());
  const host = { error: 0 };
  return { host, clock: new Clock({ now: () => Date.now() + host.error }) };
}

test.each([MONTH_MS, -MONTH_MS])('a jump of %i ms is believed only once it has held', (jump) => {
  const { host, clock } = runningClock();
  const errorAfter = (ms) => {
    vi.advanceTimersByTime(ms);
    return clock.settledNow() - Date.now();
  };
  expect(errorAfter(2 * MINUTE_MS)).toBe(0);
  host.error = jump;
  expect([errorAfter(0), errorAfter(2000), clock.now()]).toEqual([0, 0, Date.now()]);
  host.error = 0;
  expect([errorAfter(0), errorAfter(5 * MINUTE_MS)]).toEqual([0, 0]);
  host.error = jump;
  expect([errorAfter(0), errorAfter(MINUTE_MS), errorAfter(MINUTE_MS)]).toEqual([0, 0, jump]);
});

test('after a start, a correction is followed at once, and nothing expires until it has held', () => {
  const { host, clock } = runningClock();
  vi.advanceTimersByTime(MINUTE_MS);
  host.error = -MONTH_MS;
  expect([clock.now(), clock.settledNow()]).toEqual([Date.now() - MONTH_MS, 0]);
  vi.advanceTimersByTime(MINUTE_MS);
  expect(clock.settledNow()).toBe(0);
  vi.advanceTimersByTime(MINUTE_MS);
  expect(clock.settledNow()).toBe(Date.now() - MONTH_MS);
});

test('a start with the clock a month ahead deletes no table and forfeits no duel', async () => {
  const tavern = await openTavern({ overrides: { settleMs: undefined } });
  const { alice, bob, clock } = tavern;
  const table = await alice.press(await bob.press(await alice.command('table'), 'Join'), 'Start');
  const duel = await alice.command('hilo', { opponent: BOB });
  const round = await bob.press(duel, 'Play');
  clock.now += MONTH_MS;
  await tavern.restart();
  expect(textOf(await bob.press(duel, 'Progress'))).toContain('playing');
  expect(textOf(await bob.step(table))).toContain("Alice's turn");
  clock.now -= MONTH_MS;
  await tavern.restart();
  expect(labelsOf(await alice.press(table, 'Roll all'))).toContain('Leave');
  expect(textOf(await bob.finish(round))).toContain('You won');
});

test('whatever was made while the clock ran ahead falls due in its usual time', async () => {
  const tavern = await openTavern();
  const { alice, carol, discord, clock } = tavern;
  clock.now = Date.now() + 12 * MONTH_MS;
  await alice.command('table');
  await alice.command('hilo', { opponent: BOB });
  await seat(discord, { ...CAROL, manager: true }).command('server recap', { channel: SERVER });
  await carol.deleteData();
  clock.now -= 12 * MONTH_MS;
  await tavern.restart();
  const sql = "SELECT list FROM tavern_lists WHERE list LIKE 'due:%' AND score > $1";
  await expect.poll(() => tavern.bot.store.database.query(sql, clock.now + 8 * DAY_MS)).toEqual([]);
  await expect.poll(() => dumpOf(tavern)).not.toContain('scrub:');
  expect(labelsOf(await alice.command('games'))).toEqual(['Open', 'Open']);
});

test('a clock that stays behind for a while brings no deadline forward', async () => {
  const tavern = await openTavern();
  const { alice, bob, clock } = tavern;
  clock.now = Date.now();
  await alice.press(await bob.press(await alice.command('table'), 'Join'), 'Start');
  const duel = await alice.command('hilo', { opponent: BOB });
  for (const jump of [-MONTH_MS, MONTH_MS]) {
    clock.now += jump;
    await tavern.restart();
    await alice.command('games');
  }
  await tavern.restart();
  expect(labelsOf(await alice.command('games'))).toEqual(['Open', 'Open']);
  expect(labelsOf(await bob.press(duel, 'Play'))).toContain('Type a guess');
});
