/** A reading that is this far from where the last one should have led is a jump. */
const JUMP_MS = 10_000;
const SETTLE_MS = 120_000;

export interface ClockSource {
  readonly now?: () => number;
  /** How long a clock must run without a jump to be believed. */
  readonly settleMs?: number;
}

/** The host's clock, which may be wrong for a moment: at boot, or while somebody sets it. */
export class Clock {
  readonly #read: () => number;
  readonly #settleMs: number;
  /** How far the host's clock is from the process's own, which never jumps, and since when. */
  #offset: number;
  #since = performance.now();
  #believedOffset: number | undefined;

  constructor({ now = () => Date.now(), settleMs = SETTLE_MS }: ClockSource = {}) {
    this.#read = now;
    this.#settleMs = settleMs;
    this.#offset = now() - this.#since;
  }

  /** After a jump, it runs on as before until the new time has held. */
  now(): number {
    const [time, elapsed] = [this.#read(), performance.now()];
    const offset = time - elapsed;
    if (Math.abs(offset - this.#offset) > JUMP_MS) this.#since = elapsed;
    this.#offset = offset;
    if (elapsed - this.#since >= this.#settleMs) this.#believedOffset = offset;
    return time + Math.round((this.#believedOffset ?? offset) - offset);
  }

  /** The time by which things expire. It is 0 after a start, until the clock has held. */
  settledNow(): number {
    const now = this.now();
    return this.#believedOffset === undefined ? 0 : now;
  }
}
