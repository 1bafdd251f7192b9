const SECOND_MS = 1000;
export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** A date, written 2027-01-31. */
export type Day = string;

const dayInUtc = (time: number): Day => new Date(time).toISOString().slice(0, 10);

export const addDays = (day: Day, days: number): Day => dayInUtc(Date.parse(day) + days * DAY_MS);

function dayInZone(timeZone: string): (time: number) => Day {
  const format = new Intl.DateTimeFormat('en', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  });
  return (time) => {
    const parts = Object.fromEntries(
      format.formatToParts(time).map(({ type, value }) => [type, value]),
    );
    return `${parts.year}-${parts.month}-${parts.day}`;
  };
}

export const mondayOf = (day: Day): Day => addDays(day, -((new Date(day).getUTCDay() + 6) % 7));

/** The time, and the date in the host's time zone. */
export class Calendar {
  readonly now: () => number;
  readonly #dayAt: (time: number) => Day;
  #known = { day: '', from: 0, until: 0 };

  constructor(timeZone: string, now: () => number) {
    this.now = now;
    // Time zone data takes 7 MB of memory, which the default has no need of.
    this.#dayAt = timeZone === 'UTC' ? dayInUtc : dayInZone(timeZone);
  }

  /** Today's date, and the instant at which it ends. */
  today(): { readonly day: Day; readonly until: number } {
    const now = this.now();
    if (now < this.#known.from || now >= this.#known.until) {
      const day = this.#dayAt(now);
      this.#known = { day, from: now, until: this.#endOf(day, now) };
    }
    return this.#known;
  }

  /** By bisection, as a day need not have 24 hours, or even a midnight. */
  #endOf(day: Day, during: number): number {
    let inside = Math.floor(during / SECOND_MS);
    let beyond = inside + (2 * DAY_MS) / SECOND_MS;
    while (beyond - inside > 1) {
      const middle = Math.floor((inside + beyond) / 2);
      if (this.#dayAt(middle * SECOND_MS) > day) beyond = middle;
      else inside = middle;
    }
    return beyond * SECOND_MS;
  }
}
