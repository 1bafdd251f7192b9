import { join } from 'node:path';
import { Client, REST } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { callBack } from '../src/discord/callbacks.ts';
import { scratchFolder } from './support/folder.ts';
import { labelsOf } from './support/messages.ts';
import { spawnBot } from './support/process.ts';
import { ALICE, seat } from './support/seat.ts';
import { environmentFor, openTavern, startDiscord } from './support/tavern.ts';

const NEVER = new AbortController().signal;
const ACKNOWLEDGED = { status: 400, body: { code: 40060, message: 'Already acknowledged' } };

test('discord.js keeps nothing from a click, and has no warning', async () => {
  const login = vi.spyOn(Client.prototype, 'login');
  const warned = vi.spyOn(process, 'emitWarning');
  onTestFinished(() => void vi.restoreAllMocks());
  const { alice } = await openTavern();
  const [client] = login.mock.contexts;
  await vi.waitFor(() => expect(client.isReady()).toBe(true));

  await alice.press(await alice.command('ogre'), 'Attack');
  for (const { cache } of [client.users, client.channels]) expect(cache.size).toBe(0);
  expect(warned.mock.calls.join()).not.toContain('Cache');
});

test('an interaction of an unknown shape is logged, and play goes on', async () => {
  const discord = await startDiscord();
  const run = await spawnBot(environmentFor(discord, join(scratchFolder(), 'tavern.sqlite')));
  discord.deliver({ type: 2, channel: 7 });
  await run.printed(/unknown shape/);
  expect(labelsOf(await seat(discord, ALICE).command('ogre'))).toContain('Attack');
});

test.each([
  ['that is taken', [{ status: 204 }], true],
  ['to an interaction that has one', [ACKNOWLEDGED], false],
  ['whose retry finds its first try', [{ status: 502 }, ACKNOWLEDGED], true],
])('a response %s says whether its follow-ups are due', async (_, answers, due) => {
  const discord = await startDiscord();
  discord.fault = () => answers.shift();
  const respond = callBack(new REST({ api: discord.apiUrl }), NEVER);
  expect(await respond({ id: '1', token: 'a' }, { response: { type: 6 } })).toBe(due);
});

test('a response is tried once more when the other side hangs up', async () => {
  const hangUp = Object.assign(new Error('other side closed'), { code: 'UND_ERR_SOCKET' });
  const makeRequest = vi.fn().mockRejectedValue(hangUp);
  const respond = callBack(new REST({ makeRequest }), NEVER);
  await expect(respond({ id: '1', token: 'a' }, { response: { type: 6 } })).rejects.toBe(hangUp);
  expect(makeRequest).toHaveBeenCalledTimes(2);
});

test('responses to different games share one handler and do not wait for each other', async () => {
  const makeRequest = vi.fn(() => held.promise.then(() => new Response(null, { status: 204 })));
  const held = Promise.withResolvers();
  const rest = new REST({ makeRequest });
  const respond = callBack(rest, NEVER);
  const sent = Array.from({ length: 100 }, (_, id) =>
    respond({ id: `${id}`, token: `t${id}` }, { session: `${id}`, response: { type: 6 } }),
  );
  await vi.waitFor(() => expect(makeRequest).toHaveBeenCalledTimes(100));
  held.resolve();
  await Promise.all(sent);
  expect(rest.handlers.size).toBe(1);
});
