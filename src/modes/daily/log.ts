import { z } from 'zod';
import { addDays, type Calendar, type Day, HOUR_MS } from '../../base/calendar.ts';
import { longestRun, runsSchema, streakTo, withDay } from '../../base/day-runs.ts';
import type { Game } from '../../games/game.ts';
import type { Notes } from '../../players/player.ts';
import { gameOf } from '../../players/session.ts';

const EVENTS = ['hilo-tolls', 'dice-ten', 'ogre-brawl'];

/** Today, yesterday, and one for a day that a wrong clock made up. */
const DAYS_KEPT = 3;

const entrySchema = z.object({
  day: z.string(),
  /** Where the day's first event was begun, which is where the day counts. */
  server: z.string().optional(),
  /** A day keeps the events that it began with. */
  events: z.array(z.string()),
  grades: z.record(z.string(), z.int()),
});

const dailyLogSchema = z.object({
  /** The days last begun. */
  days: z.array(entrySchema),
  begun: runsSchema,
  completed: runsSchema,
  bestStreak: z.int(),
  bestScore: z.int(),
});

export type DayEntry = Readonly<z.infer<typeof entrySchema>>;
export type DailyLog = Readonly<z.infer<typeof dailyLogSchema>>;

export const DAILY_LOG: Notes<DailyLog> = {
  name: 'daily',
  schema: dailyLogSchema,
  blank: { days: [], begun: [], completed: [], bestStreak: 0, bestScore: 0 },
};

export const entryFor = (log: DailyLog, day: Day): DayEntry | undefined =>
  log.days.find((entry) => entry.day === day);

export const eventsOf = (entry: DayEntry | undefined): Game[] =>
  (entry?.events ?? EVENTS).map((game) => gameOf({ game }));

export const scoreOf = ({ grades }: DayEntry): number =>
  Object.values(grades).reduce((sum, grade) => sum + grade, 0);

export const isComplete = ({ events, grades }: DayEntry): boolean =>
  events.every((id) => id in grades);

export const unplayedIn = (entry: DayEntry): Game[] =>
  eventsOf(entry).filter(({ id }) => !(id in entry.grades));

/** A daily that was begun can be completed until the end of the next day. */
export const isStillOpen = (day: Day, today: Day): boolean =>
  day === today || day === addDays(today, -1);

export const lapseOf = (calendar: Calendar, day: Day): number =>
  calendar.instantOf(addDays(day, 2), 0);

/** A day's leaderboards close three hours after it ends, so that its recap is final. */
export const leaderboardsCloseAt = (calendar: Calendar, day: Day): number =>
  calendar.instantOf(addDays(day, 1), 0) + 3 * HOUR_MS;

/** The streak that ends unless this day, begun and not yet complete, is completed. */
function streakAtStake(log: DailyLog, day: Day): number {
  const entry = entryFor(log, day);
  return entry && !isComplete(entry) ? streakTo(log.completed, addDays(day, -1)) : 0;
}

/** Days in a row with all events played. A day does not break it while it can be completed. */
export function currentStreak(log: DailyLog, today: Day): number {
  const yesterday = addDays(today, -1);
  const sinceYesterday = streakTo(log.completed, today) || streakTo(log.completed, yesterday);
  return sinceYesterday + streakAtStake(log, yesterday);
}

export const beginDay = (log: DailyLog, day: Day, server: string | undefined): DailyLog => ({
  ...log,
  days: [...log.days, { day, server, events: EVENTS, grades: {} }].slice(-DAYS_KEPT),
  begun: withDay(log.begun, day),
});

export function recordGrade(log: DailyLog, day: Day, event: string, grade: number): DailyLog {
  const days = log.days.map((entry) =>
    entry.day === day ? { ...entry, grades: { ...entry.grades, [event]: grade } } : entry,
  );
  const isDone = days.some((entry) => entry.day === day && isComplete(entry));
  const completed = isDone ? withDay(log.completed, day) : log.completed;
  return {
    ...log,
    days,
    completed,
    bestStreak: Math.max(log.bestStreak, longestRun(completed)),
    bestScore: Math.max(log.bestScore, ...days.map(scoreOf)),
  };
}
