// Tavern inside somebody's own bot, which has commands and buttons of its own.
import { once } from 'node:events';
import { join } from 'node:path';
import { Client, Routes } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { createTavern } from '../src/index.ts';
import { BOT, GUILD_ID, SERVER } from '../src/playground/stand-in/world.ts';
import { openEvent, playPerfectly } from './support/daily.ts';
import { scratchFolder } from './support/folder.ts';
import { buttonOf, labelsOf, textOf } from './support/messages.ts';
import { ALICE, BOB, seat } from './support/seat.ts';
import { startDiscord } from './support/tavern.ts';

const newDatabase = () => `sqlite://${join(scratchFolder(), 'games.sqlite')}`;

async function openHost(options = {}, { attachesLate = false } = {}) {
  const discord = await startDiscord();
  const logged = [];
  const note = (...said) => logged.push(JSON.stringify(said));
  const logger = { info: () => undefined, warn: note, error: note };
  const signalListeners = process.listenerCount('SIGTERM');
  const tavern = await createTavern({
    database: newDatabase(),
    logger,
    clicksPerSecond: 1e6,
    ...options,
  });
  const client = new Client({ intents: [], rest: { api: discord.apiUrl } });
  onTestFinished(() => tavern.close().then(() => client.destroy()));

  // Its id would be one of Tavern's, but for Tavern's prefix.
  const button = { type: 2, style: 1, label: 'More', custom_id: `stats:${ALICE.id}` };
  client.on('interactionCreate', (interaction) => {
    if (tavern.owns(interaction)) return;
    const content = `The host got ${interaction.commandName ?? interaction.customId}`;
    void interaction.reply({ content, components: [{ type: 1, components: [button] }] });
  });
  if (!attachesLate) tavern.attach(client);
  await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
  if (attachesLate) tavern.attach(client);
  expect([discord.commands, process.listenerCount('SIGTERM')]).toEqual([[], signalListeners]);

  const own = [{ name: 'commands' in options ? 'help' : 'ping', description: "The host's own" }];
  await client.rest.put(Routes.applicationCommands(discord.applicationId), {
    body: [...own, ...tavern.commands],
  });
  return { tavern, client, discord, logged, alice: seat(discord, ALICE), bob: seat(discord, BOB) };
}

test("autocomplete for Tavern's commands is Tavern's, under the host's name for them", async () => {
  const { tavern, client, discord } = await openHost({
    commands: { server: 'tavern-admin', help: false },
  });
  const seen = once(client, 'interactionCreate');
  const { choices } = await discord.autocomplete(ALICE, 'tavern-admin recap', 'timezone', 'seo');
  expect(choices).toEqual([{ name: expect.stringContaining('Asia/Seoul'), value: 'Asia/Seoul' }]);
  expect(tavern.owns((await seen)[0])).toBe(true);
  expect(tavern.owns({ type: 4, commandType: 1, commandName: 'server' })).toBe(false);
});

test.each([false, true])(
  'each answers only its own interactions (attached late: %s)',
  async (attachesLate) => {
    const { alice, discord, logged } = await openHost({}, { attachesLate });
    const pong = await alice.command('ping');
    expect(pong.content).toBe('The host got ping');
    expect((await alice.press(pong, 'More')).content).toContain('The host got stats');
    const board = await alice.type(
      await alice.guess(50).then(() => alice.command('hilo', { guess: '1' })),
      'abc',
    );
    expect(textOf(board)).toContain('from 1 to 100');
    const review = await alice.press(await alice.finish(await alice.command('yahtzee')), 'Review');
    expect(textOf(review)).toContain('Perfect play averages');
    await expect.poll(() => discord.emojis).toHaveLength(12);
    expect([discord.refusals, logged]).toEqual([[], []]);
  },
);

test('cards use the names that the host chose, and name no command that it left out', async () => {
  const commands = {
    help: false,
    stats: 'tavern-stats',
    games: 'my-games',
    ogre: false,
    hilo: 'guess',
  };
  const { alice, bob, discord } = await openHost({ commands });
  expect((await alice.command('help')).content).toBe('The host got help');
  const stats = await alice.command('tavern-stats');
  expect(textOf(stats)).toMatch(/play one: `\/guess`, `\/yahtzee`$/);
  expect(textOf(await bob.press(stats, 'Delete my data'))).toBe('That belongs to another player.');
  for (let opened = 0; opened < 5; opened++) await alice.command('table');
  expect(textOf(await alice.command('table'))).toContain('`/my-games` lists them');
  expect(discord.commands.map(({ name }) => name)).not.toContain('ogre');
});

test('gameOver comes once for each game that counts, after it is saved, whatever a listener throws', async () => {
  const { tavern, alice, bob, logged } = await openHost();
  const events = [];
  tavern.on('gameOver', () => {
    throw new Error('Out of coins');
  });
  tavern.on('gameOver', () => Promise.reject(new Error('Out of time')));
  tavern.on('gameOver', async (event) => events.push({ ...event, stats: await alice.stats() }));

  const total = textOf(await alice.finish(await alice.command('yahtzee'))).match(
    /TOTAL = (\d+)/,
  )[1];
  await expect
    .poll(() => events)
    .toEqual([
      {
        id: expect.any(String),
        user: ALICE.id,
        server: GUILD_ID,
        channel: SERVER.channelId,
        game: 'dice-ten',
        mode: 'solo',
        result: {
          score: Number(total),
          won: false,
          endedEarly: false,
          assisted: false,
          grade: expect.any(Number),
        },
        stats: expect.stringContaining('Games played: 1'),
      },
    ]);
  expect(logged.join()).toMatch(/Out of coins.*Out of time/);

  await alice.press(await alice.command('ogre', { opponent: BOB }), 'Cancel');
  await alice.endEarly(await openEvent(alice, 0));
  await alice.finish(await alice.command('yahtzee', { opponent: BOT }));
  const duel = await alice.command('hilo', { opponent: BOB });
  for (const player of [alice, bob]) await player.finish(await player.press(duel, 'Play'));
  await expect
    .poll(() => events.map(({ mode }) => mode))
    .toEqual(['solo', 'daily', 'table', 'challenge', 'challenge']);
  expect(events[1].result).toMatchObject({ score: null, endedEarly: true, grade: 0 });
});

function eventsOf(tavern) {
  const events = [];
  tavern.on('gameOver', (event) => events.push(event));
  return events;
}

const placesIn = (events) =>
  Object.fromEntries(events.map(({ user, match }) => [user, match.place]));

test("a duel's events name its winner, and each has an id of its own", async () => {
  const { tavern, alice, bob } = await openHost();
  const events = eventsOf(tavern);
  const duel = await alice.command('yahtzee', { opponent: BOB });
  await alice.finish(await alice.press(duel, 'Play'));
  await playPerfectly({ bot: tavern }, bob, await bob.press(duel, 'Play'));
  await expect.poll(() => placesIn(events)).toEqual({ [ALICE.id]: 2, [BOB.id]: 1 });
  const [first, second] = events;
  expect(second).toMatchObject({
    channel: SERVER.channelId,
    match: { id: first.match.id, players: 2 },
  });
  expect([first.result.won, second.result.won, first.id === second.id]).toEqual([
    false,
    false,
    false,
  ]);
});

test('nobody has first place in a duel that both ended early', async () => {
  const { tavern, alice, bob } = await openHost();
  const events = eventsOf(tavern);
  const duel = await alice.command('yahtzee', { opponent: BOB });
  for (const player of [alice, bob]) await player.endEarly(await player.press(duel, 'Play'));
  await expect.poll(() => placesIn(events)).toEqual({ [ALICE.id]: 2, [BOB.id]: 2 });
});

test('a game with a hint is reported as assisted', async () => {
  const { tavern, alice } = await openHost();
  const events = eventsOf(tavern);
  await alice.takeHint(await alice.command('yahtzee'));
  await alice.finish(await alice.command('yahtzee'));
  await expect.poll(() => events).toMatchObject([{ result: { assisted: true }, match: undefined }]);
});

test('gameOver comes if a commit lost only its acknowledgement, and not if it was lost itself', async () => {
  const { tavern, alice, bob } = await openHost();
  const events = eventsOf(tavern);
  const { database } = tavern.store;
  const commit = database.commit.bind(database);
  for (const [player, lands] of [
    [bob, false],
    [alice, true],
  ]) {
    const question = await player.press(
      await player.step(await player.command('yahtzee')),
      'End game',
    );
    database.commit = async (...args) => {
      database.commit = commit;
      if (lands) await commit(...args);
      throw new Error('The connection broke');
    };
    expect(textOf(await player.press(question, 'End game'))).toContain('try again');
  }
  await expect.poll(() => events).toMatchObject([{ user: ALICE.id }]);
});

test('a listener that answers everything is told of tavern.owns', async () => {
  const { client, discord, logged, alice } = await openHost();
  discord.intercept = async (interaction, send) => {
    const route = Routes.interactionCallback(interaction.id, interaction.token);
    await client.rest.post(route, { body: { type: 5 }, auth: false });
    send();
  };
  await alice.command('ogre');
  await expect.poll(() => logged.join()).toMatch(/Something else answered.*tavern\.owns/);
});

test('what the host refuses is not done, and neither is what it could not check', async () => {
  const [answers, asked] = [[], []];
  const refuse = (attempt) => asked.push(attempt) && answers.shift()?.();
  const { alice, discord, logged } = await openHost({ refuse });
  const board = await alice.command('yahtzee');
  answers.push(
    async () => 'Not here.',
    () => Promise.reject(new Error('No list')),
    () => new Promise(() => undefined),
    () => true,
  );
  for (const said of ['Not here.', 'could not check', 'could not check']) {
    const told = await alice.press(board, 'Roll all');
    expect([told.visibleTo, textOf(told)]).toEqual([ALICE.id, expect.stringContaining(said)]);
  }
  void discord.click(ALICE, board, buttonOf(board, 'Roll all').custom_id);
  expect(textOf(await alice.command('yahtzee'))).toContain('2 rolls left');
  const where = { user: ALICE.id, server: GUILD_ID, channel: SERVER.channelId };
  expect(asked.slice(0, 2)).toEqual([{ ...where, command: 'yahtzee' }, where]);
  const stats = await alice.command('stats');
  answers.push(() => 'Banned.');
  expect(await alice.openModal(stats, 'Delete my data')).toBeDefined();
  expect(logged.join()).toMatch(/No list.*over 400 ms/);
});

test('a list with one name twice is refused, as Discord refuses it', async () => {
  const { tavern, client } = await openHost();
  const register = (own) => client.application.commands.set([own, ...tavern.commands]);
  await expect(register({ name: 'daily', description: 'Coins' })).rejects.toThrow('used twice');
  await register({ name: 'daily', type: 2 });
});

test('closing leaves the client as it was, and another Tavern carries the game on', async () => {
  const database = newDatabase();
  const { tavern, client, alice } = await openHost({ database });
  const board = await alice.command('ogre');
  expect(() => tavern.attach(client)).toThrow('attached once');
  await tavern.close();
  expect(tavern.owns({ type: 3, customId: 'tavern.move:1' })).toBe(false);
  expect([
    client.ws.listenerCount('INTERACTION_CREATE'),
    client.rest.listenerCount('response'),
  ]).toEqual([0, 0]);
  expect((await alice.command('ping')).content).toBe('The host got ping');

  client.removeAllListeners('interactionCreate');
  const next = await createTavern({ database });
  onTestFinished(() => next.close());
  next.attach(client);
  expect(labelsOf(await alice.press(board, 'Attack'))).toContain('Flee');
});

test.each([
  [null, 'The options must be an object'],
  [{ refuse: true }, 'refuse must be a function'],
  [{ database: 5 }, 'database must be sqlite://FILE or postgres://'],
  [{ database: 'mysql://me:hunter2@host/db' }, 'database must be'],
  [{ databse: 'x' }, 'There is no option databse.'],
  [{ dataKey: 'hunter2' }, 'dataKey must be 64 hex digits'],
  [{ timeZone: 'Mars' }, 'timeZone must be a time zone name'],
  [{ privacyUrl: 'hunter2' }, 'privacyUrl must be'],
  [{ clicksPerSecond: '5' }, 'clicksPerSecond must be a whole number'],
  [{ logger: {} }, 'logger must be'],
  [{ commands: ['hilo'] }, 'commands must be an object'],
  [{ commands: { poker: false } }, 'There is no option commands.poker.'],
  [{ commands: { help: 'My Help' } }, 'commands.help must be false, or a name'],
  [{ commands: { help: 'stats' } }, 'two are called stats'],
])('the options %j are refused by name', async (wrong, said) => {
  const error = await createTavern(wrong && { database: newDatabase(), ...wrong }).catch(
    (thrown) => thrown,
  );
  expect(error.message).toContain(said);
  expect(error.message).not.toContain('hunter2');
});
