// HTTP plumbing, with no knowledge of routes.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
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

export function readBody(message: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    message.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_BODY_BYTES) chunks.push(chunk);
    });
    message.on('end', () => {
      if (size <= MAX_BODY_BYTES) resolve(Buffer.concat(chunks).toString());
      else reject(new Refusal(413, Code.RequestEntityTooLarge, 'Request entity too large'));
    });
    message.on('error', reject);
  });
}

export function checkJsonType({ headers }: IncomingMessage): void {
  if (!headers['content-type']?.startsWith('application/json')) {
    throw new Refusal(400, Code.InvalidFormBodyOrContentType, 'Expected a JSON content type');
  }
}

export function writeReply(response: ServerResponse, { status, body, headers }: Reply): void {
  // discord.js tries to parse anything labelled as JSON, even an empty 204.
  if (body === undefined) response.writeHead(status, headers).end();
  else {
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(JSON.stringify(body));
  }
}
