import { on, once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { ADA, start, times } from './harness.ts';

const urlOf = (discord) => `ws://${new URL(discord.apiUrl).host}`;
const identify = ({ token }, more = {}) => ({
  op: 2,
  d: { token, intents: 0, properties: {}, ...more },
});
const resume = ({ token }, session_id, seq) => ({ op: 6, d: { token, session_id, seq } });

/** Connects, waits for hello, sends `first`. */
async function connect(discord, first) {
  const socket = new WebSocket(urlOf(discord));
  const frames = on(socket, 'message');
  const closed = once(socket, 'close').then(([code]) => code);
  const next = async () => JSON.parse((await frames.next()).value[0]);
  const send = (frame) => socket.send(JSON.stringify(frame));
  expect(await next()).toMatchObject({ op: 10, d: { heartbeat_interval: expect.any(Number) } });
  send(first);
  return { socket, closed, next, send };
}

async function logIn(discord, more?) {
  const client = await connect(discord, identify(discord, more));
  const ready = await client.next();
  expect(ready).toMatchObject({
    t: 'READY',
    s: 1,
    d: { resume_gateway_url: `${urlOf(discord)}/resume` },
  });
  return { ...client, session: ready.d.session_id };
}

test('heartbeats are acknowledged, and a second identify is refused', async () => {
  const { discord } = await start();
  const { send, next, closed } = await logIn(discord);
  send({ op: 1, d: 1 });
  expect((await next()).op).toBe(11);
  send(identify(discord));
  expect(await closed).toBe(4005);
});

test.each([
  ['a wrong token', (discord) => identify(discord, { token: 'wrong' }), 4004],
  ['a wrong token on resume', () => resume({ token: 'wrong' }, 'any', 1), 4004],
  ['a privileged intent', (discord) => identify(discord, { intents: 1 << 15 }), 4014],
  ['an unknown intent', (discord) => identify(discord, { intents: 1 << 30 }), 4013],
  ['an impossible shard', (discord) => identify(discord, { shard: [2, 2] }), 4010],
  ['presence before identify', () => ({ op: 3, d: {} }), 4003],
  ['nonsense', () => 'nonsense', 4002],
  ['an unknown opcode', () => ({ op: 99 }), 4001],
])('%s closes the socket', async (_name, frame, code) => {
  const { discord } = await start();
  expect(await (await connect(discord, frame(discord))).closed).toBe(code);
});

test('one login too many is refused', async () => {
  const { discord } = await start({ remainingLogins: 1 });
  await logIn(discord);
  expect(await (await connect(discord, identify(discord))).closed).toBe(4004);
});

test.each([{ origin: 'https://example.com' }, { host: 'example.com' }])(
  'a socket with %o is refused',
  async (headers) => {
    const { discord } = await start();
    await expect(once(new WebSocket(urlOf(discord), { headers }), 'open')).rejects.toThrow('403');
  },
);

test.each([4000, 1006])('a resume after close %i replays what was missed', async (code) => {
  const { discord } = await start();
  const { session, closed } = await logIn(discord);
  discord.disconnect(code);
  expect(await closed).toBe(code);
  discord.command(ADA, 'play');
  const { next } = await connect(discord, resume(discord, session, 1));
  expect([await next(), await next()]).toMatchObject([
    { t: 'INTERACTION_CREATE', s: 2, d: { data: { name: 'play' } } },
    { t: 'RESUMED', s: 3 },
  ]);
  expect(discord.logins).toBe(1);
});

test.each([
  ['it timed out', (discord) => discord.disconnect(4009)],
  ['the bot closed it', (_discord, socket) => socket.close(1000)],
  [
    'too much was missed',
    (discord) => {
      discord.disconnect(4000);
      times(1001, () => discord.command(ADA, 'play'));
    },
  ],
])('a session cannot resume once %s', async (_name, end) => {
  const { discord } = await start();
  const { session, socket, closed } = await logIn(discord);
  end(discord, socket);
  await closed;
  const { next } = await connect(discord, resume(discord, session, 1));
  expect(await next()).toMatchObject({ op: 9, d: false });
});

test('a resume from the future is refused', async () => {
  const { discord } = await start();
  const { session } = await logIn(discord);
  expect(await (await connect(discord, resume(discord, session, 5))).closed).toBe(4007);
});

test('guilds are spread over shards, and DMs go to the first', async () => {
  const { discord } = await start({ shards: 2 });
  const [first, second] = [
    await logIn(discord, { shard: [0, 2] }),
    await logIn(discord, { shard: [1, 2] }),
  ];
  const [even, odd] = [String(6n << 22n), String(7n << 22n)];
  for (const guildId of [odd, undefined, even])
    discord.command(ADA, 'play', {}, { channelId: '1', guildId });
  const guildOfNext = async ({ next }) => (await next()).d.guild_id;
  expect([await guildOfNext(first), await guildOfNext(first)]).toEqual([undefined, even]);
  expect(await guildOfNext(second)).toBe(odd);
});

test('deliveries can be reordered and repeated', async () => {
  const { discord } = await start();
  const { next } = await logIn(discord);
  const held = [];
  discord.intercept = (interaction, send) => held.push({ interaction, send });
  times(2, () => discord.command(ADA, 'play'));
  held[1].send();
  held[0].send();
  discord.deliver(held[1].interaction);
  const ids = [await next(), await next(), await next()].map(({ d }) => d.id);
  expect(ids).toEqual([1, 0, 1].map((index) => held[index].interaction.id));
});
