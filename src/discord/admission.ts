// Past its peak, a process turns clicks away at once, so that those it takes are answered in time.
// When the processor is what is full, clicks queue before Tavern sees them, so their age counts too.
import { SnowflakeUtil } from 'discord.js';

/** Discord takes no response after this. */
const OVERDUE_MS = 3000;
/** Clicks that wait this long, for the database or for the processor, are a queue that is growing. */
const QUEUEING_MS = 300;
/** Fewer than this are let in however slow they are, so that one stuck click turns nobody away. */
const ALWAYS_ROOM_FOR = 100;
/** A sudden flood is cut off here, before any of it has waited long. */
const MOST_UNDER_WAY = 250;
/** A refusal takes the processor too. Past this many a second, the rest get no answer. */
const REFUSALS_PER_SECOND = 300;
/** The most that this host's clock and Discord's are taken to drift apart, as a share of the time. */
const DRIFT = 0.001;

const SECOND_MS = 1000;

export type Admittance = 'begin' | 'refuse' | 'ignore';

export class Admission {
  /** When each click that is under way began, oldest first. */
  readonly #underWay = new Set<{ readonly began: number }>();
  readonly #mayRefuse = rateLimiter(REFUSALS_PER_SECOND);
  #quickest = { transit: Number.POSITIVE_INFINITY, at: 0 };
  #idle = { total: 0, seenAt: 0, clicksSince: 0 };

  judge(interactionId: string): Admittance {
    const now = performance.now();
    const age = this.#ageOf(interactionId, now);
    if (age >= OVERDUE_MS) return 'ignore';
    // A click that the network delayed, while this process had time to spare, is no sign of a queue.
    if (Math.min(age, this.#busyFor(now)) > QUEUEING_MS)
      return this.#mayRefuse('everyone') ? 'refuse' : 'ignore';
    if (this.#underWay.size < ALWAYS_ROOM_FOR) return 'begin';
    if (this.#underWay.size >= MOST_UNDER_WAY) return 'refuse';
    const [oldest] = this.#underWay;
    return oldest && now - oldest.began > QUEUEING_MS ? 'refuse' : 'begin';
  }

  /** Counts a click as under way, until the function that this returns is called. */
  enter(): () => void {
    const entry = { began: performance.now() };
    this.#underWay.add(entry);
    return () => this.#underWay.delete(entry);
  }

  /**
   * An id says when Discord made the click. This host's clock may be wrong, so the click's delay is
   * also measured against the quickest earlier click, and the smaller of the two ages counts.
   */
  #ageOf(interactionId: string, now: number): number {
    const made = SnowflakeUtil.timestampFrom(interactionId);
    const { transit, at } = this.#quickest;
    this.#quickest = { transit: Math.min(now - made, transit + (now - at) * DRIFT), at: now };
    return Math.min(Date.now() - made, now - made - this.#quickest.transit);
  }

  /** How long the event loop has gone without a pause, if that is for more than a few clicks. */
  #busyFor(now: number): number {
    const total = performance.nodeTiming.idleTime;
    if (total > this.#idle.total + 1) this.#idle = { total, seenAt: now, clicksSince: 0 };
    return ++this.#idle.clicksSince > ALWAYS_ROOM_FOR ? now - this.#idle.seenAt : 0;
  }
}

/** Returns a test of whether a player is within `perSecond`. It remembers one second at most. */
export function rateLimiter(perSecond: number): (user: string) => boolean {
  const clicks = new Map<string, number>();
  let windowEnd = 0;
  return (user) => {
    const now = performance.now();
    if (now >= windowEnd) {
      clicks.clear();
      windowEnd = now + SECOND_MS;
    }
    const sofar = (clicks.get(user) ?? 0) + 1;
    clicks.set(user, sofar);
    return sofar <= perSecond;
  };
}
