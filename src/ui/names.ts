import { userMention } from 'discord.js';

/** Line breaks, and the marks that would turn the rest of a line around. */
const UNRULY = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
/** discord.js's `escapeMarkdown` leaves mentions, timestamps, emojis and bare links live. */
const PUNCTUATION = /[!-/:-@[-`{-~]/g;
const ONLY_LATIN = /^[\p{Script=Latin} -~]*$/u;

/** For a button or a menu, where Discord draws no markup. */
export const plainName = (name: string): string => name.replace(UNRULY, '').trim() || 'A player';

/** A display name as nothing but text. It is isolated if it might read from right to left. */
export function nameText(name: string): string {
  const escaped = plainName(name).replace(PUNCTUATION, '\\$&');
  return ONLY_LATIN.test(escaped) ? escaped : `\u2068${escaped}\u2069`;
}

export interface Named {
  readonly user: string;
  /** Missing from records that were stored before names were, until the player is seen again. */
  readonly name?: string;
}

export const nameOf = ({ user, name }: Named): string =>
  name === undefined ? userMention(user) : nameText(name);
