import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { LARGEST_BODY_BYTES } from '../src/discord/endpoint.ts';
import { labelsOf, textOf } from './support/messages.ts';
import { BOB, nextMessage } from './support/seat.ts';
import { openTavern, startDiscord } from './support/tavern.ts';

const PING = '{"type":1}';

async function openEndpoint(env = {}) {
  const tavern = await openTavern({ transport: 'http', env });
  const post = (body, headers = tavern.discord.sign(body)) =>
    fetch(tavern.discord.endpoint(), { method: 'POST', body, headers });
  return { ...tavern, post };
}

test('a whole game is answered inline, with no request to Discord', async () => {
  const { alice, discord } = await openEndpoint();
  const requests = discord.requestCount;
  expect(textOf(await alice.finish(await alice.command('yahtzee')))).toContain('TOTAL');
  expect([discord.requestCount, discord.logins, discord.refusals]).toEqual([requests, 0, []]);
});

test('follow-ups and frames work too', async () => {
  const { alice, bob, discord } = await openEndpoint();
  const card = await alice.command('hilo', { opponent: BOB });
  expect(labelsOf(await bob.press(card, 'Play'))).toContain('Type a guess');
  const ended = nextMessage(discord, (shown) => labelsOf(shown).includes('Review'));
  await alice.press(await alice.command('ogre'), 'Auto');
  expect(textOf(await ended)).toContain('slain');
  expect(discord.refusals).toEqual([]);
});

test('a ping gets a pong, and the health check passes', async () => {
  const { post, bot } = await openEndpoint();
  expect(await (await post(PING)).json()).toEqual({ type: 1 });
  expect((await fetch(`http://127.0.0.1:${bot.port}/health`)).status).toBe(200);
  expect((await fetch(`http://127.0.0.1:${bot.port}/other`)).status).toBe(404);
});

test('anything not freshly signed by Discord gets 401, before its body is looked at', async () => {
  const { post, discord } = await openEndpoint();
  const signed = discord.sign(PING);
  const now = Math.floor(Date.now() / 1000);
  const attempts = [
    post(PING, {}),
    post('not json', signed),
    post(`${PING} `, signed),
    post(PING, { ...signed, 'x-signature-ed25519': `${signed['x-signature-ed25519']}zz` }),
    post(PING, { ...signed, 'x-signature-timestamp': `${now - 9}` }),
    post(PING, discord.sign(PING, now - 400)),
    post(PING, discord.sign(PING, now + 400)),
    post(PING, (await startDiscord()).sign(PING)),
  ];
  expect((await Promise.all(attempts)).map(({ status }) => status)).toEqual(
    attempts.map(() => 401),
  );
});

test('DISCORD_PUBLIC_KEY takes the place of the key that is looked up', async () => {
  const other = await startDiscord();
  const { post } = await openEndpoint({ DISCORD_PUBLIC_KEY: other.publicKey });
  expect([(await post(PING)).status, (await post(PING, other.sign(PING))).status]).toEqual([
    401, 200,
  ]);
});

test('a signed body gets 400 if it is no interaction, and is read up to the limit', async () => {
  const { post } = await openEndpoint();
  for (const body of ['', '{', 'null', '{"type":3}', '['.repeat(100_000)])
    expect((await post(body)).status).toBe(400);
  expect((await post(PING.padEnd(LARGEST_BODY_BYTES))).status).toBe(200);
});

const OVER = LARGEST_BODY_BYTES + 1;

test.each([
  ['announces too much', `Content-Length: ${OVER}\r\n\r\n`, 413],
  [
    'streams too much',
    `Transfer-Encoding: chunked\r\n\r\n${OVER.toString(16)}\r\n${'x'.repeat(OVER)}`,
    413,
  ],
  ['stalls in its body', 'Content-Length: 10\r\n\r\n{', 408],
  ['stalls in its headers', 'Content-', 408],
])('a sender that %s is cut off', async (_, rest, status) => {
  const { bot } = await openEndpoint();
  const socket = connect(bot.port, '127.0.0.1');
  await once(socket, 'connect');
  socket.write(`POST /interactions HTTP/1.1\r\nHost: localhost\r\n${rest}`);
  expect(await text(socket)).toContain(`HTTP/1.1 ${status}`);
});
