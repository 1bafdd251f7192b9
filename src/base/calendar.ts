import type { Clock } from './clock.ts';

const SECOND_MS = 1000;
export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** A date, written 2027-01-31. */
export type Day = string;

const dayInUtc = (time: number): Day => new Date(time).toISOString().slice(0, 10);

export const addDays = (day: Day, days: number): Day => dayInUtc(Date.parse(day) + days * DAY_MS);

/** A date and an hour, written 2027-01-31T09. */
type Hour = string;

const hourInUtc = (time: number): Hour => new Date(time).toISOString().slice(0, 13);

function hourInZone(timeZone: string): (time: number) => Hour {
  const twoDigits = { month: '2-digit', day: '2-digit', hour: '2-digit' } as const;
  const format = new Intl.DateTimeFormat('en', {
    timeZone,
    year: 'numeric',
    hourCycle: 'h23',
    ...twoDigits,
  });
  return (time) => {
    const parts = Object.fromEntries(
      format.formatToParts(time).map(({ type, value }) => [type, value]),
    );
    return `${parts.year}-${parts.month}-${parts.day}T${parts.hour}`;
  };
}

export const mondayOf = (day: Day): Day => addDays(day, -((new Date(day).getUTCDay() + 6) % 7));

/** The time, and the date in a time zone. */
export class Calendar {
  readonly #clock: Clock;
  readonly #hourAt: (time: number) => Hour;
  #known = { day: '', from: 0, until: 0 };

  constructor(timeZone: string, clock: Clock) {
    this.#clock = clock;
    // Time zone data takes 7 MB of memory, which the default has no need of.
    this.#hourAt = timeZone === 'UTC' ? hourInUtc : hourInZone(timeZone);
  }

  now(): number {
    return this.#clock.now();
  }

  /** Use this, and not `now`, to decide that something has expired. */
  settledNow(): number {
    return this.#clock.settledNow();
  }

  inZone(timeZone: string): Calendar {
    return new Calendar(timeZone, this.#clock);
  }

  /** Today's date, and the instant at which it ends. */
  today(): { readonly day: Day; readonly until: number } {
    const now = this.now();
    if (now < this.#known.from || now >= this.#known.until) {
      const day = this.#hourAt(now).slice(0, 10);
      this.#known = { day, from: now, until: this.instantOf(addDays(day, 1), 0) };
    }
    return this.#known;
  }

  /** The first instant after now at which this hour of the day begins. */
  nextAt(hour: number): number {
    const { day } = this.today();
    const today = this.instantOf(day, hour);
    return today > this.now() ? today : this.instantOf(addDays(day, 1), hour);
  }

  /** By bisection, as a day need not have 24 hours, or even a midnight. */
  instantOf(day: Day, hour: number): number {
    const wanted = `${day}T${`${hour}`.padStart(2, '0')}`;
    let before = (Date.parse(day) - DAY_MS) / SECOND_MS;
    let reached = before + (3 * DAY_MS) / SECOND_MS;
    while (reached - before > 1) {
      const middle = Math.floor((before + reached) / 2);
      if (this.#hourAt(middle * SECOND_MS) >= wanted) reached = middle;
      else before = middle;
    }
    return reached * SECOND_MS;
  }
}
