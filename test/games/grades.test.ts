import { describe, expect, test } from 'vitest';
import { analyse, grade } from '../../src/games/coach.ts';
import { findGame, GAMES } from '../../src/games/index.ts';
import { scripted } from '../support/chance.ts';
import { playCarelessly } from '../support/random-games.ts';

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

describe.each(GAMES.filter(({ hasChoices }) => hasChoices))('$id', (game) => {
  test('the scale is what careless play costs, so careless play is graded low', () => {
    const games = Array.from({ length: 1000 }, (_, at) => {
      const { moves, chance } = playCarelessly(game, `careless ${at}`);
      return analyse(game.rules, game.coach, moves, chance);
    });
    const simulated = mean(games.map(({ cost }) => cost));
    expect(
      simulated / game.coach.carelessCost,
      `set carelessCost to ${simulated.toPrecision(3)}`,
    ).toBeCloseTo(1, 1);
    expect(mean(games.map((each) => grade(game.coach, each)))).toBeLessThan(35);
  });

  test('only a whole, perfect game gets 100', () => {
    const grades = [{ cost: 0 }, { cost: 0.001 }, { cost: 0, quit: true }].map((each) =>
      grade(game.coach, each),
    );
    expect(grades).toEqual([100, 99, 0]);
  });
});

test('no first guess that happens to be right beats sound play', () => {
  const { rules, coach } = findGame('hilo');
  const gradeOf = (secret, ...guesses) =>
    grade(coach, analyse(rules, coach, guesses.map(String), scripted(secret)));
  expect(gradeOf(79, 50, 75, 88, 81, 78, 79)).toBe(100);
  expect(gradeOf(79, 79)).toBeLessThan(100);
});
