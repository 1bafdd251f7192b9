import type { Logger } from 'pino';
import type { Calendar } from '../calendar.ts';
import { stackOf } from '../errors.ts';
import type { Store } from '../store/store.ts';
import type { Transaction } from '../store/transaction.ts';
import { CHALLENGE, DUE_CHALLENGES } from './challenge.ts';
import { DUE_MARKERS, MARKER } from './markers.ts';
import { currentChallenge } from './results.ts';

const LANE = 'housekeeping';
const BATCH = 50;
const EVERY_MS = 60_000;

async function deleteMarkers(tx: Transaction, calendar: Calendar): Promise<number> {
  const due = await tx.top(MARKER, DUE_MARKERS, BATCH, calendar.now());
  for (const marker of due) marker.set(undefined);
  return due.length;
}

async function tendChallenges(store: Store, calendar: Calendar): Promise<number> {
  const due = await store.update(LANE, (tx) =>
    tx.top(CHALLENGE, DUE_CHALLENGES, BATCH, calendar.now()),
  );
  const challenges = due.flatMap(({ value }) => value ?? []);
  for (const { id, closed } of challenges) {
    await store.update(LANE, async (tx) => {
      if (closed) (await tx.open(CHALLENGE, id)).set(undefined);
      else await currentChallenge(tx, id, calendar);
    });
  }
  return challenges.length;
}

/**
 * Now and every minute: closes overdue challenges that nobody has clicked, and deletes what has
 * had its time. Safe in any number of processes. Returns the way to stop it.
 */
export function keepHouse(store: Store, calendar: Calendar, log: Logger): () => Promise<void> {
  let stopped = false;
  async function tidy(): Promise<void> {
    try {
      for (let done = 1; done > 0 && !stopped; ) {
        done = await store.update(LANE, (tx) => deleteMarkers(tx, calendar));
        done += await tendChallenges(store, calendar);
      }
    } catch (error) {
      log.error({ cause: stackOf(error) }, 'Housekeeping failed');
    }
  }

  let running = tidy();
  const timer = setInterval(() => {
    running = running.then(tidy);
  }, EVERY_MS);
  return () => {
    stopped = true;
    clearInterval(timer);
    return running;
  };
}
