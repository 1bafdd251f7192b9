/** Runs the tasks of each lane one after another, and different lanes side by side. */
export class Lanes {
  readonly #last = new Map<string, Promise<unknown>>();

  run<Result>(lane: string, task: () => Promise<Result>): Promise<Result> {
    const result = this.#last.get(lane)?.then(task, task) ?? task();
    const forget = (): void => {
      if (this.#last.get(lane) === ended) this.#last.delete(lane);
    };
    // The Map must not hold the result. V8 frees what a busy Map once held only in a full collection.
    const ended = result.then(forget, forget);
    this.#last.set(lane, ended);
    return result;
  }
}
