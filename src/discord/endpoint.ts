import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { InteractionResponseType, InteractionType } from 'discord.js';
import getRawBody from 'raw-body';
import { z } from 'zod';
import { parseJson } from '../base/json.ts';
import type { Delivery, Transport } from './delivery.ts';
import { answerHealth, asksForHealth, type HealthCheck, portOf } from './health.ts';
import { interactionSchema } from './interaction.ts';
import { signatureCheck } from './signature.ts';

export const LARGEST_BODY_BYTES = 256 * 1024;
/** Discord gives up after three seconds, so a slower sender is not Discord. */
const SLOWEST_REQUEST_MS = 3000;
/** Longer than load balancers keep an idle connection, so that they are the ones to close it. */
const KEEP_ALIVE_MS = 125_000;

const pingSchema = z.object({ type: z.literal(InteractionType.Ping) });

export interface EndpointOptions {
  readonly port: number;
  readonly publicKey: string;
  readonly delivery: Delivery;
  readonly checkHealth: HealthCheck;
}

/** Discord's interactions endpoint. It answers a plain move inline, with no request of its own. */
export async function serveEndpoint({
  port,
  publicKey,
  delivery,
  checkHealth,
}: EndpointOptions): Promise<Transport> {
  const isSigned = signatureCheck(publicKey);

  function send(response: ServerResponse, status: number, body: object): void {
    const text = JSON.stringify(body);
    // A refused sender may still be sending, and a server that is stopping keeps no connection.
    if (status !== 200 || !server.listening) response.shouldKeepAlive = false;
    response.writeHead(status, {
      'content-type': 'application/json',
      'content-length': Buffer.byteLength(text),
    });
    response.end(text);
  }

  function interact(request: IncomingMessage, response: ServerResponse, body: Buffer): void {
    if (!isSigned(request.headers, body)) {
      send(response, 401, { error: 'The signature is wrong or too old' });
      return;
    }
    const payload = parseJson(body.toString());
    const interaction = interactionSchema.safeParse(payload).data;
    if (!interaction) {
      if (pingSchema.safeParse(payload).success)
        send(response, 200, { type: InteractionResponseType.Pong });
      else send(response, 400, { error: 'That is not an interaction that Tavern knows' });
      return;
    }
    void delivery.carry(interaction, true).then((carried) => {
      if (carried === 'posted') response.writeHead(202).end();
      else if (carried === 'unanswered')
        send(response, 503, { error: "It is too late to answer, or is not Tavern's" });
      else send(response, 200, carried);
    });
  }

  function route(request: IncomingMessage, response: ServerResponse): void {
    const target = `${request.method} ${request.url?.split('?')[0]}`;
    if (asksForHealth(request)) {
      void answerHealth(response, checkHealth);
    } else if (target !== 'POST /interactions') {
      send(response, 404, { error: 'There is only POST /interactions and GET /health' });
    } else {
      const length = request.headers['content-length'];
      getRawBody(request, { length, limit: LARGEST_BODY_BYTES }, (error, body) => {
        if (!error) interact(request, response, body);
        // Any other error means that the sender has gone.
        else if (error.type === 'entity.too.large')
          send(response, 413, { error: `A body is at most ${LARGEST_BODY_BYTES} bytes` });
      });
    }
  }

  const limits = {
    requestTimeout: SLOWEST_REQUEST_MS,
    headersTimeout: SLOWEST_REQUEST_MS,
    connectionsCheckingInterval: 500,
    keepAliveTimeout: KEEP_ALIVE_MS,
  };
  const server = createServer(limits, route).listen(port);
  await once(server, 'listening');

  return {
    port: portOf(server),
    failure: new Promise<never>((_, reject) => server.on('error', reject)),
    async close() {
      // A closing server no longer times out slow senders by itself.
      const cutOff = setTimeout(() => server.closeAllConnections(), SLOWEST_REQUEST_MS);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(cutOff);
    },
  };
}
