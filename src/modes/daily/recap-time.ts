// When a server's recap goes out, and which day it reports.

import { addDays, type Calendar, type Day } from '../../base/calendar.ts';
import type { Suggest } from '../../play/context.ts';
import { leaderboardsCloseAt } from './log.ts';
import type { Server } from './server.ts';

const USUAL_HOUR = 9;
export const LAST_HOUR = 23;
const HOURS = Array.from({ length: LAST_HOUR + 1 }, (_, hour) => hour);

export const hourOf = ({ hour = USUAL_HOUR }: Server): number => hour;

export const clockTime = (hour: number): string => `${`${hour}`.padStart(2, '0')}:00`;

export const findHour = (typed: string): number | undefined =>
  HOURS.find((hour) => `${hour}` === typed);

export const suggestHours: Suggest = (typed) =>
  HOURS.map((hour) => ({ name: clockTime(hour), value: hour })).filter(({ name, value }) =>
    [name, `${value}:00`].some((written) => written.startsWith(typed.trim())),
  );

const calendarOf = (host: Calendar, { timeZone }: Server): Calendar =>
  timeZone ? host.inZone(timeZone) : host;

export const nextRecapAt = (host: Calendar, server: Server): number =>
  calendarOf(host, server).nextAt(hourOf(server));

function lastRecapAt(host: Calendar, server: Server): number {
  const local = calendarOf(host, server);
  const { day } = local.today();
  const today = local.instantOf(day, hourOf(server));
  return today <= local.now() ? today : local.instantOf(addDays(day, -1), hourOf(server));
}

/**
 * The days that should have been reported by now, oldest first. There are two, as a day is passed
 * over when the hour is moved or the clocks change.
 */
export function daysDue(host: Calendar, server: Server): Day[] {
  const due = lastRecapAt(host, server);
  let { day } = host.today();
  while (leaderboardsCloseAt(host, day) > due) day = addDays(day, -1);
  return [addDays(day, -1), day];
}
