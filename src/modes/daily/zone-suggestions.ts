// Suggests time zones from what `Intl` knows. Whatever is typed, a zone can be picked by its time.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Locale } from 'discord.js';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../base/calendar.ts';
import { findTimeZone, simplified } from '../../base/time-zones.ts';
import type { Suggest } from '../../play/context.ts';

const READ_AT_ONCE = 20;
/** `Intl`'s own names for the main zones of countries that have many. */
const MAIN_ZONES =
  'US/Eastern US/Central US/Mountain US/Pacific Brazil/East Australia/NSW Australia/South'.split(
    ' ',
  );
const OFFSET = /^(?:utc|gmt)?\s*([+−-])\s*(\d{1,2})(?::?(\d\d))?$/i;

interface Zone {
  readonly id: string;
  /** Ahead of UTC, at present. */
  readonly minutes: number;
  /** Its names in winter and summer, simplified, and their initials. */
  readonly names: readonly string[];
  readonly initials: readonly string[];
}

function minutesIn(offset: string): number | undefined {
  const [, sign, hours, minutes = 0] = OFFSET.exec(offset) ?? [];
  return sign ? (sign === '+' ? 1 : -1) * (Number(hours) * 60 + Number(minutes)) : undefined;
}

function zoneAt(id: string, now: number): Zone {
  const namesAt = (timeZoneName: 'long' | 'longOffset', ...times: number[]): string[] => {
    const format = new Intl.DateTimeFormat('en', { timeZone: id, timeZoneName });
    return times.map((time) => format.formatToParts(time).at(-1)?.value ?? '');
  };
  const names = namesAt('long', now, now + 182 * DAY_MS);
  return {
    id,
    minutes: minutesIn(namesAt('longOffset', now).join()) ?? 0,
    names: [id, ...names, ...names.map((name) => name.replace(' Standard', ''))].map(simplified),
    // Central European Standard Time is also called CET.
    initials: names
      .flatMap((name) => [name, name.replace(' Standard', '')])
      .map((name) => simplified(name.replace(/[^A-Z]/g, ''))),
  };
}

/** It takes a tenth of a second, so other clicks get their turn in between. */
async function readZones(now: number): Promise<Zone[]> {
  const zones = [];
  for (const id of ['UTC', ...Intl.supportedValuesOf('timeZone')])
    if (zones.push(zoneAt(id, now)) % READ_AT_ONCE === 0) await nextTurn();
  return zones;
}

let known: { readonly hour: number; readonly zones: Promise<Zone[]> } | undefined;

function zonesAt(now: number): Promise<Zone[]> {
  const hour = Math.floor(now / HOUR_MS);
  if (known?.hour !== hour) known = { hour, zones: readZones(now) };
  return known.zones;
}

const zonesOfLocale = (locale: string): string[] =>
  new Intl.Locale(locale).maximize().getTimeZones() ?? [];

/** The zones of each country whose name, in English or the asker's language, begins with `part`. */
function zonesOfCountry(part: string, locale: string): string[] {
  const names = ['en', locale].flatMap((each) =>
    (['long', 'short'] as const).map(
      (style) => new Intl.DisplayNames(each, { type: 'region', style }),
    ),
  );
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  return letters
    .flatMap((first) => letters.map((second) => first + second))
    .filter((code) => names.some((each) => simplified(each.of(code) ?? '').startsWith(part)))
    .flatMap((code) => zonesOfLocale(`und-${code}`));
}

/** The first zone that shows each time. */
const onePerTime = (zones: readonly Zone[]): Zone[] =>
  zones.filter((zone) => zone === zones.find(({ minutes }) => minutes === zone.minutes));

export const suggestTimeZones: Suggest = async (typed, { locale, now }) => {
  const [part, minutes, exact] = [simplified(typed), minutesIn(typed.trim()), findTimeZone(typed)];
  // The asker's own country comes first, and then those of Discord's other languages.
  const familiar = Object.values(Locale).flatMap(zonesOfLocale);
  const main = MAIN_ZONES.map(
    (timeZone) => new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone,
  );
  const order = [
    ...main.filter((id) => zonesOfLocale(locale).includes(id)),
    ...zonesOfLocale(locale),
    ...main,
    ...familiar,
  ].reverse();
  const zones = (await zonesAt(now)).toSorted(
    (a, b) => order.lastIndexOf(b.id) - order.lastIndexOf(a.id),
  );
  const inCountry = part ? zonesOfCountry(part, locale) : [];
  const tests: ((zone: Zone) => boolean)[] = [
    (zone) => zone.minutes === minutes || zone.initials.includes(part),
    (zone) => inCountry.includes(zone.id),
    (zone) => part !== '' && zone.names.some((name) => name.includes(part)),
  ];
  const found = [
    ...(exact ? [zoneAt(exact, now)] : []),
    ...tests.flatMap((fits) => zones.filter(fits)),
  ];
  const offered = new Map(
    (found.length > 0 ? found : onePerTime(zones)).map((zone) => [zone.id, zone.minutes]),
  );
  return [...offered].map(([id, ahead]) => ({
    name: `${new Date(now + ahead * MINUTE_MS).toISOString().slice(11, 16)} · ${id}`,
    value: id,
  }));
};
