import { onTestFinished } from 'vitest';
import { delayed } from '../../bench/harness/network.ts';

/** The same database, further away. Call it before starting a bot, so that it outlasts the bot. */
export function atDistance(url, roundTripMs, onRoundTrip?) {
  const stack = new AsyncDisposableStack();
  onTestFinished(() => stack.disposeAsync());
  return delayed(url, roundTripMs / 2, stack, onRoundTrip);
}
