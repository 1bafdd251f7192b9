import { expect, test } from 'vitest';
import { Calendar, mondayOf } from '../src/base/calendar.ts';
import { Clock } from '../src/base/clock.ts';

test.each([
  ['UTC', '2027-01-01T23:59:59.999Z', '2027-01-01', '2027-01-02T00:00Z'],
  ['Asia/Kathmandu', '2027-01-01T18:15Z', '2027-01-02', '2027-01-02T18:15Z'],
  ['Europe/Berlin', '2027-03-27T23:00Z', '2027-03-28', '2027-03-28T22:00Z'], // 23 hours
  ['America/New_York', '2027-11-07T04:00Z', '2027-11-07', '2027-11-08T05:00Z'], // 25 hours
  ['America/Havana', '2024-03-09T12:00Z', '2024-03-09', '2024-03-10T05:00Z'], // no midnight
  ['America/Havana', '2024-11-02T12:00Z', '2024-11-02', '2024-11-03T04:00Z'], // two midnights
])('in %s, %s is in %s, which ends at %s', (zone, now, day, end) => {
  expect(new Calendar(zone, new Clock({ now: () => Date.parse(now) })).today()).toMatchObject({
    day,
    until: Date.parse(end),
  });
});

test.each([
  ['2027-01-03', '2026-12-28'],
  ['2027-01-04', '2027-01-04'],
])('the week of %s begins on %s', (day, monday) => expect(mondayOf(day)).toBe(monday));
