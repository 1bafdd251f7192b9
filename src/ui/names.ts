import { userMention } from 'discord.js';
import type { Say } from '../text/say.ts';

/** Line breaks, and the marks that would turn the rest of a line around. */
const UNRULY = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
/** discord.js's `escapeMarkdown` leaves mentions, timestamps, emojis and bare links live. */
const PUNCTUATION = /[!-/:-@[-`{-~]/g;
const ONLY_LATIN = /^[\p{Script=Latin} -~]*$/u;

/** Characters that draw nothing, such as U+3164 and the empty Braille cell. */
const BLANK = /[\p{Default_Ignorable_Code_Point}\p{White_Space}\p{Cc}\p{Cf}\u2800\u{1d159}]/gu;

/** Equal for names that a reader could not tell apart. */
const lookOf = (name: string): string => name.normalize('NFKC').replace(BLANK, '').toLowerCase();

/** Accents with no letter under them are as good as nothing. */
export const isVisible = (name: string): boolean => /\P{M}/u.test(name.replace(BLANK, ''));

/** For a button or a menu, where Discord draws no markup. */
export const plainName = (say: Say, name: string): string =>
  isVisible(name) ? name.replace(UNRULY, '').trim() : say('name.unknown');

/** A display name as nothing but text. It is isolated if it might read from right to left. */
export function nameText(say: Say, name: string): string {
  const escaped = plainName(say, name).replace(PUNCTUATION, '\\$&');
  return ONLY_LATIN.test(escaped) ? escaped : `\u2068${escaped}\u2069`;
}

export interface Named {
  readonly user: string;
  /** Missing from records that were stored before names were, until the player is seen again. */
  readonly name?: string;
}

/** The user of a seat whose player has deleted their data. */
export const NOBODY = '';

export function nameOf(say: Say, { user, name }: Named): string {
  if (name !== undefined) return nameText(say, name);
  return user === NOBODY ? say('name.deleted') : userMention(user);
}

/** Gives each person on one card a name of their own. Equal names are numbered, in this order. */
export function toldApart(say: Say, people: readonly Named[]): (person: Named) => Named {
  const shown = people.map(({ user, name }) =>
    name === undefined ? (user === NOBODY ? say('name.deleted') : user) : plainName(say, name),
  );
  const looks = shown.map(lookOf);
  const taken = new Set(looks);
  const renamed = new Map<Named | string, Named>();
  // Seats without a user can be told only by their identity.
  const keyOf = (person: Named): Named | string => person.user || person;
  for (const [at, person] of people.entries()) {
    const look = looks[at] ?? '';
    if (looks.indexOf(look) === looks.lastIndexOf(look)) continue;
    let number = 1;
    while (taken.has(`${look}(${number})`)) number++;
    taken.add(`${look}(${number})`);
    renamed.set(keyOf(person), { user: person.user, name: `${shown[at]} (${number})` });
  }
  return (person) => renamed.get(keyOf(person)) ?? person;
}

export type NameOf = (person: Named) => string;

/** `nameOf` for a card that has all of these people on it. */
export function namesAmong(say: Say, people: readonly Named[]): NameOf {
  const apart = toldApart(say, people);
  return (person) => nameOf(say, apart(person));
}

/** For people who have no order of their own: they are numbered the same way on every card. */
export const namesById = (say: Say, people: readonly Named[]): NameOf =>
  namesAmong(
    say,
    [...new Map(people.map((person) => [person.user, person])).values()].sort((a, b) =>
      a.user < b.user ? -1 : 1,
    ),
  );

export const mentionsOf = (users: readonly string[]): string => users.map(userMention).join(' ');

/** The letters that a monospace font draws one column wide. */
const NARROW_LETTERS = /[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]/gu;

/** Short headings for a monospace table, where names cannot go: letters for all, or numbers for all. */
export function tagsOf(people: readonly Named[]): string[] {
  const letters = people.map(({ name = '' }) => name.normalize('NFKC').match(NARROW_LETTERS) ?? []);
  const firstAnd = (other: number): string[] =>
    letters.map((all) => (all[0] ?? '') + (all.slice(1).at(other) ?? ''));
  const areDistinct = (tags: string[]): boolean =>
    tags.every((tag) => tag && tag !== 'Me') && new Set(tags).size === tags.length;
  return [firstAnd(0), firstAnd(-1)].find(areDistinct) ?? people.map((_, at) => `P${at + 1}`);
}
