import type { Logger } from 'pino';
import type { Services } from './context.ts';
import { stackOf } from './errors.ts';
import type { Kind } from './store/codec.ts';
import { type Entry, justAbove } from './store/lists.ts';
import type { Slot, Transaction } from './store/transaction.ts';

const LANE = 'housekeeping';
const BATCH = 50;
const EVERY_MS = 60_000;

/** Work on the records of a list that is scored by time. */
export interface Duty {
  readonly list: string;
  /** True if the same record needs another commit. */
  perform(tx: Transaction, services: Services, key: string): Promise<boolean>;
}

interface Due<Value> {
  readonly tx: Transaction;
  readonly services: Services;
  readonly slot: Slot<Value>;
  readonly value: Value;
}

/** `act` gets only records that are still due, as another process may have got there first. */
export const whenDue = <Value>(
  kind: Kind<Value>,
  list: string,
  act: (due: Due<Value>) => Promise<boolean>,
): Duty => ({
  list,
  async perform(tx, services, key) {
    const slot = await tx.openKey(kind, key);
    const { value } = slot;
    if (value === undefined) return false;
    const now = services.calendar.now();
    const isDue = kind.listings?.(value).some((each) => each.list === list && each.score <= now);
    return isDue === true && act({ tx, services, slot, value });
  },
});

/**
 * Performs the duties now and every minute. A record that fails is logged, passed over, and tried
 * again next time. Safe in any number of processes. Returns the way to stop it.
 */
export function keepHouse(
  services: Services,
  duties: readonly Duty[],
  log: Logger,
): () => Promise<void> {
  const { store, calendar } = services;
  const report = (error: unknown): false => {
    log.error({ cause: stackOf(error) }, 'Housekeeping failed');
    return false;
  };
  let stopped = false;

  async function workThrough(duty: Duty): Promise<void> {
    for (let from: Entry | undefined = justAbove(calendar.now()); from && !stopped; ) {
      const due: Entry[] = await store.update(LANE, (tx) => tx.entries(duty.list, BATCH, from));
      for (const { key } of due) {
        for (let more = true; more && !stopped; )
          more = await store.update(LANE, (tx) => duty.perform(tx, services, key)).catch(report);
      }
      from = due[BATCH - 1];
    }
  }

  async function tidy(): Promise<void> {
    for (const duty of duties) await workThrough(duty).catch(report);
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
