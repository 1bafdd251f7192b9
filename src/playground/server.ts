import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import getRawBody from 'raw-body';
import { assetPath } from '../assets.ts';
import { parseJson } from '../json.ts';
import { Channel, DEFAULT_PLAYER, findPlayer } from './channel.ts';
import { actionRequest } from './protocol.ts';
import type { StandIn } from './stand-in/stand-in.ts';

const MAX_BODY_BYTES = 64 * 1024;

// Any port passes, so that a forwarded one works: DNS rebinding shows in the name.
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1)(:\d+)?$/i;

const PAGE_FILES = new Map([
  ['/', { name: 'index.html', type: 'text/html' }],
  ['/page.js', { name: 'page.js', type: 'text/javascript' }],
  ['/page.css', { name: 'page.css', type: 'text/css' }],
]);

const COMMON_HEADERS = new Headers({
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
});

/** Serves the page, on loopback only, as a window on the stand-in's channel. */
export async function servePlayground(
  discord: StandIn,
  port: number,
): Promise<{ url: string; close(): Promise<void> }> {
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('Expected a TCP address');

  const channel = new Channel(discord);
  server.on('request', (request, response) => {
    route(channel, request, response).catch(() => {
      if (response.headersSent) response.destroy();
      else refuse(response, 500, 'The playground could not answer that request');
    });
  });

  return {
    url: `http://127.0.0.1:${address.port}`,
    async close() {
      channel.close();
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

async function route(
  channel: Channel,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  response.setHeaders(COMMON_HEADERS);
  if (isForeign(request)) return refuse(response, 403, 'The playground answers only its own page');

  const url = URL.parse(request.url ?? '/', 'http://localhost');
  if (!url) return refuse(response, 400, 'That is not a path');
  const file = PAGE_FILES.get(url.pathname);
  if (request.method === 'GET' && file) return sendPageFile(response, file.name, file.type);
  if (request.method === 'GET' && url.pathname === '/events') {
    return streamEvents(channel, url.searchParams.get('player'), response);
  }
  if (request.method === 'POST' && url.pathname === '/actions') {
    return acceptAction(channel, request, response);
  }
  refuse(response, 404, 'There is nothing here');
}

function isForeign({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return !LOOPBACK_HOST.test(host) || (origin !== undefined && origin !== `http://${host}`);
}

async function sendPageFile(response: ServerResponse, name: string, type: string): Promise<void> {
  const body = await readFile(assetPath(`page/${name}`));
  response.writeHead(200, { 'content-type': `${type}; charset=utf-8` }).end(body);
}

function streamEvents(channel: Channel, playerId: string | null, response: ServerResponse): void {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  const stopWatching = channel.watch(findPlayer(playerId) ?? DEFAULT_PLAYER, (event) => {
    response.write(`data: ${JSON.stringify(event)}\n\n`);
  });
  response.on('close', stopWatching);
}

async function acceptAction(
  channel: Channel,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { 'content-type': type, 'content-length': length } = request.headers;
  if (!type?.startsWith('application/json')) return refuse(response, 415, 'Send JSON');
  if (length === undefined) return refuse(response, 411, 'Say how long the request is');
  const body = await getRawBody(request, { length, limit: MAX_BODY_BYTES }).catch(() => undefined);
  if (!body) return refuse(response, 413, 'That is too long to send');

  const { data } = actionRequest.safeParse(parseJson(body.toString()));
  if (!data) return refuse(response, 400, 'That is not an action the playground can send');
  const player = findPlayer(data.playerId);
  if (!player) return refuse(response, 400, 'That player is not in this channel');

  // Not awaited: the page sends its next click on this reply, without waiting for the bot.
  void channel.act(player, data.id, data.action);
  response.writeHead(202).end();
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(reason);
}
