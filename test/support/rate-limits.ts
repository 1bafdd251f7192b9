// The two kinds of 429, for a `fault` to answer with.
import type { Reply } from '../../src/playground/stand-in/types.ts';

/** One route's allowance is used up. */
export const routeLimit = (seconds: number): Reply => ({
  status: 429,
  body: { message: 'You are being rate limited.', retry_after: seconds, global: false },
  headers: {
    'retry-after': `${seconds}`,
    'x-ratelimit-limit': '2',
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset-after': `${seconds}`,
  },
});

/** The IP address is blocked in front of the API, which therefore adds none of its own headers. */
export const addressBlock = (seconds: number): Reply => ({
  status: 429,
  headers: { 'retry-after': `${seconds}` },
});
