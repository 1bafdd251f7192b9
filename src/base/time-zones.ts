/** Typed text without its case, accents and spacing, so that "são paulo" finds Sao_Paulo. */
export const simplified = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/[\p{M}\s_-]/gu, '')
    .toLowerCase();

/** `Intl` takes EST for Panama, which has no summer time, and BST for Bangladesh. */
const ABBREVIATION = /^(?!utc$|gmt$)[a-z]{2,3}(\d\w*)?$/i;

function knownToIntl(timeZone: string): string | undefined {
  try {
    const known = new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
    // It answers with a city's former name, such as Kiev for Kyiv.
    const isRenamed =
      known !== 'UTC' && timeZone.includes('/') && simplified(known) !== simplified(timeZone);
    return isRenamed
      ? timeZone.replace(/(?<![a-z])[a-z]/gi, (first) => first.toUpperCase())
      : known;
  } catch {
    return undefined;
  }
}

/** Takes a zone's whole name, or the city in one. Undefined for anything else. */
export function findTimeZone(typed: string): string | undefined {
  if (typed === 'UTC') return typed;
  const name = typed.trim().normalize('NFKD').replace(/\p{M}/gu, '').replace(/\s+/g, '_');
  if (ABBREVIATION.test(name)) return undefined;
  const zones = Intl.supportedValuesOf('timeZone');
  const areas = new Set(zones.map((zone) => zone.replace(/[^/]*$/, '')));
  return (
    zones.find((zone) => simplified(`/${zone}`).endsWith(simplified(`/${name}`))) ??
    ['', ...areas]
      .values()
      .map((area) => knownToIntl(area + name))
      .find(Boolean)
  );
}
