import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GUILD_ID } from '../src/playground/stand-in/world.ts';
import { scratchFolder } from './support/folder.ts';
import { buttonOf, labelsOf, textOf } from './support/messages.ts';
import { runTavern, spawnTavern } from './support/process.ts';
import { ALICE, seat } from './support/seat.ts';
import { openTavern, startDiscord } from './support/tavern.ts';

test('with a token in .env, the bot starts and prints an invite that asks for no permission', async () => {
  const discord = await startDiscord();
  const cwd = scratchFolder();
  writeFileSync(
    join(cwd, '.env'),
    `DISCORD_TOKEN=${discord.token}\nDISCORD_API_URL=${discord.apiUrl}`,
  );
  const bot = spawnTavern([], { cwd });
  await bot.printed(new RegExp(`client_id=${discord.applicationId}.*permissions=0`));
  expect(labelsOf(await seat(discord, ALICE).command('ogre'))).toContain('Attack');
  expect(await bot.stop('SIGTERM')).toBe(0);
  expect(bot.stdout + bot.stderr).not.toContain(discord.token);
});

test('with no settings, the playground prints its address and how to go live', async () => {
  const run = spawnTavern([], { env: { PORT: '0' } });
  const [address] = await run.printed(/http:\/\/\S+(?=.*DISCORD_TOKEN)/s);
  expect((await fetch(address)).status).toBe(200);
  expect(await run.stop('SIGINT')).toBe(0);
});

test('a misnamed token ends with one sentence that names DISCORD_TOKEN', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, '.env'), 'TOKEN=very-secret');
  const { code, stdout, stderr } = await runTavern(['start'], { cwd });
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^DISCORD_TOKEN is not set[^\n]*\n$/);
  expect(stderr).not.toContain('very-secret');
});

test('a rejected token ends with one sentence that says what to do', async () => {
  const discord = await startDiscord();
  const env = { DISCORD_TOKEN: 'very.secret.indeed', DISCORD_API_URL: discord.apiUrl };
  const { code, stdout, stderr } = await runTavern(['start'], { env });
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^Discord rejected DISCORD_TOKEN[^\n]*Reset Token[^\n]*\n$/);
  expect(stderr).not.toContain('secret');
});

test('starting twice lists each command once, and puts back one that is missing', async () => {
  const tavern = await openTavern();
  tavern.discord.commands = tavern.discord.commands.filter(({ name }) => name !== 'ogre');
  await tavern.restart();
  expect(tavern.logged).toEqual([]);
  const names = tavern.discord.commands.map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);
  expect(names).toEqual(expect.arrayContaining(['hilo', 'yahtzee', 'ogre', 'stats', 'help']));
});

test.each([
  [true, [0, 1], [0, 1, 2]],
  [false, [0], [0, 1]],
])('with user install %s, commands have install types %j', async (userInstall, types, contexts) => {
  const { discord } = await openTavern({ discord: await startDiscord({ userInstall }) });
  expect(discord.commands[0]).toMatchObject({ integration_types: types, contexts });
});

test('as many shards as Discord recommends are opened, and each is played on', async () => {
  const { discord } = await openTavern({ discord: await startDiscord({ shards: 3 }) });
  expect(discord.logins).toBe(3);
  for (const shard of [0n, 1n, 2n]) {
    const place = { channelId: '300000000000000008', guildId: `${(90000000000n + shard) << 22n}` };
    expect(labelsOf(await seat(discord, ALICE, place).command('ogre'))).toContain('Attack');
  }
});

test("another program's commands stay, even one with a name of Tavern's, and are left to it", async () => {
  const discord = await startDiscord();
  const member = { type: 6, name: 'member', description: 'Who', required: true };
  const theirs = [
    { id: '1', type: 1, name: 'ban', description: 'Ban someone', options: [member] },
    { id: '2', type: 1, name: 'help', description: 'Moderation help' },
    { id: '3', type: 2, name: 'Warn', description: '' },
  ];
  discord.commands = theirs;
  const tavern = await openTavern({ discord });
  await tavern.restart();
  expect(discord.commands.slice(-3)).toMatchObject(theirs);
  expect(tavern.logged[0]).toMatch(/Another program seems to use this token.*\/ban, \/help, Warn/);

  const board = await tavern.alice.command('ogre');
  void discord.command(ALICE, 'ban', { member: ALICE });
  void discord.command(ALICE, 'help');
  void discord.click(ALICE, board, 'confirm_ban');
  await tavern.alice.step(board);
  expect(discord.messages.size).toBe(1);
});

test("another program's server commands and buttons are left to it, though no list shows them", async () => {
  const { discord, alice } = await openTavern();
  const board = await alice.command('ogre');
  discord.commands = ['ping', 'stats'].map((name) => ({
    id: '1',
    type: 1,
    name,
    guild_id: GUILD_ID,
  }));
  for (const name of ['ping', 'stats']) void discord.command(ALICE, name);
  for (const action of ['confirm', 'stats', 'daily-claim', 'leaderboard-next'])
    void discord.click(ALICE, board, `${action}:${ALICE.id}`);
  await alice.step(board);
  expect(discord.messages.size).toBe(1);
});

test('a button from before ids had a prefix says that it is old, and changes nothing', async () => {
  const { alice } = await openTavern();
  const board = await alice.command('ogre');
  const { custom_id } = buttonOf(board, 'Attack');
  expect(textOf(await alice.send(board, custom_id.slice('tavern.'.length)))).toContain(
    'no longer works',
  );
  expect(buttonOf(await alice.command('ogre'), 'Attack').custom_id).toBe(custom_id);
});
