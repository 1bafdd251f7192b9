// A language is a catalog and nothing else. Here Bulgarian is English in Cyrillic letters.
import { expect, test, vi } from 'vitest';
import { en } from '../locales/en.ts';
import * as CATALOGS from '../locales/index.ts';
import { DAY_MS } from '../src/base/calendar.ts';
import { BOT, SERVER } from '../src/playground/stand-in/world.ts';
import { openEvent } from './support/daily.ts';
import { buttonsOf, componentsOf, selectOf, textOf } from './support/messages.ts';
import { pseudo } from './support/pseudo-locale.ts';
import { playAtRandom } from './support/random-play.ts';
import { ALICE, BOB, CAROL, nextPost, seat } from './support/seat.ts';
import { openTavern } from './support/tavern.ts';

const { de, es, ko, pt } = CATALOGS;
const said = vi.hoisted(() => new Set());

vi.mock('../locales/index.ts', async (original) => {
  const [real, { en }, { pseudo }] = [
    await original(),
    await import('../locales/en.ts'),
    await import('./support/pseudo-locale.ts'),
  ];
  const bg = new Proxy(en, {
    get(_, key) {
      said.add(key);
      return pseudo(en[key]);
    },
  });
  return { ...real, bg };
});

test.each(Object.entries(CATALOGS))('the catalog %s is whole', (_, catalog) => {
  expect(Object.keys(en).filter((key) => !(key in catalog))).toEqual([]);
});

const bulgarian = (user, name) => ({ ...user, name, locale: 'bg', manager: true });
const inBulgarian = (key) => pseudo(en[key]);

/** Addresses, commands and options, Discord's own markup, a scorecard's tags, and the marks of a review. */
const NOT_WORDS =
  /\(https:[\w./]+\)|`[/\w][\w :]*`|\B\/\w+|<(:\w+:\d+|t:\d+:[Rt])>|\bP\d\b|\([ABC]\)/g;

const wordsOn = (shown) =>
  componentsOf(shown)
    .flatMap((each) => [each, each.component ?? {}, ...(each.options ?? []), ...(each.items ?? [])])
    .flatMap(({ title, content, label, placeholder, description }) => [
      title,
      content,
      label,
      placeholder,
      description,
    ])
    .join('\n')
    .replace(NOT_WORDS, '');

test('random players meet no English in any mode', async () => {
  const tavern = await openTavern();
  const { discord, logged } = tavern;
  const users = [bulgarian(ALICE, 'Ана'), bulgarian(BOB, 'Боян'), bulgarian(CAROL, 'Ана')];
  const english = new Set();
  const check = (shown) => {
    for (const line of wordsOn(shown).match(/^.*[a-z].*$/gim) ?? []) english.add(line);
  };
  await playAtRandom(tavern, users, 8, check);
  // Random clicks seldom bring a table to its end.
  const newcomer = bulgarian({ id: '200000000000000009' }, 'Дара');
  let { message } = await discord.command(newcomer, 'yahtzee', {
    opponent: { ...BOT, name: 'Бот' },
  });
  const moveOn = (shown) => componentsOf(shown).find(({ custom_id }) => /move:/.test(custom_id));
  for (let move = moveOn(message); move; move = moveOn(message)) {
    const values = move.options && [move.options[0].value];
    ({ message } = await discord.click(newcomer, message, move.custom_id, values));
  }
  expect([...english]).toEqual([]);
  const endings =
    'hilo.won dice.total fight.round.tactics daily.points table.winners challengeKind.openOver coach.better review.picture';
  expect([...said]).toEqual(expect.arrayContaining(endings.split(' ')));
  expect(said.size / Object.keys(en).length).toBeGreaterThan(0.65);
  expect([discord.refusals, logged.filter((line) => !line.includes('no record'))]).toEqual([
    [],
    [],
  ]);
});

test("a public card keeps its opener's language, and a private reply is in the asker's", async () => {
  const tavern = await openTavern();
  const { bob, carol, discord, clock } = tavern;
  const ana = seat(discord, bulgarian(ALICE, 'Ана'));
  const lobby = await bob.press(await ana.command('table'), inBulgarian('tableButton.join'));
  expect(textOf(await bob.press(lobby, inBulgarian('tableButton.join')))).toBe(en['table.seated']);

  // Carol has not played, so her language is unknown.
  const duel = await ana.command('hilo', { opponent: CAROL });
  expect(textOf(await carol.press(duel, inBulgarian('challengeButton.play')))).toContain(
    en['hilo.ask'],
  );
  const declined = await carol.press(duel, inBulgarian('challengeButton.leave'));

  const board = await ana.command('leaderboard');
  const switched = await bob.send(board, selectOf(board).custom_id, ['hilo']);

  await ana.command('server recap', { channel: SERVER });
  await openEvent(bob, 0);
  const recap = nextPost(discord, /🌅/);
  clock.now += DAY_MS;
  await tavern.restart();
  for (const card of [lobby, declined, switched, await recap])
    expect(wordsOn(card).replaceAll(/Bob|`Bo`|Carol/g, '')).not.toMatch(/[a-z]/i);
  expect(buttonsOf(await recap)[0].label).toBe(inBulgarian('board.play'));
});

test('descriptions and choices are registered in every language, under the same names', async () => {
  const { discord } = await openTavern();
  const { description_localizations: described, options } = discord.commands.find(
    ({ name }) => name === 'ogre',
  );
  expect(Object.keys(described)).toEqual(
    expect.arrayContaining('de es-419 es-ES fr ja ko pl pt-BR'.split(' ')),
  );
  expect([described.de, described['es-419']]).toEqual([de['command.ogre'], es['command.ogre']]);
  expect(options[0].choices[0]).toMatchObject({
    value: 'classic',
    name_localizations: { ko: ko['choice.classic'] },
  });
});

test('a German, a Korean and a Brazilian share one board, and are each refused in their own language', async () => {
  const { discord } = await openTavern();
  const [jan, min, joao] = [
    [ALICE, 'Jürgen', 'de'],
    [BOB, '민준', 'ko'],
    [CAROL, 'João', 'pt-BR'],
  ].map(([user, name, locale]) => seat(discord, { ...user, name, locale }));
  let board = await jan.command('table');
  for (const guest of [min, joao]) board = await guest.press(board, de['tableButton.join']);
  board = await joao.press(board, de['tableButton.start']);
  expect(textOf(board)).toMatch(/P1 P2 P3.*`P1` Jürgen.*`P2` .민준.*`P3` João/s);
  expect(textOf(board)).toContain(de['box.full-house']);
  for (const [guest, catalog] of [
    [min, ko],
    [joao, pt],
  ])
    expect(textOf(await guest.press(board, de['dice.rollAll']))).toBe(
      catalog['table.notYourTurn'].replace('{name}', 'Jürgen'),
    );
});

test.each(Object.entries({ de, ko }))(
  "in %s, both `quit` and the language's own word end a round",
  async (locale, catalog) => {
    const { discord } = await openTavern();
    const player = seat(discord, { ...ALICE, locale });
    for (const word of ['QUIT', catalog['hilo.quit.word'], catalog['hilo.quit']])
      expect(buttonsOf(await player.guess(1, word))[0].label).toBe(catalog['board.review']);
  },
);

test("an invitation that has outlasted its record stays in its opener's language", async () => {
  const { discord } = await openTavern();
  const [jan, min] = [
    seat(discord, { ...ALICE, locale: 'de' }),
    seat(discord, { ...BOB, locale: 'ko' }),
  ];
  const invitation = await jan.command('hilo', { opponent: BOB });
  await jan.press(invitation, de['challengeButton.cancel']);
  expect(textOf(await min.press(invitation, de['challengeButton.play']))).toBe(
    de['challenge.gone'],
  );
});
