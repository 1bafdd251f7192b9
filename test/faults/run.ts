import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { scratchFolder } from '../support/folder.ts';

/** What the players and the injectors of one run share. */
export function newRun(discord, seed) {
  const failure = Promise.withResolvers();
  const run = {
    discord,
    seed,
    file: join(scratchFolder(), 'tavern.sqlite'),
    counts: {},
    over: false,
    /** Rejects at the first broken promise that no player's own check would see. */
    failure: failure.promise,
    fail: (reason) => failure.reject(new Error(reason)),
    seen: (event) => run.counts[event] ?? 0,
    count(event) {
      run.counts[event] = run.seen(event) + 1;
    },
    /** Returns when `met`, or when time is up. */
    async until(met, withinMs = Number.POSITIVE_INFINITY) {
      const deadline = performance.now() + withinMs;
      while (!run.over && !met() && performance.now() < deadline) await sleep(5);
    },
  };
  onTestFinished(() => {
    run.over = true;
  });
  return run;
}
