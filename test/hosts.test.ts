// What real hosts do to a bot and its files.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, openSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Calendar, DAY_MS, HOUR_MS } from '../src/base/calendar.ts';
import { Clock } from '../src/base/clock.ts';
import { HourlySummary } from '../src/discord/hourly-summary.ts';
import { SCRUB_FILE } from '../src/store/scrubbing.ts';
import { dumpOf, everythingShown, KEY, playEverything } from './support/busy-evening.ts';
import { scratchFolder } from './support/folder.ts';
import { isPrivate, labelsOf, textOf } from './support/messages.ts';
import { MAIN, runTavern, spawnBot } from './support/process.ts';
import { ALICE, seat } from './support/seat.ts';
import { environmentFor, openTavern, startDiscord } from './support/tavern.ts';

const healthOf = ({ bot }) =>
  fetch(`http://127.0.0.1:${bot.port}/health`).then(({ status }) => status);

test.each([
  ['its folder', dirname],
  ['its WAL', (file) => `${file}-wal`],
])(
  'once %s is removed, no move is acknowledged, and the log and health say so',
  async (_, pathOf) => {
    const tavern = await openTavern({ env: { PORT: '0' } });
    const board = await tavern.alice.command('yahtzee');
    expect(await healthOf(tavern)).toBe(200);
    rmSync(pathOf(tavern.file), { recursive: true });
    expect(textOf(await tavern.alice.step(board))).toContain('did not count');
    expect(tavern.logged.join()).toContain('was removed or replaced');
    await expect.poll(() => healthOf(tavern)).toBe(503);
  },
);

test('health fails on a full disk, and play returns with the space', async () => {
  const tavern = await openTavern({ env: { PORT: '0' } });
  const { database } = tavern.bot.store;
  await database.query('PRAGMA max_page_count = 1');
  expect(await healthOf(tavern)).toBe(503);
  await database.query('PRAGMA max_page_count = 100000');
  await expect.poll(() => healthOf(tavern)).toBe(200);
  expect(labelsOf(await tavern.alice.command('ogre'))).toContain('Attack');
});

test('health fails once the gateway is lost', async () => {
  const tavern = await openTavern({ env: { PORT: '0' } });
  tavern.bot.failure.catch(() => undefined);
  tavern.discord.disconnect(4004);
  await expect.poll(() => healthOf(tavern)).toBe(503);
});

test.runIf(existsSync('/dev/full'))('a log that cannot be written stops nothing', async () => {
  const discord = await startDiscord();
  const full = openSync('/dev/full', 'w');
  const env = environmentFor(discord, join(scratchFolder(), 'tavern.sqlite'));
  const child = spawn(process.execPath, [MAIN, 'start'], {
    env,
    cwd: scratchFolder(),
    stdio: ['ignore', full, full],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  await expect.poll(() => discord.emojis).toHaveLength(12);
  expect(labelsOf(await seat(discord, ALICE).command('ogre'))).toContain('Attack');
});

test("a copy with another database says so in its log, and leaves the player's board alone", async () => {
  const [first, second] = [await openTavern(), await openTavern()];
  const board = await first.alice.command('ogre');
  const told = await second.alice.press(board, 'Attack');
  expect([isPrivate(told), textOf(told)]).toEqual([true, expect.stringContaining('no record')]);
  expect(second.logged.join()).toContain('another copy of the bot');
});

test('the first log line says where the database is, whether it is new, and whether it is encrypted', async () => {
  const file = join(scratchFolder(), 'tavern.sqlite');
  const env = { ...environmentFor(await startDiscord(), file), DATA_KEY: KEY };
  for (const age of ['NEW and empty', 'not new']) {
    const run = await spawnBot(env);
    expect(run.stdout.split('\n')[0]).toContain(`${file}. It is ${age}, and encrypted.`);
    await run.stop('SIGTERM');
  }
});

test('within a day, no id of a deleted player is left in the file or its WAL', async () => {
  const tavern = await openTavern();
  const { alice, bob, file } = tavern;
  for (const player of [alice, bob]) await player.guess(50, 'quit');
  // SQLite leaves such copies only now and then, as rows move between pages, so one is planted.
  const careless = new DatabaseSync(file, { timeout: 5000 });
  careless.exec(`PRAGMA secure_delete = OFF;
    INSERT INTO tavern_keyv (key, value) VALUES ('copy', '${ALICE.id.repeat(2000)}');
    DELETE FROM tavern_keyv WHERE key = 'copy'`);
  careless.close();
  await alice.deleteData();
  const isLeft = () =>
    // Reading the file in this process would drop the bot's locks on it.
    spawnSync('grep', ['-q', ALICE.id, file, `${file}-wal`]).status === 0;
  expect(isLeft()).toBe(true);

  tavern.clock.now += DAY_MS;
  await tavern.restart();
  await expect.poll(() => dumpOf(tavern)).not.toContain('scrub:');
  expect(isLeft()).toBe(false);
  expect(await bob.stats()).toContain('rounds played: 1');
});

test('DATA_KEY can be changed, twice over, by backup and restore', async () => {
  let tavern = await openTavern({ env: { DATA_KEY: KEY } });
  await playEverything(tavern);
  const shown = await everythingShown(tavern);
  let old = KEY;
  for (const key of ['b2', 'c3'].map((pair) => pair.repeat(32))) {
    const [backup, file] = ['backup', 'tavern.sqlite'].map((name) => join(scratchFolder(), name));
    await runTavern(['backup', backup], {
      env: { DATABASE_URL: `sqlite://${tavern.file}`, DATA_KEY: old },
    });
    const env = { DATABASE_URL: `sqlite://${file}`, DATA_KEY: key };
    expect((await runTavern(['restore', backup], { env })).stderr).toContain('OLD_DATA_KEY');
    expect(
      (await runTavern(['restore', backup], { env: { ...env, OLD_DATA_KEY: old } })).code,
    ).toBe(0);

    const [, oldName] = (await dumpOf(tavern)).match(/"(player:[^"]+)/);
    tavern = await openTavern({ file, env: { DATA_KEY: key } });
    expect(await everythingShown(tavern)).toEqual(shown);
    expect(await dumpOf(tavern)).not.toContain(oldName);
    await expect(openTavern({ file, env: { DATA_KEY: old } })).rejects.toThrow('not the key');
    old = key;
  }
});

test("each hour's line has that hour's clicks, failures and latency", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const lines = [];
  const summary = new HourlySummary(pino({}, { write: (line) => lines.push(JSON.parse(line)) }));
  for (const ms of [1, 1, 2]) summary.answered(ms);
  summary.failed();
  vi.advanceTimersByTime(2 * HOUR_MS);
  expect(lines).toMatchObject([
    { clicks: 3, failures: 1, p50Ms: 1, p99Ms: 2 },
    { clicks: 0, failures: 0 },
  ]);
});

test('a deletion during a scrub gets a scrub of its own', async () => {
  const { alice, bob, bot, clock } = await openTavern();
  const calendar = new Calendar('UTC', new Clock({ now: () => clock.now, settleMs: 0 }));
  await alice.deleteData();
  clock.now += DAY_MS;
  bot.store.database.scrub = () => bob.deleteData().then(() => true);
  await SCRUB_FILE({ services: { store: bot.store, calendar }, isStopping: () => false });
  expect(await dumpOf({ bot })).toContain('scrub:');
});
