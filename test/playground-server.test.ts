import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { type IncomingMessage, type RequestOptions, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { startPlayground } from '../src/playground/playground.ts';
import type { Action, ChannelEvent } from '../src/playground/protocol.ts';
import { servePlayground } from '../src/playground/server.ts';

let folder: string;
let playground: Awaited<ReturnType<typeof startPlayground>>;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'tavern-server-'));
  playground = await startPlayground({ port: 0, databaseFile: join(folder, 'tavern.sqlite') });
});
afterEach(async () => {
  await playground.close();
  await rm(folder, { recursive: true });
});

// Not fetch, which will not send a Host of our choosing.
async function send(path: string, options: RequestOptions = {}) {
  const sent = request(playground.url, { path, agent: false, ...options }).end();
  const [response] = await once(sent, 'response');
  return response as IncomingMessage;
}

const connect = (path: string, headers = {}) => new WebSocket(playground.url + path, { headers });

async function watch(playerId = '') {
  const events: ChannelEvent[] = [];
  const socket = connect(`/channel?player=${playerId}`);
  socket.on('message', (frame) => events.push(JSON.parse(String(frame))));
  const { channel } = await vi.waitUntil(() => events.find((event) => event.kind === 'channel'));

  async function act(action: Action) {
    const id = randomUUID();
    socket.send(JSON.stringify({ id, action }));
    const { outcome } = await vi.waitUntil(
      () => events.filter((event) => event.kind === 'outcome').find((e) => e.requestId === id),
      { timeout: 10_000 },
    );
    const drawn = events.findLast((event) => event.kind === 'message');
    return { ...outcome, messageId: drawn?.message.id };
  }
  return { channel, events, socket, act };
}

describe('serving', () => {
  test.each([
    ['/', 'text/html'],
    ['/page.js', 'text/javascript'],
    ['/page.css', 'text/css'],
  ])('%s comes as %s under a strict policy', async (path, type) => {
    const { statusCode, headers } = await send(path);
    expect(statusCode).toBe(200);
    expect(headers['content-type']).toContain(type);
    expect(headers['content-security-policy']).toContain("default-src 'none'");
  });

  test.each(['/missing', '/../../../package.json', '/channel'])('%s is not found', async (path) => {
    expect((await send(path)).statusCode).toBe(404);
  });

  test('a port in use rejects with the listen error', async () => {
    const port = Number(new URL(playground.url).port);
    await expect(servePlayground(playground.discord, port)).rejects.toMatchObject({
      code: 'EADDRINUSE',
    });
  });
});

describe('guards', () => {
  test.each([
    { host: 'foreign.example' },
    { host: 'localhost.foreign.example' },
    { origin: 'http://foreign.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
  ])('%o is refused on every route', async (headers) => {
    expect((await send('/', { headers })).statusCode).toBe(403);
    const [error] = await once(connect('/channel', headers), 'error');
    expect(error.message).toContain('403');
  });

  test("the page's own origin is let in, by either name", async () => {
    for (const name of ['localhost', '127.0.0.1']) {
      const host = `${name}:${new URL(playground.url).port}`;
      const headers = { host, origin: `http://${host}` };
      expect((await send('/', { headers })).statusCode).toBe(200);
      await once(connect('/channel', headers), 'message');
    }
  });
});

describe('bad input', () => {
  test.each([
    ['broken JSON', '{', 1008],
    ['no action', 'null', 1008],
    ['an unknown action', JSON.stringify({ id: '1', action: { kind: 'x' } }), 1008],
    ['an oversized action', JSON.stringify('x'.repeat(70_000)), 1009],
  ])('%s closes that socket alone', async (_, frame, code) => {
    const [sender, other] = [await watch(), await watch()];
    sender.socket.send(frame);
    expect((await once(sender.socket, 'close'))[0]).toBe(code);
    expect(playground.discord.messages.size).toBe(0);
    await other.act({ kind: 'command', name: 'help', options: {} });
    expect(playground.discord.messages.size).toBe(1);
  });

  test.each<[Action, string]>([
    [{ kind: 'command', name: 'chess', options: {} }, 'chess'],
    [{ kind: 'command', name: 'stats', options: { player: { userId: '1' } } }, 'not in this'],
    [{ kind: 'click', messageId: '1', customId: 'tavern.x' }, 'gone'],
    [{ kind: 'submit', modalId: '1', values: {} }, 'no longer open'],
  ])('%j fails with a reason', async (action, reason) => {
    const alice = await watch();
    expect((await alice.act(action)).failure).toContain(reason);
  });
});

describe('private replies', () => {
  test('only their player receives, reloads or acts on them', async () => {
    const alice = await watch();
    const bob = await watch(alice.channel.players[1]?.id);
    const board = await alice.act({ kind: 'command', name: 'ogre', options: {} });
    const { messageId: boardId = '' } = board;
    const { messageId = '' } = await bob.act({
      kind: 'click',
      messageId: boardId,
      customId: 'tavern.x',
    });
    expect(playground.discord.messages.get(messageId)?.visibleTo).toBe(bob.channel.player.id);

    const gone = { failure: 'That message is gone' };
    expect(await alice.act({ kind: 'click', messageId, customId: 'tavern.x' })).toMatchObject(gone);
    expect(await alice.act({ kind: 'dismiss', messageId })).toMatchObject(gone);
    expect(JSON.stringify(alice.events)).not.toContain(messageId);
    expect(JSON.stringify(bob.events)).toContain(messageId);

    const idsAfterReload = async ({ channel }: typeof alice) =>
      (await watch(channel.player.id)).channel.messages.map(({ id }) => id);
    expect(await idsAfterReload(alice)).toEqual([boardId]);
    expect(await idsAfterReload(bob)).toEqual([boardId, messageId]);

    await bob.act({ kind: 'dismiss', messageId });
    expect((await bob.act({ kind: 'dismiss', messageId: boardId })).failure).toContain('private');
    expect(await idsAfterReload(bob)).toEqual([boardId]);
  });
});
