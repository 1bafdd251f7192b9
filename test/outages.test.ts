import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Routes } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { stackOf } from '../src/base/errors.ts';
import { LongLimit, outwait, TavernRest } from '../src/discord/rest.ts';
import { invalidField } from '../src/playground/stand-in/refusal.ts';
import { scratchFolder } from './support/folder.ts';
import { labelsOf } from './support/messages.ts';
import { spawnBot, spawnTavern } from './support/process.ts';
import { addressBlock, routeLimit } from './support/rate-limits.ts';
import { ALICE, seat } from './support/seat.ts';
import { environmentFor, openTavern, startDiscord } from './support/tavern.ts';

const HOURS = 3 * 60 * 60;
const BLOCKED = /until (\S+Z)\. It has probably blocked this IP address/;

const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });
const envFor = (discord) => environmentFor(discord, join(scratchFolder(), 'tavern.sqlite'));
const expectPlay = async (player) =>
  expect(labelsOf(await player.command('ogre'))).toContain('Attack');

test('a resume address that keeps answering 503 is given up for a new login', async () => {
  const { alice, bot, discord, logged } = await openTavern();
  expect(bot.isConnected()).toBe(true);
  discord.gatewayFault = (address) => (address === 'resume' ? 503 : undefined);
  discord.disconnect(1006);
  await eventually(() => expect(bot.isConnected()).toBe(false));
  await eventually(() => expect(bot.isConnected()).toBe(true));
  expect([discord.logins, logged.join()]).toEqual([2, expect.stringContaining('logging in anew')]);
  await expectPlay(alice);
});

test('passing 503s at the resume address cost no login, however often they come', async () => {
  const { bot, discord } = await openTavern();
  for (let outage = 0; outage < 2; outage++) {
    const statuses = [503, 503];
    discord.gatewayFault = () => statuses.shift();
    discord.disconnect(1006);
    await eventually(() => expect([statuses, bot.isConnected()]).toEqual([[], true]));
  }
  expect(discord.logins).toBe(1);
});

test('the start waits for a shard that first meets a 503', async () => {
  const discord = await startDiscord({ shards: 2 });
  const statuses = [503];
  discord.gatewayFault = () => statuses.shift();
  const { alice, bot, logged } = await openTavern({ discord });
  expect([discord.logins, bot.isConnected()]).toEqual([2, true]);
  expect(logged.join()).toContain('503');
  await expectPlay(alice);
});

test('with Activities on, the bot starts and keeps the Entry Point command', async () => {
  const discord = await startDiscord({ activities: true });
  const [{ version, ...entryPoint }] = discord.commands;
  const rest = new TavernRest(discord.apiUrl).setToken(discord.token);
  await expect(
    rest.put(Routes.applicationCommands(discord.applicationId), { body: [] }),
  ).rejects.toThrow('code 50240');
  const { alice } = await openTavern({ discord });
  expect(discord.commands).toContainEqual(expect.objectContaining(entryPoint));
  await expectPlay(alice);
});

test.each(['/applications/@me', '/gateway/bot'])(
  'a block of hours at %s is logged with its end, and the start waits',
  async (blocked) => {
    const discord = await startDiscord();
    discord.fault = ({ path }) => (path === blocked ? addressBlock(HOURS) : undefined);
    const bot = spawnTavern(['start'], { env: envFor(discord) });
    const [, until] = await bot.printed(BLOCKED);
    expect((Date.parse(until) - Date.now()) / 1000 / HOURS).toBeCloseTo(1, 1);
    expect(await bot.stop('SIGTERM')).toBe(0);
  },
);

test.each(['commands', 'emojis'])(
  'a limit of hours on %s is logged, and holds up neither play nor the exit',
  async (limited) => {
    const discord = await startDiscord();
    await (await spawnBot(envFor(discord))).stop('SIGTERM');
    discord.emojis = [];
    discord.fault = ({ method, path }) =>
      method !== 'GET' && path.endsWith(limited) ? routeLimit(HOURS) : undefined;
    const bot = await spawnBot(envFor(discord));
    await bot.printed(new RegExp(`${limited} until \\S+ That request was probably made too often`));
    await expectPlay(seat(discord, ALICE));
    expect(await bot.stop('SIGTERM')).toBe(0);
  },
);

test('a block of hours does not hold up a new login', async () => {
  const { alice, bot, discord, logged } = await openTavern();
  discord.fault = ({ path }) => (path === '/gateway/bot' ? addressBlock(HOURS) : undefined);
  discord.disconnect(4007);
  await eventually(() => expect([discord.logins, bot.isConnected()]).toEqual([2, true]));
  expect(logged.join()).toMatch(BLOCKED);
  await expectPlay(alice);
});

test('a blocked response is logged without its token, and the next click is answered', async () => {
  const { alice, discord, logged } = await openTavern();
  discord.fault = () => addressBlock(HOURS);
  discord.command(ALICE, 'hilo');
  await eventually(() => expect(logged.join()).toMatch(BLOCKED));
  expect(logged.join()).toContain('/interactions/:id/:token/callback');
  discord.fault = undefined;
  await expectPlay(alice);
});

test.each([
  ['a block stops every post', addressBlock(HOURS), 1],
  ["a channel's limit stops its own posts", routeLimit(HOURS), 2],
])('%s at once, and Discord is not asked again', async (_, reply, requests) => {
  const discord = await startDiscord();
  discord.fault = () => reply;
  const rest = new TavernRest(discord.apiUrl).setToken(discord.token);
  for (const digit of '1212') {
    const post = rest.post(Routes.channelMessages(digit.repeat(18)), { body: {} });
    await expect(post).rejects.toThrow('POST /channels/:id/messages until');
  }
  expect(discord.requestCount).toBe(requests);
});

test("a limited follow-up's error does not name its token", async () => {
  const discord = await startDiscord();
  discord.fault = () => routeLimit(HOURS);
  const route = Routes.webhook(discord.applicationId, 'secret');
  await expect(new TavernRest(discord.apiUrl).post(route, { auth: false })).rejects.toThrow(
    'POST /webhooks/:id/:token until',
  );
});

test('work that met a limit is done when the limit ends', async () => {
  const limit = new LongLimit({ method: 'GET', route: '/', retryAfter: 20 });
  const work = vi.fn().mockRejectedValueOnce(limit).mockResolvedValue('done');
  const warn = vi.fn();
  expect(await outwait(work, warn)).toBe('done');
  expect(warn).toHaveBeenCalledOnce();
});

test('a refused payload is logged with its code and field, and not its text', async () => {
  const { discord, logged } = await openTavern();
  const { status, body } = invalidField('data.components.0.label', 'TOO_LONG', '"private" is long');
  discord.fault = () => ({ status, body });
  discord.command(ALICE, 'hilo');
  await eventually(() => expect(logged).toHaveLength(1));
  expect(JSON.parse(logged[0]).msg).toBe(
    'Discord did not take a response: Invalid Form Body (code 50035, data.components.0.label: TOO_LONG)',
  );
  // A post's refusal is logged by its stack.
  const stack = await new TavernRest(discord.apiUrl).get('/any', { auth: false }).catch(stackOf);
  expect(stack).toContain('code 50035, data.components.0.label');
  expect(stack).not.toContain('private');
});

test('clicks 6 s apart share a connection', async () => {
  const { alice, discord } = await openTavern();
  const board = await alice.command('yahtzee');
  const connections = discord.connectionCount;
  await sleep(6000);
  await alice.press(board, /^Roll/);
  expect(discord.connectionCount).toBe(connections);
});
