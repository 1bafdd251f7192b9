import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { classicFight } from '../src/games/ogre/index.ts';
import { beforeTheKillingBlow, fightSeed } from './support/fights.ts';
import { buttonOf, labelsOf, textOf } from './support/messages.ts';
import { openTavern, seedWhere } from './support/tavern.ts';

test.each([
  [
    true,
    'You have slain the ogre and live to fight another day.',
    'Ogre (0)',
    'won: 1\nFights lost: 0',
  ],
  [false, 'The ogre has slain you.', 'You (0)', 'won: 0\nFights lost: 1'],
])('a fight is played to its end (won: %s)', async (won, ending, health, stats) => {
  const { alice } = await openTavern({ seeds: [fightSeed(won)] });
  const first = await alice.command('ogre');
  expect(textOf(first)).toContain('Current health: Ogre (10), You (6)');
  const last = await alice.finish(first);
  expect(textOf(last)).toContain(ending);
  expect(textOf(last)).toContain(health);
  expect(await alice.stats()).toContain(stats);
});

test.each([
  [
    8,
    3,
    'You hit the ogre and did 2 point(s) of damage\nThe ogre hit you and did 3 point(s) of damage',
  ],
  [10, 6, "Your attack missed the ogre.\nYou have evaded the ogre's attack."],
])('a round that leaves %i and %i is told in words', async (ogre, you, lines) => {
  const { rules } = classicFight;
  const seed = seedWhere((chance) => {
    const fight = rules.apply(rules.start(chance), 'attack', chance).state;
    return fight.ogre === ogre && fight.you === you;
  });
  const { alice } = await openTavern({ seeds: [seed] });
  expect(textOf(await alice.press(await alice.command('ogre'), 'Attack'))).toContain(lines);
});

test('a slain ogre does not strike back', async () => {
  const { alice } = await openTavern({ seeds: [fightSeed(true)] });
  const last = await alice.press(await beforeTheKillingBlow(alice), 'Attack');
  expect(textOf(last)).toMatch(/You hit the ogre and did \d point\(s\) of damage\n🏆/);
});

test('fleeing counts, and ends a streak', async () => {
  const win = fightSeed(true);
  const { alice } = await openTavern({ seeds: [win, win, win, win] });
  await alice.finish(await alice.command('ogre'));
  await alice.finish(await alice.command('ogre'));
  await alice.endEarly(await alice.command('ogre'));
  await alice.finish(await alice.command('ogre'));
  expect(await alice.stats()).toContain(
    'Fights won: 3\nFights lost: 0\nFights fled: 1\nBest streak: 2',
  );
});

test('Auto saves the whole fight, then shows it round by round', async () => {
  const { alice, discord } = await openTavern({ seeds: [fightSeed(true)] });
  const board = await alice.command('ogre');
  const rounds = [];
  discord.on('message', (shown) => {
    if (shown.id === board.id) rounds.push(Number(textOf(shown).match(/^\*\*Round (\d+)/m)[1]));
  });
  await alice.press(board, 'Auto');
  expect(await alice.stats()).toContain('Fights won: 1');
  await vi.waitFor(
    () => expect(labelsOf(discord.messages.get(board.id))).toContain('Play again'),
    10_000,
  );
  expect(rounds.length).toBeGreaterThanOrEqual(5);
  expect(rounds).toEqual(rounds.map((_, index) => index + 1));
  expect(discord.refusals).toEqual([]);
});

test('a click during Auto shows the end and stops the frames', async () => {
  const { alice, discord } = await openTavern({ overrides: { framePauseMs: 300 } });
  const playing = await alice.press(await alice.command('ogre'), 'Auto');
  const ended = await alice.press(playing, 'Skip to the end');
  await sleep(700);
  expect(labelsOf(ended)).toContain('Play again');
  expect(textOf(discord.messages.get(ended.id))).toBe(textOf(ended));
});

test.each(['is delivered again', 'is clicked twice', 'has a frame fail'])(
  'an Auto that %s comes to rest on the ending',
  async (mishap) => {
    const { alice, discord } = await openTavern({ overrides: { framePauseMs: 30 } });
    const board = await alice.command('ogre');
    const ended = [];
    discord.on('message', (shown) => ended.push(labelsOf(shown).includes('Play again')));
    let faults = mishap === 'has a frame fail' ? 4 : 0;
    discord.fault = ({ method }) =>
      method === 'PATCH' && faults-- > 0 ? { status: 503 } : undefined;

    const auto = () => discord.click(alice.user, board, buttonOf(board, 'Auto').custom_id);
    const [{ interaction }] = await Promise.all([auto(), mishap === 'is clicked twice' && auto()]);
    if (mishap === 'is delivered again') discord.deliver(interaction);
    await vi.waitFor(() => expect(ended).toContain(true), 10_000);
    await sleep(100);
    expect(ended.at(-1)).toBe(true);
    expect(ended.length - ended.indexOf(true)).toBeLessThanOrEqual(3);
  },
);

test('a finished board tells the last three rounds, in few words', async () => {
  const { alice } = await openTavern({
    seeds: [fightSeed(true)],
    overrides: { framePauseMs: 9000 },
  });
  const ended = await alice.press(await alice.press(await alice.command('ogre'), 'Auto'), /^Skip/);
  const rounds = [...textOf(ended).matchAll(/\*\*(?:Round )?(\d+)\*\*/g)].map(([, n]) => Number(n));
  expect(rounds).toEqual([rounds[0], rounds[0] + 1, rounds[0] + 2]);
  expect(textOf(ended).match(/\p{L}+/gu).length).toBeLessThan(60);
});

test('a duel that names no mode is a brawl, against the same ogre with the same dice', async () => {
  const { alice, bob } = await openTavern();
  const card = await alice.command('ogre', { opponent: bob.user });
  const [one, other] = [await alice.press(card, 'Play'), await bob.press(card, 'Play')];
  const position = (board) => textOf(board).split('\n').slice(2);
  expect([textOf(one), position(one)]).toEqual([
    expect.stringContaining('Ogre brawl'),
    position(other),
  ]);
});
