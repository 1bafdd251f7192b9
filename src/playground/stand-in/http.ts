// HTTP plumbing, with no knowledge of routes.
import { type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { RESTJSONErrorCodes as Code } from 'discord.js';
import getRawBody from 'raw-body';
import { Refusal } from './refusal.ts';
import type { Reply } from './types.ts';

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;
const MAX_BODY_BYTES = 4 * 1024 * 1024;

/** Keeps web pages out: a browser names its Origin, and DNS rebinding shows in Host. */
export function checkLocal({ headers }: IncomingMessage): void {
  if (headers.origin !== undefined || !LOOPBACK_HOST.test(headers.host ?? '')) {
    throw new Refusal(403, Code.GeneralError, 'Only local programs may use the stand-in');
  }
}

export async function readBody(message: IncomingMessage): Promise<Buffer> {
  try {
    return await getRawBody(message, { limit: MAX_BODY_BYTES });
  } catch (error) {
    if (message.errored) throw error;
    // The rest is thrown away, so that the sender can finish and read the refusal.
    message.resume();
    throw new Refusal(413, Code.RequestEntityTooLarge, 'Request entity too large');
  }
}

export function checkJsonType({ headers }: IncomingMessage): void {
  if (!headers['content-type']?.startsWith('application/json')) {
    throw new Refusal(400, Code.InvalidFormBodyOrContentType, 'Expected a JSON content type');
  }
}

export function refuseUpgrade(stream: Duplex, status: number): void {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`;
  stream.on('error', () => stream.destroy());
  stream.end(head, () => stream.destroy());
}

export function writeReply(response: ServerResponse, { status, body, headers }: Reply): void {
  // discord.js tries to parse anything labelled as JSON, even an empty 204.
  if (body === undefined) response.writeHead(status, headers).end();
  else {
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(JSON.stringify(body));
  }
}
