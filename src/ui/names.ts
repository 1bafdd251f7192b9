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

/** The user of a seat whose player has deleted their data. */
export const NOBODY = '';

export function nameOf({ user, name }: Named): string {
  if (name !== undefined) return nameText(name);
  return user === NOBODY ? 'A former player' : userMention(user);
}

export const mentionsOf = (users: readonly string[]): string => users.map(userMention).join(' ');

/** Short headings for a monospace table, where names cannot go: initials, or else numbers. */
export function tagsOf(people: readonly Named[]): string[] {
  const initials = people.map(({ name }) => name?.match(/^[a-z]{2}/i)?.[0]);
  return initials.map((tag, at) =>
    tag && initials.indexOf(tag) === initials.lastIndexOf(tag) ? tag : `P${at + 1}`,
  );
}
