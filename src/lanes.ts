function settledOrLate(earlier: Promise<unknown>, patienceMs: number | undefined): Promise<void> {
  return new Promise((resolve) => {
    const timer = patienceMs === undefined ? undefined : setTimeout(resolve, patienceMs);
    const proceed = (): void => {
      clearTimeout(timer);
      resolve();
    };
    earlier.then(proceed, proceed);
  });
}

/** Runs the tasks of each lane one after another, and different lanes side by side. */
export class Lanes {
  readonly #last = new Map<string, Promise<unknown>>();

  /** With `patienceMs`, a task waits no longer than that for its turn. */
  run<Result>(lane: string, task: () => Promise<Result>, patienceMs?: number): Promise<Result> {
    const earlier = this.#last.get(lane);
    const result = earlier ? settledOrLate(earlier, patienceMs).then(task) : task();
    this.#last.set(lane, result);
    const forget = (): void => {
      if (this.#last.get(lane) === result) this.#last.delete(lane);
    };
    result.then(forget, forget);
    return result;
  }
}
