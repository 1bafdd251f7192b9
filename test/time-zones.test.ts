import { expect, test } from 'vitest';
import { findTimeZone } from '../src/base/time-zones.ts';
import { parseSettings } from '../src/host/settings.ts';
import { suggestTimeZones } from '../src/modes/daily/zone-suggestions.ts';

test.each([
  ['são paulo', 'America/Sao_Paulo'],
  [' europe/berlin ', 'Europe/Berlin'],
  ['kyiv', 'Europe/Kyiv'],
  ['Japan', 'Asia/Tokyo'],
  ['America/Argentina/Buenos_Aires', 'America/Argentina/Buenos_Aires'],
  ['Etc/UTC', 'UTC'],
  ['gmt', 'UTC'],
])('%s is %s', (typed, zone) => {
  expect([findTimeZone(typed), parseSettings({ DAILY_TIMEZONE: typed }).DAILY_TIMEZONE]).toEqual([
    zone,
    zone,
  ]);
});

test.each(['EST', 'est', 'CET', 'BST', 'KST', 'EST5EDT', 'UTC+9', 'Atlantis/Deep'])(
  '%s is refused, with the form',
  (typed) => {
    expect(findTimeZone(typed)).toBeUndefined();
    expect(() => parseSettings({ DAILY_TIMEZONE: typed })).toThrow('such as America/New_York');
  },
);

const suggested = async (typed, locale = 'en-US') =>
  (await suggestTimeZones(typed, { locale, now: Date.parse('2027-07-01T12:00Z') })).map(
    ({ name }) => name,
  );

test.each([
  ['UTC+9', 'ko', '21:00 · Asia/Seoul'],
  ['gmt +5:30', 'en-US', '17:30 · Asia/Calcutta'],
  ['KST', 'en-US', '21:00 · Asia/Seoul'],
  ['CET', 'de', '14:00 · Europe/Berlin'],
  ['Japan', 'en-US', '21:00 · Asia/Tokyo'],
  ['日本', 'ja', '21:00 · Asia/Tokyo'],
  ['Polska', 'pl', '14:00 · Europe/Warsaw'],
  ['new y', 'en-US', '08:00 · America/New_York'],
  ['EST', 'en-US', '08:00 · America/New_York'],
  ['Pacific Time', 'de', '05:00 · America/Los_Angeles'],
  ['UK', 'en-US', '13:00 · Europe/London'],
  ['Lyon', 'fr', '14:00 · Europe/Paris'],
])('for %s in %s, the first suggestion is %s', async (typed, locale, first) => {
  expect((await suggested(typed, locale))[0]).toBe(first);
});

test('for a place that is unknown, each suggestion shows another time', async () => {
  const times = (await suggested('Lyon')).slice(0, 25).map((name) => name.slice(0, 5));
  expect(new Set(times).size).toBe(25);
  expect(times).toEqual(expect.arrayContaining(['05:00', '08:00', '13:00', '14:00', '21:00']));
});
