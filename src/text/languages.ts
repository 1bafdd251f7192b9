import type { Catalog } from '../../locales/catalog.ts';
import * as catalogs from '../../locales/index.ts';
import { type CommandNames, type Say, type SayIn, sayFrom } from './say.ts';

/** It shares its catalog with Spain, but writes a decimal point. */
const LATIN_AMERICA = 'es-419';

const CATALOGS = new Map<string, Catalog>(Object.entries(catalogs));

export const languageOf = (locale: string): string => locale.split('-')[0] ?? '';

/** Undefined for English, and for a language that has no catalog. */
export const translationFor = (locale: string): Catalog | undefined =>
  languageOf(locale) === 'en' ? undefined : CATALOGS.get(languageOf(locale));

export function languagesWith(names: CommandNames): SayIn {
  const english = sayFrom('en', {}, names);
  const made = new Map<string, Say>();
  return (asked = 'en') => {
    const catalog = translationFor(asked);
    if (!catalog) return english;
    const locale = asked === LATIN_AMERICA ? asked : languageOf(asked);
    const say = made.get(locale) ?? sayFrom(locale, catalog, names);
    made.set(locale, say);
    return say;
  };
}
