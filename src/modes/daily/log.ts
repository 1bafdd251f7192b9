import { z } from 'zod';
import { addDays, type Day } from '../../calendar.ts';
import type { Game } from '../../games/game.ts';
import { gameOf } from '../../play/session.ts';
import type { Notes } from '../../players/player.ts';

export const EVENTS: readonly Game[] = ['hilo', 'dice-ten', 'ogre-tactics'].map((game) =>
  gameOf({ game }),
);

/** The latest day played and the one before it, whose events may still be open. */
const DAYS_KEPT = 2;

const entrySchema = z.object({
  day: z.string(),
  /** Where the day's first event was begun, which is where the day counts. */
  server: z.string().optional(),
  grades: z.record(z.string(), z.int()),
});

const dailyLogSchema = z.object({
  days: z.array(entrySchema),
  /** The streak as it stood before the first of `days`. */
  run: z.object({ last: z.string(), length: z.int() }),
  bestStreak: z.int(),
  bestScore: z.int(),
});

export type DayEntry = Readonly<z.infer<typeof entrySchema>>;
export type DailyLog = Readonly<z.infer<typeof dailyLogSchema>>;
type Run = DailyLog['run'];

export const DAILY_LOG: Notes<DailyLog> = {
  name: 'daily',
  schema: dailyLogSchema,
  blank: { days: [], run: { last: '', length: 0 }, bestStreak: 0, bestScore: 0 },
};

export const entryFor = (log: DailyLog, day: Day): DayEntry | undefined =>
  log.days.find((entry) => entry.day === day);

export const scoreOf = ({ grades }: DayEntry): number =>
  Object.values(grades).reduce((sum, grade) => sum + grade, 0);

export const isComplete = ({ grades }: DayEntry): boolean => EVENTS.every(({ id }) => id in grades);

const extend = (run: Run, entry: DayEntry): Run =>
  isComplete(entry)
    ? { last: entry.day, length: run.last === addDays(entry.day, -1) ? run.length + 1 : 1 }
    : run;

/** Days in a row with all three events played. Today does not break it until today is over. */
export function currentStreak(log: DailyLog, today: Day): number {
  const { last, length } = log.days.reduce(extend, log.run);
  return last >= addDays(today, -1) ? length : 0;
}

export function beginDay(log: DailyLog, day: Day, server: string | undefined): DailyLog {
  const days = [...log.days, { day, server, grades: {} }];
  return {
    ...log,
    days: days.slice(-DAYS_KEPT),
    run: days.slice(0, -DAYS_KEPT).reduce(extend, log.run),
  };
}

export function recordGrade(log: DailyLog, day: Day, event: string, grade: number): DailyLog {
  const days = log.days.map((entry) =>
    entry.day === day ? { ...entry, grades: { ...entry.grades, [event]: grade } } : entry,
  );
  const runs = days.map((_, at) => days.slice(0, at + 1).reduce(extend, log.run).length);
  return {
    ...log,
    days,
    bestStreak: Math.max(log.bestStreak, ...runs),
    bestScore: Math.max(log.bestScore, ...days.map(scoreOf)),
  };
}
