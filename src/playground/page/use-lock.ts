import { createContext } from 'preact';
import type { Click } from './act.ts';
import { usePending } from './use-pending.ts';

// The stand-in answers at once, and Discord takes about this long.
const SHORTEST_LOCK_MS = 300;

/** Whether the buttons of the enclosing message are locked. */
export const LockContext = createContext(false);

/** Discord's client locks all of a message's buttons until a click on it is answered. */
export function useLock(click: Click): [locked: boolean, lockingClick: Click] {
  const [locked, track] = usePending();

  const lockingClick: Click = (customId, values) => {
    const answer = click(customId, values);
    track(answer);
    track(new Promise((resolve) => setTimeout(resolve, SHORTEST_LOCK_MS)));
    return answer;
  };

  return [locked, lockingClick];
}
