import { setTimeout as sleep } from 'node:timers/promises';
import { tooSlow } from './database.ts';
import type { CommitStep } from './steps.ts';

const LOCK_RETRY_MS = 10;

export interface Timed {
  /** A time on the `performance.now()` clock, after which the request is not sent. */
  readonly deadline: number;
}

interface Limits {
  /** How many batches may be under way. */
  readonly atOnce: number;
  readonly largest: number;
  /** The wait after a batch of several, so that more requests share the next one's fixed cost. */
  readonly gapMs?: number;
}

/**
 * Sends requests in batches. Those made in one turn of the event loop go together, and so do those
 * that wait for an earlier batch, so a busier database gets larger batches and not a longer queue.
 */
export class Batches<Request extends Timed, Result> {
  readonly #send: (requests: Request[]) => Promise<Result[]>;
  readonly #limits: Limits;
  readonly #waiting: (PromiseWithResolvers<Result | undefined> & { request: Request })[] = [];
  #underWay = 0;
  #isScheduled = false;

  /** `send` gives a result for each request, in order. */
  constructor(limits: Limits, send: (requests: Request[]) => Promise<Result[]>) {
    this.#limits = limits;
    this.#send = send;
  }

  add(request: Request): Promise<Result | undefined> {
    const { promise, resolve, reject } = Promise.withResolvers<Result | undefined>();
    this.#waiting.push({ request, promise, resolve, reject });
    this.#schedule();
    return promise;
  }

  #schedule(): void {
    if (this.#isScheduled || this.#waiting.length === 0 || this.#underWay >= this.#limits.atOnce)
      return;
    this.#isScheduled = true;
    setImmediate(() => this.#sendNext());
  }

  async #sendNext(): Promise<void> {
    const now = performance.now();
    const taken = this.#waiting.splice(0, this.#limits.largest);
    const batch = taken.filter(({ request }) => request.deadline > now);
    for (const { request, reject } of taken) if (request.deadline <= now) reject(tooSlow());
    this.#isScheduled = false;
    this.#underWay++;
    this.#schedule();
    try {
      const results = batch.length > 0 ? await this.#send(batch.map(({ request }) => request)) : [];
      for (const [at, { resolve }] of batch.entries()) resolve(results[at]);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    if (this.#limits.gapMs && batch.length > 1) await sleep(this.#limits.gapMs);
    this.#underWay--;
    this.#schedule();
  }
}

export interface Commit extends Timed {
  readonly steps: readonly CommitStep[];
}

/** Whether a commit was applied, or null if a lock was in its way. */
export type Applied = boolean | null;

/** A commit that meets a lock steps aside and tries again, so it holds up no other. */
export async function commitIn(
  batches: Batches<Commit, Applied>,
  commit: Commit,
): Promise<boolean> {
  for (;;) {
    const applied = await batches.add(commit);
    if (typeof applied === 'boolean') return applied;
    await sleep(LOCK_RETRY_MS);
  }
}
