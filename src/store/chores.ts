import { isDeepStrictEqual } from 'node:util';
import type { Calendar } from '../base/calendar.ts';
import { stackOf } from '../base/errors.ts';
import { Lanes } from '../base/lanes.ts';
import type { Logger } from '../base/logger.ts';
import type { Kind } from './codec.ts';
import { type Entry, justAbove } from './lists.ts';
import type { Store } from './store.ts';
import type { Handle, Transaction } from './transaction.ts';

const BATCH = 50;
const LANES = 3;
const EVERY_MS = 60_000;

/** What all work on records has to hand. `Services` extends it. */
export interface Storage {
  readonly store: Store;
  readonly calendar: Calendar;
  /** The database's own secret, for seeds that players share and for hashes. */
  readonly secret: string;
}

interface ChoreContext<Services> {
  readonly services: Services;
  isStopping(): boolean;
  report(error: unknown): undefined;
}

/** Work that nobody is waiting for. It must be safe in any number of processes at once. */
export type Chore<Services = Storage> = (context: ChoreContext<Services>) => Promise<void>;

interface Due<Value, Services> {
  readonly tx: Transaction;
  readonly services: Services;
  readonly handle: Handle<Value>;
  readonly value: Value;
}

/**
 * Works through the records of a list that is scored by time, each in its own transaction. `act`
 * says true if its record needs another. One that fails is logged, and tried again next time.
 */
export const whenDue =
  <Value, Services extends Storage>(
    kind: Kind<Value>,
    list: string,
    act: (due: Due<Value, Services>) => Promise<boolean>,
  ): Chore<Services> =>
  async ({ services, isStopping, report }) => {
    const { store, calendar } = services;
    // A transaction's time limit runs from when it is begun, so each is begun only when a lane is free.
    const lanes = new Lanes();

    async function perform(tx: Transaction, key: string): Promise<boolean> {
      const handle = await tx.openKey(kind, key);
      const { value } = handle;
      if (value === undefined) return false;
      // Another process may have got there first.
      const isDue = kind
        .listings?.(value)
        .some((each) => each.list === list && each.score <= calendar.settledNow());
      return isDue === true && act({ tx, services, handle, value });
    }

    async function finish(lane: string, key: string): Promise<void> {
      await lanes.run(lane, async () => {
        while (!isStopping() && (await store.update(lane, (tx) => perform(tx, key)).catch(report)));
      });
    }

    for (let from: Entry | undefined = justAbove(calendar.settledNow()); from && !isStopping(); ) {
      const due: Entry[] = await store.update(list, (tx) => tx.entries(list, BATCH, { from }));
      await Promise.all(due.map(({ key }, at) => finish(`${list} ${at % LANES}`, key)));
      from = due[BATCH - 1];
    }
  };

export const deleteWhenDue = <Value>(kind: Kind<Value>, list: string): Chore =>
  whenDue(kind, list, async ({ handle }) => {
    handle.set(undefined);
    return false;
  });

/** A clock that ran ahead leaves records due later than they can be. `change` makes them timely. */
export const bringBack =
  <Value>(
    kind: Kind<Value>,
    list: string,
    furthestMs: number,
    change: (value: Value, now: number) => Value,
  ): Chore =>
  async ({ services: { store, calendar }, isStopping }) => {
    async function bringBackSome(tx: Transaction): Promise<boolean> {
      const now = calendar.settledNow();
      const ahead = (await tx.entries(list, BATCH)).filter(({ score }) => score > now + furthestMs);
      const handles = now > 0 ? await tx.openEntries(kind, ahead) : [];
      const changed = handles.filter((handle) => {
        const timely = handle.value === undefined ? undefined : change(handle.value, now);
        const isChanged = !isDeepStrictEqual(timely, handle.value);
        if (isChanged) handle.set(timely);
        return isChanged;
      });
      return changed.length === BATCH;
    }
    while (!isStopping() && (await store.update(list, bringBackSome)));
  };

/**
 * Does each chore now and every minute, and none waits for another. `sendPosts` also follows each
 * of the others, as they make its work.
 */
export function runChores<Services>(
  services: Services,
  chores: readonly Chore<Services>[],
  sendPosts: Chore<Services>,
  log: Logger,
): { sendPosts(): void; stop(): Promise<unknown> } {
  let stopped = false;
  const context: ChoreContext<Services> = {
    services,
    isStopping: () => stopped,
    report: (error) => void log.error({ cause: stackOf(error) }, 'Housekeeping failed'),
  };
  const latestRuns = new Map<Chore<Services>, Promise<void>>();
  const waiting = new Set<Chore<Services>>();

  /** A chore that is under way is done once more afterwards, however often it is asked for. */
  function ask(chore: Chore<Services>): void {
    if (waiting.has(chore)) return;
    waiting.add(chore);
    const run = (latestRuns.get(chore) ?? Promise.resolve()).then(async () => {
      waiting.delete(chore);
      if (stopped) return;
      await chore(context).catch(context.report);
      if (chore !== sendPosts) ask(sendPosts);
    });
    latestRuns.set(chore, run);
  }

  const askAll = (): void => [...chores, sendPosts].forEach(ask);
  askAll();
  const timer = setInterval(askAll, EVERY_MS);
  return {
    sendPosts: () => ask(sendPosts),
    stop() {
      stopped = true;
      clearInterval(timer);
      return Promise.all(latestRuns.values());
    },
  };
}
