// What today's card lists, and what a recap names besides the podium. Each is a day's leaderboard that
// no command shows, so removing a player or deleting their data takes them off it too.

import type { Day } from '../../base/calendar.ts';
import { streakTo } from '../../base/day-runs.ts';
import type { Ranking } from '../../players/averages.ts';
import type { Play } from '../../players/session.ts';
import type { Credit } from '../../players/standings.ts';
import { type DailyLog, entryFor, isComplete, scoreOf } from './log.ts';

/** The day's scores of those who have completed it. */
export const FINISHERS: Ranking = { id: 'daily-done', unit: 'day', spans: ['day'] };
export const STREAKS: Ranking = { id: 'daily-streak', unit: 'day', spans: ['day'] };
export const DICE_TOTALS: Ranking = { id: 'daily-dice', unit: 'day', spans: ['day'] };

/** What an event that has just ended puts on those leaderboards. `log` already has its grade. */
export function featsOf(
  log: DailyLog,
  { game, state, session: { occasion: day } }: Play,
): { ranking: Ranking; points: number }[] {
  const entry = entryFor(log, day);
  const outcome = game.rules.outcome(state);
  const total = game.command === 'yahtzee' && !outcome?.quit && outcome?.result;
  return [
    ...(total ? [{ ranking: DICE_TOTALS, points: total }] : []),
    ...(entry && isComplete(entry)
      ? [
          { ranking: FINISHERS, points: scoreOf(entry) },
          { ranking: STREAKS, points: streakTo(log.completed, day) },
        ]
      : []),
  ];
}

/** Whoever completes today and then yesterday has a longer streak today than was first recorded. */
export function lengthenedStreak(
  before: DailyLog,
  after: DailyLog,
  day: Day,
): Omit<Credit, 'user'> | undefined {
  const entry = entryFor(after, day);
  const points = streakTo(after.completed, day) - streakTo(before.completed, day);
  return entry && isComplete(entry) && points > 0
    ? { ranking: STREAKS, server: entry.server, day, points, games: 0 }
    : undefined;
}
