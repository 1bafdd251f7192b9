// Luck is whatever the costs leave over, so the sum holds even if the costs are wrong.
// Wrong costs show as luck that does not average zero, and against costs worked out apart from the code.

import { describe, expect, test } from 'vitest';
import { analyse, figuresOf, rounded } from '../../src/games/coach.ts';
import { describeCost, describeFigures } from '../../src/games/commentary.ts';
import { findGame, GAMES } from '../../src/games/index.ts';
import { TACTICS } from '../../src/games/ogre/variants.ts';
import { QUIT } from '../../src/games/rules.ts';
import { RULE_SETS } from '../../src/games/yahtzee/rule-sets.ts';
import { rollMove } from '../../src/games/yahtzee/rules.ts';
import { english } from '../../src/text/say.ts';
import { faces, scripted } from '../support/chance.ts';
import { forRandomGames, playCarelessly, playOut } from '../support/random-games.ts';

const SIMULATED_GAMES = 1500;

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

const figures = ({ rules, coach }, { moves, chance }) =>
  figuresOf(rules, coach, analyse(rules, coach, moves, chance));

function expectNoLuckOnAverage(game, played) {
  const lucks = played.map((each) => figures(game, each).luck);
  const average = mean(lucks);
  const standardError = Math.sqrt(mean(lucks.map((luck) => (luck - average) ** 2)) / lucks.length);
  const rounding = 10 ** -game.coach.measure.digits;
  expect(Math.abs(average)).toBeLessThan(3 * standardError + rounding);
}

const carelessGames = (game) =>
  Array.from({ length: SIMULATED_GAMES }, (_, at) => playCarelessly(game, `verdict ${at}`));

describe.each(GAMES)('$id', (game) => {
  const { rules, coach } = game;

  test('the figures add up as shown, for whole games and for ones ended early', async () => {
    const sign = rules.lowerIsBetter ? -1 : 1;
    const { scale, digits } = coach.measure;
    const asShown = (value) => Number(value.toFixed(digits));
    await forRandomGames(rules, ({ chance, moves }) => {
      for (const played of [moves, [...moves.slice(0, moves.length >> 1), QUIT]]) {
        const shown = figures(game, { moves: played, chance });
        if (!shown) continue;
        const sum = asShown(shown.mean) + sign * (asShown(shown.luck) - asShown(shown.cost));
        expect(sum).toBeCloseTo(shown.result * scale, 8);
        expect(shown.cost).toBeGreaterThanOrEqual(0);
      }
    });
  });

  test('luck averages zero over careless games', () => {
    expectNoLuckOnAverage(game, carelessGames(game));
  });
});

const resultAfterQuitting = ({ rules }) =>
  rules.outcome(playOut(rules, scripted(), () => QUIT).state).result;

test.each(GAMES.filter((game) => resultAfterQuitting(game) !== null))(
  'in $id, luck averages zero over games ended after two moves',
  (game) => {
    const endEarly = ({ moves, chance }) => ({
      chance,
      moves: moves.length > 2 ? [...moves.slice(0, 2), QUIT] : moves,
    });
    expectNoLuckOnAverage(game, carelessGames(game).map(endEarly));
  },
);

test('counting up from 1 takes 50.5 guesses on average, so it costs 44.7 more than the best', () => {
  const hilo = findGame('hilo');
  const rounds = Array.from({ length: 100 }, (_, at) => {
    const { moves } = playOut(hilo.rules, scripted(at + 1), ({ low }) => `${low}`);
    return figures(hilo, { moves, chance: scripted(at + 1) });
  });
  expect(mean(rounds.map(({ cost }) => cost))).toBeCloseTo(44.7, 2);
  expect(mean(rounds.map(({ luck }) => luck))).toBeCloseTo(0, 2);
});

test.each([
  // With one roll left, each of the three other dice is a six one time in six.
  ['scoring at once', ['sixes'], 3],
  ['rolling all five', [rollMove(0), 'sixes'], 10],
  ['holding the sixes', [rollMove(0b00011), 'sixes'], 0],
])('with 6 6 1 2 5, one roll and only sixes left, %s costs what it must', (_, ending, cost) => {
  const { rules, coach } = findGame('dice-ten');
  const earlier = [...RULE_SETS.ten.boxes.filter((box) => box !== 'sixes'), rollMove(0)];
  const dice = scripted(faces('66125'.repeat(12)));
  const { decisions } = analyse(rules, coach, [...earlier, ...ending], dice);
  expect(rounded(coach, decisions[earlier.length].cost)).toBe(cost);
});

test('with 1 health each and 1 stamina, a smash leaves the chances worked out by hand', () => {
  const smash = TACTICS.intents.find(({ id }) => id === 'smash');
  const options = findGame('ogre-tactics').coach.appraise({
    ogre: 1,
    you: 1,
    stamina: 1,
    intent: smash,
  });
  // A dodge leaves only attacks, and the ogre misses 9 times in 16: p = 1/2 + 1/2 × 9/16 × p.
  expect(options).toContainEqual({ move: 'dodge', worth: expect.closeTo(16 / 23, 8) });
  expect(options).toContainEqual({ move: 'heavy', worth: expect.closeTo(3 / 4, 8) });
});

test.each([
  // Over all 100 numbers, opening with 1 takes 100 + 573 guesses instead of 580.
  [
    'hilo',
    ['1'],
    [1],
    'Your result: **1 guess**. Perfect play averages 5.80.\nLuck: −5.73 (good) · Mistakes: +0.93',
  ],
  // A repeated guess teaches nothing, so it costs exactly one.
  [
    'hilo',
    ['50', '50', '75', '88', '81', '78', '79'],
    [79],
    'Your result: **7 guesses**. Perfect play averages 5.80.\nLuck: +0.20 (about average) · Mistakes: +1.00',
  ],
  ['hilo', ['1', QUIT], [79], 'The game ended early. Until then, mistakes had cost 0.93 guesses.'],
  [
    'dice-ten',
    [QUIT],
    faces('66125'),
    'Your result: **0 points**. Perfect play averages 135.5.\nLuck: +0.7 (about average) · Mistakes: −136.2',
  ],
  [
    'dice-classic',
    [QUIT],
    faces('66125'),
    'Your result: **0 points**. Perfect play averages 254.6.\nLuck: −0.7 (about average) · Mistakes: −253.9',
  ],
  [
    'ogre-tactics',
    [QUIT],
    [1],
    expect.stringMatching(/^You did not win. Perfect play wins 59.7% of fights.\n[^%]+$/),
  ],
])('the figures of %s after %j', (id, moves, rolls, verdict) => {
  const { rules, coach } = findGame(id);
  expect(
    describeFigures(english, findGame(id), analyse(rules, coach, moves, scripted(rolls))),
  ).toEqual(verdict);
});

test('a cost that rounds to nothing is still shown to be there', () => {
  const game = findGame('ogre-tactics');
  expect([0, 0.0004, 0.0006].map((cost) => describeCost(english, game, cost))).toEqual([
    '0.0% in win chance',
    '0.1% in win chance',
    '0.1% in win chance',
  ]);
});
