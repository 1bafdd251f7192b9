import { expect, test } from 'vitest';
import { DAY_MS } from '../src/base/calendar.ts';
import { GAMES } from '../src/games/index.ts';
import { effectOf, rankMoves } from '../src/games/ranking.ts';
import { freshPosition } from '../src/modes/practice/fresh.ts';
import { costOf, MISTAKES_KEPT, PRACTICE_GAMES } from '../src/modes/practice/positions.ts';
import { PRACTICE, playAt } from '../src/modes/practice/record.ts';
import { componentsOf, isPrivate, labelsOf, textOf } from './support/messages.ts';
import { ALICE } from './support/seat.ts';
import { openTavern, seedHiding } from './support/tavern.ts';

/** A round with tolls whose only two mistakes are the guesses 100 and 99. */
async function afterTwoMistakes() {
  const tavern = await openTavern({ seeds: [seedHiding(99)] });
  await tavern.alice.command('hilo', { mode: 'tolls', guess: '100' });
  return Object.assign(tavern, { ended: await tavern.alice.guess(99) });
}

const PLAY = '1. Play a round of HiLo.';

const bestOn = (marked) => textOf(marked).match(/1\\\. Guess (\d+)/)[1];

test('own mistakes come back, costliest first, until answered well on two different days', async () => {
  const { alice, clock } = await afterTwoMistakes();
  const statistics = await alice.stats();
  const first = await alice.command('practice');
  expect([isPrivate(first), textOf(first)]).toEqual([
    true,
    expect.stringMatching(/your games.*1 to 100/s),
  ]);
  const wrong = await alice.type(first, '100');
  expect(textOf(wrong)).toMatch(/There was a better move.*You chose ..Guess 100.*so safe/s);
  expect(textOf(await alice.type(await alice.press(wrong, 'Next'), '1'))).toContain('1 to 99');
  expect(textOf(await alice.command('practice'))).toContain('A fresh position');

  for (let day = 0; day < 2; day++) {
    clock.now += DAY_MS;
    expect(textOf(await alice.type(await alice.command('practice'), bestOn(wrong)))).toMatch(
      /Perfect.*1 to 100/s,
    );
  }
  clock.now += DAY_MS;
  expect(textOf(await alice.command('practice'))).toMatch(/your games.*1 to 99/s);
  expect((await alice.stats()).replace('\n**🎓 Practice**\nAnswered well: 2 of 4', '')).toBe(
    statistics,
  );
});

test('an answer counts once, and a click on an earlier position shows the present one', async () => {
  const { alice } = await afterTwoMistakes();
  const first = await alice.command('practice');
  const marked = await alice.step(first);
  expect(textOf(await alice.step(first))).toBe(textOf(marked));
  const second = await alice.press(marked, 'Next');
  expect(textOf(await alice.press(marked, 'Next'))).toBe(textOf(second));
  expect(textOf(await alice.step(first))).toMatch(/earlier position.*not marked.*1 to 99/s);
  expect(await alice.stats()).toMatch(/well: \d of 1/);
});

test('a card for tolls does not invite quit, and takes it as a skip', async () => {
  const { alice } = await afterTwoMistakes();
  const second = await alice.type(await alice.command('practice'), 'quit');
  expect(textOf(second)).toMatch(/skipped.*1 to 99/s);
  expect(textOf(second)).not.toContain('quit');
  expect(await alice.stats()).not.toContain('Answered well');
});

test('a position that came up in three games is one card', async () => {
  const { alice } = await openTavern({ overrides: { newSeed: () => seedHiding(100) } });
  const play = () => alice.command('hilo', { mode: 'tolls', guess: '100' });
  await play();
  await play();
  const card = await alice.command('practice');
  expect(textOf(card)).toContain('your games');
  expect(textOf(await alice.press(card, 'Skip'))).toContain('A fresh position');
});

test("one tap on a player's own /stats practises their costliest habit", async () => {
  const { alice, bob, bot } = await openTavern();
  await alice.finish(await alice.command('yahtzee'));
  expect(labelsOf(await bob.command('stats', { player: ALICE }))).toEqual([]);
  let card = await alice.press(await alice.command('stats'), 'Practise this habit');
  expect([isPrivate(card), textOf(card)]).toEqual([
    true,
    expect.stringMatching(/Ten-box.*your games.*scoring too early/s),
  ]);
  const { value } = await bot.store.update('test', (tx) => tx.open(PRACTICE, ALICE.id));
  const early = value.mistakes.filter(({ kinds }) => kinds.includes('early'));
  for (const _ of early) {
    expect(textOf(card)).toContain('your games');
    card = await alice.press(card, 'Skip');
  }
  expect(textOf(card)).toContain('A fresh position');
});

test('/stats keeps within the limits of a message with every game played', async () => {
  const { alice, discord } = await openTavern();
  for (const { command, variant } of GAMES) {
    const option = command === 'yahtzee' ? 'rules' : 'mode';
    const start = () => alice.command(command, { [option]: variant });
    for (let game = 0; game < 10; game++) {
      const board = await start();
      await alice.finish(labelsOf(board).includes(PLAY) ? await alice.press(board, PLAY) : board);
    }
  }
  await alice.step(await alice.command('practice'));
  const card = await alice.command('stats');
  // The rest is room for the daily, tables and the notes on hints.
  expect(textOf(card).length).toBeLessThan(3200);
  expect(componentsOf(card).length).toBeLessThan(36);
  expect(discord.refusals).toEqual([]);
}, 60_000);

test('Practise asks nothing that its review has shown until the next day, and an open game is never shown', async () => {
  const { alice, ended, clock } = await afterTwoMistakes();
  await alice.finish(await alice.command('ogre', { mode: 'tactics' }));
  await alice.step(await alice.command('yahtzee'));
  expect(textOf(await alice.command('practice', { game: 'dice-ten' }))).toContain(
    'A fresh position',
  );
  const review = await alice.press(ended, 'Review');
  expect(textOf(await alice.press(review, 'Practise'))).toMatch(/tolls.*A fresh position/s);
  const asked = async () => textOf(await alice.command('practice', { game: 'hilo-tolls' }));
  expect(await asked()).toContain('A fresh position');
  clock.now += DAY_MS;
  expect(await asked()).toContain('your games');
});

test('a guess that was ruled out is reported as it was typed', async () => {
  const { alice, clock } = await openTavern({ seeds: [seedHiding(1)] });
  await alice.command('hilo', { mode: 'tolls', guess: '44' });
  await alice.guess(43, 1);
  clock.now += DAY_MS;
  let card = await alice.command('practice', { game: 'hilo-tolls' });
  while (!textOf(card).includes('1 to 43')) card = await alice.press(card, 'Skip');
  expect(textOf(await alice.type(card, '97'))).toMatch(
    /You chose ..Guess 97.*known to be from 1 to 43/s,
  );
});

test('only the worst mistakes are kept', async () => {
  const { alice, bot } = await openTavern();
  for (let game = 0; game < 9; game++) await alice.finish(await alice.command('yahtzee'));
  await alice.command('practice');
  const { value } = await bot.store.update('test', (tx) => tx.open(PRACTICE, ALICE.id));
  expect(value.mistakes).toHaveLength(MISTAKES_KEPT);
});

test.each(PRACTICE_GAMES)(
  'in a fresh position of $id, the tempting move is not the best',
  async (game) => {
    for (let at = 0; at < 20; at++) {
      const { state } = playAt(freshPosition('x', `fresh ${at}`, { game: game.id }));
      expect(costOf(game, state, game.coach.tempting(state))).toBeGreaterThan(0);
    }
    const { alice, discord } = await openTavern();
    expect(textOf(await alice.step(await alice.command('practice', { game: game.id })))).toMatch(
      /^### [✅❌].*1\\\. /su,
    );
    expect(discord.refusals).toEqual([]);
  },
);

const freshRankings = (game, kind, length) =>
  Array.from({ length }, (_, at) => {
    const { state } = playAt(freshPosition('x', `fresh ${at}`, { game: game.id, kind }));
    return { state, ranked: rankMoves(game, state) };
  });

const FIGHT = GAMES.find(({ id }) => id === 'ogre-tactics');

test.each([
  ...PRACTICE_GAMES.map((game) => ({ game })),
  ...Object.keys(FIGHT.commentary.kinds).map((kind) => ({ game: FIGHT, kind })),
])('no one answer is usually right in $game.id, for the habit $kind', ({ game, kind }) => {
  const answers = freshRankings(game, kind, 150).map(({ state, ranked }) =>
    effectOf(game, state, ranked[0].move),
  );
  for (const same of Map.groupBy(answers, String).values())
    expect(same.length / answers.length).toBeLessThan(0.6);
});

test.each(['rollsOn', 'bonus', 'chance'])('a fresh position invites the habit %s', (kind) => {
  const game = GAMES.find(({ id }) => id === 'dice-classic');
  const inviting = freshRankings(game, kind, 20).filter(({ state, ranked }) =>
    ranked.some(
      ({ move: played, cost }) =>
        cost > 0 && game.coach.kindOf({ state, best: ranked[0].move, played }) === kind,
    ),
  );
  expect(inviting.length).toBeGreaterThan(16);
});
