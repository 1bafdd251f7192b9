import { Locale } from 'discord.js';
import { languageOf, translationFor } from '../text/languages.ts';

/** One of Discord's locales for each language that Tavern speaks, with English first. */
export function spokenLocales(): Locale[] {
  const translated = Object.values(Locale).filter((locale) => translationFor(locale));
  const byLanguage = Map.groupBy(translated, languageOf);
  return [Locale.EnglishUS, ...[...byLanguage.values()].flatMap((locales) => locales.slice(0, 1))];
}

/** For a browser's language tag, such as `de-AT`. */
export const localeFor = (tag: string | null): Locale =>
  spokenLocales().find((locale) => languageOf(locale) === languageOf(tag ?? '')) ??
  Locale.EnglishUS;
