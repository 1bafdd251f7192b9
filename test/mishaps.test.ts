import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { beforeTheKillingBlow, fightSeed } from './support/fights.ts';
import { scratchFolder } from './support/folder.ts';
import { buttonOf, diceOf, isPrivate, labelsOf, textOf } from './support/messages.ts';
import { spawnBot } from './support/process.ts';
import { ALICE, seat } from './support/seat.ts';
import { environmentFor, openTavern, startDiscord } from './support/tavern.ts';

function connect(file) {
  const connection = new DatabaseSync(file);
  onTestFinished(() => connection.close());
  return connection;
}

/** Has Discord refuse the next response, and waits until it has. */
async function withResponseRefused(discord, act) {
  const refused = Promise.withResolvers();
  discord.fault = () => {
    discord.fault = undefined;
    refused.resolve();
    return { status: 404, body: { code: 10062, message: 'Unknown interaction' } };
  };
  void act();
  await refused.promise;
}

test('after kill -9, held dice are still held and the old Roll button works', async () => {
  const discord = await startDiscord();
  const env = environmentFor(discord, join(scratchFolder(), 'tavern.sqlite'));
  const alice = seat(discord, ALICE);
  const bot = await spawnBot(env);
  const board = await alice.keep(await alice.command('yahtzee'), 0, 1);
  await bot.stop('SIGKILL');

  await spawnBot(env);
  const rolled = await alice.keep(board, 0);
  expect(textOf(rolled)).toContain(`Kept ${diceOf(board)[0]}, rolled`);
  expect(textOf(rolled)).toContain('no rolls left');
});

test('two clicks on the killing blow, with slow storage, are one win and two answers', async () => {
  const { alice, bot } = await openTavern({ seeds: [fightSeed(true)] });
  const board = await beforeTheKillingBlow(alice);
  const { database } = bot.store;
  const commit = database.commit.bind(database);
  database.commit = (...args) => sleep(200).then(() => commit(...args));
  const answers = await Promise.all([alice.press(board, 'Attack'), alice.press(board, 'Attack')]);
  for (const answer of answers) expect(textOf(answer)).toContain('You have slain the ogre');
  expect(await alice.stats()).toContain('Fights won: 1\nFights lost: 0');
});

test('a refused response loses no move, and its token stays out of the log', async () => {
  const { alice, discord, logged } = await openTavern();
  const board = await alice.command('ogre');
  let token = '';
  discord.intercept = (interaction, send) => {
    token ||= interaction.token;
    send();
  };
  await withResponseRefused(discord, () =>
    discord.click(ALICE, board, buttonOf(board, 'Attack').custom_id),
  );
  const redrawn = textOf(await alice.press(board, 'Attack'));
  expect(redrawn).toContain('Round 1');
  expect(redrawn).not.toContain('Round 2');
  await vi.waitFor(() => expect(logged.join()).toContain('Unknown interaction'));
  expect(logged.join()).not.toContain(token);
});

test('when the first reply fails, the command gives a playable board', async () => {
  const { alice, discord } = await openTavern();
  await withResponseRefused(discord, () => discord.command(ALICE, 'yahtzee'));
  expect(textOf(await alice.press(await alice.command('yahtzee'), /^Roll/))).toContain(
    '1 roll left',
  );
});

test('a message deleted during Auto stops only its frames', async () => {
  const { alice, discord, logged } = await openTavern({ overrides: { framePauseMs: 100 } });
  discord.deleteMessage((await alice.press(await alice.command('ogre'), 'Auto')).id);
  await vi.waitFor(() => expect(logged).toHaveLength(1), 5000);
  expect(await alice.stats()).toContain('Fights fled: 0');
});

test('an Auto whose response never got through sends no frames', async () => {
  const { alice, discord, logged } = await openTavern();
  const board = await alice.command('ogre');
  discord.fault = ({ path }) => (path.endsWith('/callback') ? { status: 503 } : undefined);
  void discord.click(ALICE, board, buttonOf(board, 'Auto').custom_id);
  await vi.waitFor(() => expect(logged).toHaveLength(1), 5000);
  expect(discord.refusals).toEqual([]);
});

test('a short write lock is waited out, while other players are answered', async () => {
  const { alice, bob, file } = await openTavern();
  const board = await alice.command('yahtzee');
  const other = connect(file);
  other.exec('BEGIN IMMEDIATE');
  const rolled = alice.press(board, /^Roll/);
  expect(await bob.stats()).toContain('No finished games');
  other.exec('COMMIT');
  expect(textOf(await rolled)).toContain('1 roll left');
});

test('a long write lock gets "try again" in time, and the game is unchanged', async () => {
  const { alice, file } = await openTavern();
  const board = await alice.command('yahtzee');
  const other = connect(file);
  other.exec('BEGIN IMMEDIATE');
  for (const told of await Promise.all([alice.keep(board, 0), alice.press(board, /^Roll/)])) {
    expect(isPrivate(told)).toBe(true);
    expect(textOf(told)).toContain('try again');
  }
  other.exec('COMMIT');
  expect(labelsOf(await alice.command('yahtzee'))).toEqual(labelsOf(board));
});

test('a failed read is not taken for a new player', async () => {
  const { alice, file } = await openTavern();
  const board = await alice.command('yahtzee');
  const other = connect(file);
  other.exec('ALTER TABLE tavern_keyv RENAME TO hidden');
  expect(textOf(await alice.command('yahtzee'))).toContain('try again');
  other.exec('ALTER TABLE hidden RENAME TO tavern_keyv');
  expect(diceOf(await alice.command('yahtzee'))).toEqual(diceOf(board));
});

test.each([
  ['cut short', 'substr(value, 1, 60)'],
  ['of the wrong shape', `json_set(value, '$.value.data.finished', 7)`],
  ['from a newer release', `json_set(value, '$.value.version', 99)`],
  ['emptied', 'NULL'],
])('a record that is %s is reported and left untouched', async (_, damage) => {
  const { alice, bob, file, logged } = await openTavern();
  await alice.command('ogre');
  const other = connect(file);
  const where = `WHERE key = 'player:${ALICE.id}'`;
  other.exec(`UPDATE tavern_keyv SET value = ${damage} ${where}`);
  const stored = () => other.prepare(`SELECT value FROM tavern_keyv ${where}`).get();
  const before = stored();

  expect(textOf(await alice.command('ogre'))).toContain('left it untouched');
  expect(stored()).toEqual(before);
  expect(logged.join()).not.toContain('test-seed');
  expect(labelsOf(await bob.command('ogre'))).toContain('Attack');
});

test('damaged open games are reported too, and not replaced by a new game', async () => {
  const { alice, file } = await openTavern();
  const board = await alice.command('ogre');
  connect(file).exec("UPDATE tavern_keyv SET value = 'x' WHERE key LIKE 'games:%'");
  for (const told of [await alice.press(board, 'Attack'), await alice.command('ogre')]) {
    expect(textOf(told)).toContain('left it untouched');
  }
});

test('a saved game with an illegal move is named as damaged, and can be discarded', async () => {
  const damage = `json_set(value, '$.value.data.open[1].moves[0]', 'dodge')`;
  const { alice, file } = await openTavern();
  const dice = await alice.command('yahtzee');
  const board = await alice.press(await alice.command('ogre'), 'Attack');
  connect(file).exec(`UPDATE tavern_keyv SET value = ${damage} WHERE key LIKE 'games:%'`);
  const told = await alice.press(board, 'Attack');
  expect(textOf(told)).toContain('is damaged');
  expect(textOf(await alice.press(told, 'Discard it'))).toContain('is discarded');
  expect(textOf(await alice.press(told, 'Discard it'))).toContain('nothing changed');
  expect(textOf(await alice.command('ogre'))).toContain('You strike first');
  expect(diceOf(await alice.command('yahtzee'))).toEqual(diceOf(dice));
});

test('a fault in the code is not blamed on the database', async () => {
  const newSeed = () => {
    throw new TypeError('A bug');
  };
  const { alice, logged } = await openTavern({ overrides: { newSeed } });
  expect(textOf(await alice.command('ogre'))).toContain('went wrong in Tavern itself');
  expect(logged.join()).toContain('A bug');
});

test("a game in a newer release's mode is left untouched, and is not offered for discarding", async () => {
  const { alice, bot } = await openTavern();
  const board = await alice.command('ogre');
  await bot.store.database.query(
    `UPDATE tavern_keyv SET value = replace(value, '"solo"', '"newer"')`,
  );
  expect(textOf(await alice.step(board))).toContain('left it untouched');
});
