import { createPublicKey, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ADA, start } from './harness.ts';

const HI = { type: 4, data: { content: 'Hi' } };

const inline = (body) => (response) =>
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(body));

async function startWithEndpoint(respond) {
  const harness = await start();
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    requests.push({ body, headers: request.headers, port: request.socket.remotePort });
    respond(response, JSON.parse(body), harness);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  harness.discord.endpoint = () => `http://127.0.0.1:${server.address().port}/interactions`;
  return { ...harness, requests };
}

test('interactions are signed, share a connection and are answered inline', async () => {
  const { discord, requests } = await startWithEndpoint(inline(HI));
  expect((await discord.command(ADA, 'play')).message.content).toBe('Hi');
  await discord.command(ADA, 'play');

  const x = Buffer.from(discord.publicKey, 'hex').toString('base64url');
  const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
  const [{ body, headers, port }, second] = requests;
  const signed = Buffer.from(headers['x-signature-timestamp'] + body);
  expect(verify(null, signed, key, Buffer.from(headers['x-signature-ed25519'], 'hex'))).toBe(true);
  expect(second.port).toBe(port);
});

test('a 202 leaves the answer to the callback route', async () => {
  const { discord } = await startWithEndpoint((response, { id, token }, { call }) => {
    response.writeHead(202).end(() => call('POST', `/interactions/${id}/${token}/callback`, HI));
  });
  expect((await discord.command(ADA, 'play')).type).toBe(4);
});

test.each([
  ['an empty message', inline({ type: 4 }), 50006],
  ['no content type', (response) => response.end(JSON.stringify(HI)), 50035],
])('an inline reply with %s is refused', async (_name, respond, code) => {
  const { discord } = await startWithEndpoint(respond);
  discord.command(ADA, 'play');
  await vi.waitFor(
    () => expect(discord.refusals).toMatchObject([{ route: 'inline reply', code }]),
    2500,
  );
});

test.each([
  ['an error status', (response) => response.writeHead(500).end()],
  ['a cut connection', (response) => response.destroy()],
])('%s settles the answer at once', async (_name, respond) => {
  const { discord } = await startWithEndpoint(respond);
  const began = performance.now();
  expect((await discord.command(ADA, 'play')).type).toBeUndefined();
  expect(performance.now() - began).toBeLessThan(2500);
  expect(discord.refusals).toEqual([]);
});
