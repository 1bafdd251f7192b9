import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { english } from '../src/text/say.ts';
import { namesAmong, nameText } from '../src/ui/names.ts';
import { dumpOf } from './support/busy-evening.ts';
import { endEveryEventEarly } from './support/daily.ts';
import { textOf } from './support/messages.ts';
import { ALICE, crowdOf, seat } from './support/seat.ts';
import { openTavern } from './support/tavern.ts';

test.each([
  ['**Al**_', String.raw`\*\*Al\*\*\_`],
  ['<@1> @here', String.raw`\<\@1\> \@here`],
  ['a.gg/x\n# b', String.raw`a\.gg\/x\# b`],
  ['\u202eدانا', '\u2068دانا\u2069'],
  ['\u202e ', 'A player'],
  ['Zoë', 'Zoë'],
])('the name %j is text', (name, shown) => expect(nameText(english, name)).toBe(shown));

test('no name leaves punctuation live, or a line or a direction open', async () => {
  const property = fc.property(fc.string({ unit: 'binary', maxLength: 32 }), (name) => {
    const inner = nameText(english, name).replace(/^\u2068(.*)\u2069$/su, '$1');
    expect(inner.replaceAll(/\\./g, '')).not.toMatch(/[*_~|`<>@#:[\\\n\p{Bidi_Control}]/u);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test('others read the name last seen in their own server, until it is deleted', async () => {
  const tavern = await openTavern();
  const { discord, alice, bob } = tavern;
  await endEveryEventEarly(alice);
  const leaders = async () => textOf(await bob.command('leaderboard'));
  expect(await leaders()).toMatch(/\*\*#1\*\* Alice.*Bob is not on this board/s);

  const elsewhere = { channelId: '300000000000000008', guildId: '300000000000000005' };
  await seat(discord, { ...ALICE, nick: '*Ace*' }).command('daily');
  await seat(discord, { ...ALICE, nick: 'Away' }, elsewhere).command('ogre');
  expect(await leaders()).toContain(String.raw`**#1** \*Ace\*`);
  expect(await dumpOf(tavern)).not.toContain('Bob');

  await alice.deleteData();
  expect(await dumpOf(tavern)).not.toMatch(/Alice|Ace|Away/);
});

test('a daily is shared once for two taps, and no public card says "your"', async () => {
  const { discord, alice, bob } = await openTavern();
  await endEveryEventEarly(alice);
  const card = await alice.command('daily');
  await alice.press(card, 'Share');
  expect((await alice.press(card, 'Share')).id).toBe(card.id);
  await alice.command('leaderboard');
  await alice.command('stats');
  await bob.command('stats', { player: ALICE });
  const shown = [...discord.messages.values()].filter(({ visibleTo }) => !visibleTo).map(textOf);
  expect(shown).toHaveLength(5);
  expect(shown.join()).not.toMatch(/\byour?\b|<@/i);
});

test.each(['\u3164', '\u2800 \u200b', '\uffa0', '\u115f\u1160', '\u0301'])(
  'the nickname %j counts as none',
  async (nick) => {
    const { discord } = await openTavern();
    expect(textOf(await seat(discord, { ...ALICE, nick }).command('table'))).toContain('· Alice');
    expect(nameText(english, nick)).toBe('A player');
  },
);

test('everyone on a card has a name of their own', async () => {
  const name = fc.constantFrom(
    'Sam',
    'sam',
    'S\u200bam',
    'Ｓａｍ',
    'Sam (1)',
    'Sam (2)',
    '',
    undefined,
  );
  const property = fc.property(fc.array(fc.tuple(name, fc.boolean())), (seats) => {
    const people = seats.map(([name, isNamed], at) => ({ user: isNamed ? `${at + 1}` : '', name }));
    const seen = people.map(namesAmong(english, people)).map((shown) =>
      shown
        .normalize('NFKC')
        .replaceAll(/\p{Cf}/gu, '')
        .toLowerCase(),
    );
    expect(new Set(seen).size).toBe(people.length);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('two Sams are told apart at a table, in a duel, on a leaderboard and in statistics', async () => {
  const { discord } = await openTavern();
  const [first, second] = crowdOf(discord, 2, () => 'Sam');
  const [one, two] = [String.raw`Sam \(1\)`, String.raw`Sam \(2\)`];
  const board = await first.press(
    await second.press(await first.command('table'), 'Join'),
    'Start',
  );
  expect(textOf(await second.step(board))).toBe(
    `It is ${one}'s turn, so nothing changed. You are ${two}.`,
  );
  const duel = await first.command('hilo', { opponent: second.user });
  for (const player of [first, second]) await player.finish(await player.press(duel, 'Play'));
  for (const card of [
    board,
    duel,
    await first.press(duel, 'Progress'),
    await second.command('leaderboard', { game: 'hilo' }),
    await second.command('stats', { player: first.user }),
  ])
    for (const name of [one, two]) expect(textOf(card)).toContain(name);
});
