// What every REST client shares: its connections, and what it says when Discord says no.

import { setTimeout as sleep } from 'node:timers/promises';
import {
  DiscordAPIError,
  type InternalRequest,
  type RateLimitData,
  REST,
  type RESTOptions,
  type ResponseLike,
} from 'discord.js';
import { MINUTE_MS } from '../base/calendar.ts';
import type { Warn } from '../base/warnings.ts';
import { makeRequest } from './http.ts';
import { describeRefusal } from './refusals.ts';

/** A rate limit of over a minute, which discord.js would sleep through in silence. */
export class LongLimit extends Error {
  readonly until: number;
  /** Discord describes a route's own limit in headers. A block of the address has none. */
  readonly blocksAll: boolean;

  constructor({ global, limit, method, route, retryAfter }: RateLimitData) {
    const until = Date.now() + retryAfter;
    const blocksAll = global || limit === Number.POSITIVE_INFINITY;
    // Rounded, so that one limit gives one message.
    const time = new Date(Math.ceil(until / MINUTE_MS) * MINUTE_MS).toISOString();
    const cause = blocksAll
      ? 'It has probably blocked this IP address, which happens when a host shares one among many bots.'
      : 'That request was probably made too often, as by a bot that keeps restarting.';
    super(`Discord rate-limits ${method} ${route} until ${time}. ${cause}`);
    this.until = until;
    this.blocksAll = blocksAll;
  }
}

export const restOptions = (
  api: string,
  onLongLimit: (limit: LongLimit) => void,
): Partial<RESTOptions> => ({
  api,
  makeRequest,
  // The `rateLimited` event is not emitted for a 429, but this is asked before every wait.
  rejectOnRateLimit(data) {
    if (data.retryAfter > MINUTE_MS) onLongLimit(new LongLimit(data));
    return false;
  },
});

/** Rejects with a `LongLimit` instead of waiting for it, and its errors' messages can be logged. */
export class TavernRest extends REST {
  constructor(api: string, options?: Partial<RESTOptions>) {
    super({
      ...restOptions(api, (limit) => {
        throw limit;
      }),
      ...options,
    });
  }

  override queueRequest(request: InternalRequest): Promise<ResponseLike> {
    return super.queueRequest(request).catch((error) => {
      if (error instanceof DiscordAPIError) {
        error.message = describeRefusal(error);
        // The old stack quotes the old message.
        Error.captureStackTrace(error);
      }
      // Asking again prolongs a block. An interaction's own routes are still worth a try.
      if (error instanceof LongLimit && error.blocksAll && request.auth !== false) {
        this.globalRemaining = 0;
        this.globalReset = error.until;
      }
      throw error;
    });
  }
}

/** Does the work again after each long limit that it meets. */
export function outwait<Result>(work: () => Promise<Result>, warn: Warn): Promise<Result> {
  return work().catch((error) => retryAfter(error, work, warn));
}

/** Rethrows any error but a long limit. */
export async function retryAfter<Result>(
  error: unknown,
  work: () => Promise<Result>,
  warn: Warn,
): Promise<Result> {
  if (!(error instanceof LongLimit)) throw error;
  warn(`${error.message} Tavern will try again then.`);
  await sleep(error.until - Date.now());
  return outwait(work, warn);
}

/** For an interaction's own routes. They are outside Discord's global limit, and each has a short-lived queue. */
export const restForReplies = (api: string): REST =>
  new TavernRest(api, {
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    handlerSweepInterval: MINUTE_MS,
  });
