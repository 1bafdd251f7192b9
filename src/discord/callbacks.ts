import { DefaultUserAgent, DiscordAPIError, type REST } from '@discordjs/rest';
import { RESTJSONErrorCodes, Routes } from 'discord-api-types/v10';
import { Pool } from 'undici';
import { z } from 'zod';
import { parseJson } from '../json.ts';
import { Lanes } from '../lanes.ts';
import type { Respond } from './courier.ts';

/** How long a response may hold up the next one for the same game. */
const ORDER_PATIENCE_MS = 400;
const TIMEOUT_MS = 5000;
const HEADERS = ['content-type', 'application/json', 'user-agent', DefaultUserAgent];
const NO_ANSWER = { status: 0, text: '' };

const refusalSchema = z.object({ code: z.number(), message: z.string() });

/** One try, on the HTTP client beneath discord.js's REST, whose queues cost more than the move. */
function postOnce(pool: Pool, path: string, body: string): Promise<typeof NO_ANSWER> {
  return new Promise((resolve) => {
    const answer = { ...NO_ANSWER };
    pool.dispatch(
      { method: 'POST', path, headers: HEADERS, body },
      {
        onConnect: () => undefined,
        onHeaders(status) {
          answer.status = status;
          return true;
        },
        onData(chunk) {
          answer.text += chunk;
          return true;
        },
        onComplete: () => resolve(answer),
        onError: () => resolve(NO_ANSWER),
      },
    );
  });
}

/** A repeated delivery, or a retry of a request that did arrive, finds its answer already there. */
const isAnswered = ({ code }: { code: unknown }): boolean =>
  code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;

/**
 * Responds by Discord's callback route. A game's responses wait for each other, as requests on
 * separate connections can overtake, and would leave an old board showing.
 */
export function callBack(rest: REST): Respond {
  const api = new URL(`${rest.options.api}/v${rest.options.version}`);
  const pool = new Pool(api.origin, { headersTimeout: TIMEOUT_MS, bodyTimeout: TIMEOUT_MS });
  const lanes = new Lanes();

  async function send(route: `/${string}`, body: object): Promise<boolean> {
    const { status, text } = await postOnce(pool, api.pathname + route, JSON.stringify(body));
    if (status >= 200 && status < 300) return true;
    const refusal = status < 500 && status !== 429 && refusalSchema.safeParse(parseJson(text)).data;
    if (refusal && isAnswered(refusal)) return false;
    if (refusal) throw new Error(refusal.message);
    // Rate limits, server errors and broken connections are discord.js's to wait out and retry.
    await rest.post(route, { body, auth: false }).catch((error) => {
      if (!(error instanceof DiscordAPIError && isAnswered(error))) throw error;
    });
    return true;
  }

  return ({ id, token }, { session, response }) => {
    const task = (): Promise<boolean> => send(Routes.interactionCallback(id, token), response);
    return session ? lanes.run(session, task, ORDER_PATIENCE_MS) : task();
  };
}
