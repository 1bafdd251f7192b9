import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { en } from '../locales/en.ts';
import * as CATALOGS from '../locales/index.ts';
import { GAMES } from '../src/games/index.ts';
import { languagesWith } from '../src/text/languages.ts';
import { english, sayFrom } from '../src/text/say.ts';
import { widthOf } from '../src/ui/components.ts';
import { casesOf, longestOf, partsOf, slotsOf } from './support/icu.ts';
import { PHONE_COLUMNS } from './support/messages.ts';

const ROOT = join(import.meta.dirname, '..');

/** In columns. What a line of a monospace block leaves for its words. */
const ROOM = [
  [/^(box\.|row\.(?!atLeast|risk))/, 15],
  [/^column\./, 5],
  [/^(shortBox\.|scorecard\.(jokers|towardsBonus)$|fight\.row\.)/, 9],
  [/^fight\.bar\./, 16],
  [/^hilo\.left/, PHONE_COLUMNS],
];

/** In characters. Discord's limits on descriptions, menus, modals and alt text. */
const LIMITS = [
  [/^(command|option|choice|about|computerStyle)\.|^hilo\.example$/, 100],
  [/^(game\.|hilo\.ask$|deletion\.(ask|label)$)/, 45],
  [/^review\.picture$/, 600],
];
/** Any short message might be a button's label. */
const [SHORT, LONGEST_LABEL] = [30, 80];

const countOf = (pattern, message) => (longestOf(message, '').match(pattern) ?? []).length;
const commandsIn = (message) => (message.match(/`\/?[a-z][a-z :]*`|\[\[|\]\]/g) ?? []).sort();

describe.each(Object.entries(CATALOGS))('%s', (language, catalog) => {
  const messages = Object.entries(catalog);

  test('has the slots, cases and commands of the English messages', () => {
    for (const [key, message] of messages) {
      expect.soft(slotsOf(message), key).toEqual(slotsOf(en[key]));
      expect.soft(casesOf(message), key).toEqual(expect.arrayContaining(casesOf(en[key])));
      expect.soft(commandsIn(message), key).toEqual(commandsIn(en[key]));
      expect.soft(countOf(/\*\*/g, message) % 2, key).toBe(0);
    }
  });

  test('can say every message', () => {
    const say = languagesWith({})(language);
    expect(say('command.hilo')).toBe(catalog['command.hilo']);
    for (const [key, message] of messages)
      for (const count of [0, 1, 2, 5]) {
        const slots = Object.fromEntries(slotsOf(message).map((name) => [name, count]));
        expect.soft(say(key, slots), key).not.toMatch(/undefined|NaN|[{}]|\[\[|\]\]/);
      }
  });

  test('has the plural forms that its whole numbers need', () => {
    const rules = new Intl.PluralRules(language);
    for (const [key, message] of messages)
      for (const { type, cases } of partsOf(message)) {
        const keys = cases?.map((each) => each.key);
        // A plural with exact cases alone only picks out a number, such as 0.
        if (
          type !== 'plural' ||
          (keys.every((each) => /^(=\d+|other)$/.test(each)) && keys.length > 1)
        )
          continue;
        const missing = [1, 2, 5, 22].filter(
          (count) => !keys.includes(`=${count}`) && !keys.includes(rules.select(count)),
        );
        expect.soft(missing, key).toEqual([]);
      }
  });

  test.runIf(new Intl.PluralRules(language).select(1) === 'one')(
    'counts guesses, points, games and days in their own forms',
    () => {
      const say = languagesWith({})(language);
      for (const key of ['hilo.result', 'dice.result', 'count.games', 'count.days']) {
        const [one, five] = [1, 5].map((count) =>
          say(key, { [slotsOf(en[key])[0]]: count }).replace(count, ''),
        );
        expect.soft(one, key).not.toBe(five);
      }
    },
  );

  test('has the same points in its rules', () => {
    const pointsIn = (message) => [...new Set(message.match(/\d{2,}/g))].sort();
    for (const [key, message] of messages.filter(([key]) => key.startsWith('rules.dice')))
      expect.soft(pointsIn(message), key).toEqual(pointsIn(en[key]));
  });

  test('names a command that is left out only on its own cards', () => {
    const names = Object.keys(en).flatMap((key) => key.match(/^command\.(\w+)/)?.[1] ?? []);
    const say = languagesWith(Object.fromEntries(names.map((name) => [name, false])))(language);
    const naming = messages.filter(([key, message]) =>
      /`\/[a-z]/.test(say(key, Object.fromEntries(slotsOf(message).map((name) => [name, 2])))),
    );
    expect(naming.map(([key]) => key)).toEqual(['removal.done', 'removal.already']);
  });

  test("fits a phone's columns and Discord's limits", () => {
    for (const [key, message] of messages) {
      const longest = longestOf(message, '100');
      const [, room = Infinity] = ROOM.find(([keys]) => keys.test(key)) ?? [];
      const isShort = longestOf(en[key], '100').length <= SHORT;
      const [, limit = isShort ? LONGEST_LABEL : Infinity] =
        LIMITS.find(([keys]) => keys.test(key)) ?? [];
      expect.soft(widthOf(longest), `${key}: ${longest}`).toBeLessThanOrEqual(room);
      expect.soft(longest.length, `${key}: ${longest}`).toBeLessThanOrEqual(limit);
    }
  });

  test.runIf(language !== 'en')('leaves no sentence in English', () => {
    const same = messages.filter(
      ([key, message]) => message === en[key] && countOf(/[a-z]{2,}/gi, message) > 2,
    );
    expect(same).toEqual([]);
  });
});

test('a sentence that a catalog lacks is said in English, and one that English lacks is named', () => {
  const say = sayFrom('ja', { 'board.hint': 'ヒント' }, {});
  expect([say('board.hint'), say('count.days', { days: 1 })]).toEqual(['ヒント', '1 day']);
  expect(() => say('board.nothing')).toThrow('no sentence called board.nothing');
});

test('no message is unused', () => {
  const code = globSync('{src,commands}/**/*.ts', { cwd: ROOT })
    .map((file) => readFileSync(join(ROOT, file), 'utf8'))
    .join();
  // A key that is put together needs its start in a template, and its end somewhere as a word.
  const isUsed = (key) =>
    code.includes(`'${key}'`) ||
    [...key.matchAll(/[.-]/g)].some(({ index }) => {
      const [start, end] = [key.slice(0, index + 1), key.slice(index + 1)];
      const word = new RegExp(`'${end}'|\\b${end}:`);
      return (
        code.includes(`\`${start}\${`) && (word.test(code) || GAMES.some(({ id }) => id === end))
      );
    });
  expect(Object.keys(en).filter((key) => !isUsed(key))).toEqual([]);
});

test('numbers and lists follow the language', () => {
  const said = [english, ...['de', 'es-ES', 'es-419', 'ja'].map(languagesWith({}))].map(
    (say) => `${say.number(1234.5, 1)} ${say.list(['A', 'Inés'])}`,
  );
  expect(said).toEqual([
    '1234.5 A and Inés',
    '1234,5 A und Inés',
    '1234,5 A e Inés',
    '1234.5 A e Inés',
    '1234.5 A、Inés',
  ]);
});

test.each(['xx-XX', 'en-GB', 'constructor', '', undefined])(
  'the locale %j gets English',
  (locale) => expect(languagesWith({})(locale)('board.hint')).toBe('Hint'),
);
