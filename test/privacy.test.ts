import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { DAY_MS } from '../src/base/calendar.ts';
import { EXPORTS } from '../src/play/allowances.ts';
import { EXPORTED_PER_PART } from '../src/players/about.ts';
import { addMeetings } from '../src/players/rivalries.ts';
import { dumpOf, everythingShown, KEY, playEverything } from './support/busy-evening.ts';
import { openEvent } from './support/daily.ts';
import { scratchFolder } from './support/folder.ts';
import { labelsOf, textOf } from './support/messages.ts';
import { runTavern } from './support/process.ts';
import { ALICE, BOB, nextMessage } from './support/seat.ts';
import { environmentFor, openTavern } from './support/tavern.ts';

test('only your own card offers export and deletion, and only to you', async () => {
  const { alice, bob } = await openTavern();
  expect(labelsOf(await bob.command('stats', { player: ALICE }))).toEqual([]);
  expect(textOf(await bob.press(await alice.command('stats'), 'Delete my data'))).toContain(
    'belongs to',
  );
});

test.each([{}, { DATA_KEY: KEY }])(
  'an export is a private file with no seed and no other seat (%j)',
  async (env) => {
    const tavern = await openTavern({ env });
    await playEverything(tavern);
    const fileOf = (message) => message.files?.[0];
    const sent = nextMessage(tavern.discord, fileOf);
    await tavern.alice.press(await tavern.alice.command('stats'), 'Export my data');
    const text = await (await fetch(fileOf(await sent).url)).text();
    const { player, leaderboards, rivalries, challenges, tables, practice } = JSON.parse(text);
    expect((await sent).visibleTo).toBe(ALICE.id);
    expect(player.tallies['dice-ten'].played).toBe(1);
    expect([leaderboards.length, rivalries.length, challenges.length]).toEqual([1, 1, 2]);
    expect([player.finished.length, tables.length]).toEqual([7, 1]);
    expect(leaderboards[0].name).toBe('Alice');
    expect(practice.mistakes).not.toEqual([]);
    expect(text).not.toContain('seed');
    expect(JSON.stringify([challenges, tables])).not.toContain(`"${BOB.id}"`);
  },
);

test('deletion asks first, then leaves no trace of the player, even in the file', async () => {
  const tavern = await openTavern();
  const { alice, bob, carol } = tavern;
  const card = await playEverything(tavern);
  for (const typed of ['', 'no', 'do not delete'])
    expect(textOf(await alice.deleteData(typed))).toContain('Nothing was deleted');
  expect(await dumpOf(tavern)).toContain(ALICE.id);

  expect(textOf(await alice.deleteData(' "Delete" '))).toContain('has been deleted');
  expect(await alice.stats()).toContain('No finished games');
  expect(textOf(await alice.press(card, 'Play'))).toContain('it has one try');
  for (const player of [bob, carol]) await player.finish(await player.press(card, 'Play'));
  tavern.clock.now += 2 * DAY_MS;
  expect(textOf(await bob.press(card, 'Progress'))).toContain('challenge over');
  expect(await bob.stats()).toContain('Total rounds played: 1');

  expect(await dumpOf(tavern)).not.toContain(ALICE.id);
  for (const file of [tavern.file, `${tavern.file}-wal`])
    expect(readFileSync(file).includes(ALICE.id)).toBe(false);
});

test('damaged records are logged, and are deleted with the rest', async () => {
  const tavern = await openTavern();
  const { alice, bob, bot, logged } = tavern;
  await playEverything(tavern);
  await bot.store.database.query(
    "UPDATE tavern_keyv SET value = 'x' WHERE key LIKE $1 OR value LIKE '%ogre-tactics%openForMs%'",
    `%${ALICE.id}%`,
  );
  expect(textOf(await bob.command('leaderboard'))).not.toContain('Alice');
  expect(logged.join()).toContain('A standing record was left untouched');

  expect(textOf(await alice.deleteData())).toContain('has been deleted');
  expect(await dumpOf(tavern)).not.toMatch(new RegExp(`${ALICE.id}|"value":"x"|"members":[^1]`));
  expect(await bob.stats()).toContain('Total rounds played: 1');
});

test('deleting gives no second daily, and the marker goes when the day ends', async () => {
  const tavern = await openTavern();
  const { alice, bob, clock } = tavern;
  await openEvent(alice, 0);
  for (const player of [alice, alice, bob]) await player.deleteData();
  expect(textOf(await alice.command('daily'))).toContain('before deleting your data');
  expect((await dumpOf(tavern)).match(/"key":"marker/g)).toHaveLength(1);

  clock.now += DAY_MS / 2;
  await tavern.restart();
  await vi.waitFor(async () => expect(await dumpOf(tavern)).not.toContain('marker'));
  expect(labelsOf(await openEvent(alice, 0))).toContain('Type a guess');
});

test('with DATA_KEY, no id, seed or move is readable, and everything still works', async () => {
  const tavern = await openTavern({ env: { DATA_KEY: KEY } });
  await playEverything(tavern);
  const shown = await everythingShown(tavern);
  await tavern.restart();
  expect(await everythingShown(tavern)).toEqual(shown);
  expect(await dumpOf(tavern)).not.toMatch(/\d{17}|test-seed|full-house/);
});

test("an encrypted value does not open under another player's key", async () => {
  const { alice, bob, bot } = await openTavern({ env: { DATA_KEY: KEY } });
  for (const player of [alice, bob]) await player.command('ogre');
  await bot.store.database.query(
    "UPDATE tavern_keyv SET value = (SELECT value FROM tavern_keyv WHERE key LIKE 'player:%' LIMIT 1) WHERE key LIKE 'player:%'",
  );
  const told = [await alice.stats(), await bob.stats()];
  expect(told.filter((text) => text.includes('left it untouched'))).toHaveLength(1);
});

test.each([
  [KEY, 'b2'.repeat(32), 'DATA_KEY is not the key'],
  [KEY, '', 'DATA_KEY is not set'],
  ['', KEY, 'the database is not encrypted'],
])('a key that does not fit stops the start (%#)', async (made, given, reason) => {
  const file = join(scratchFolder(), 'tavern.sqlite');
  const tavern = await openTavern({ file, env: { DATA_KEY: made } });
  const before = await dumpOf(tavern);
  const { code, stderr } = await runTavern(['start'], {
    env: { ...environmentFor(tavern.discord, file), DATA_KEY: given },
  });
  expect([code, stderr]).toEqual([1, expect.stringContaining(reason)]);
  expect(stderr).not.toMatch(/a1a1|b2b2/);
  expect(await dumpOf(tavern)).toBe(before);
});

test('a long export comes in parts that leave nothing out, and only so many an hour', async () => {
  const { alice, bot, discord } = await openTavern();
  const rivals = 2 * EXPORTED_PER_PART + 1;
  await bot.store.update('test', (tx) =>
    Promise.all(
      Array.from({ length: rivals }, (_, at) =>
        addMeetings(tx, [{ user: ALICE.id }, { user: `${at}` }], () => 1),
      ),
    ),
  );
  const stats = await alice.command('stats');
  const exported = [];
  for (let card = stats; labelsOf(card).length > 0; ) {
    const sent = nextMessage(discord, ({ files }) => files);
    card = await alice.press(card, /Export|Next part/);
    exported.push((await (await fetch((await sent).files[0].url)).json()).rivalries);
  }
  expect(exported.map(({ length }) => length)).toEqual([EXPORTED_PER_PART, EXPORTED_PER_PART, 1]);
  expect(new Set(exported.flat().map((each) => JSON.stringify(each))).size).toBe(rivals);

  for (let made = 3; made < EXPORTS.perHour; made++) await alice.press(stats, 'Export my data');
  expect(textOf(await alice.press(stats, 'Export my data'))).toContain('a lot lately');
});
