import { describe, expect, test } from 'vitest';
import { exactMean, findBuiltIn } from '../../src/autoplay/built-in.ts';
import { chanceFrom } from '../../src/games/chance.ts';
import { analyse, bestOf } from '../../src/games/coach.ts';
import { findGame, GAMES } from '../../src/games/index.ts';
import { FightSolver } from '../../src/games/ogre/solver.ts';
import { TACTICS } from '../../src/games/ogre/variants.ts';
import { RULE_SETS } from '../../src/games/yahtzee/rule-sets.ts';
import { english } from '../../src/text/say.ts';
import { faces, scripted } from '../support/chance.ts';
import { forRandomGames, playOut } from '../support/random-games.ts';

function playPerfectly({ rules, coach }, chance) {
  const best = (state) => bestOf(rules, coach.appraise(state)).move;
  const { moves, state } = playOut(rules, chance, best);
  return { moves, result: rules.outcome(state).result };
}

test.each([
  ['hilo', '5.80'],
  ['hilo-tolls', '10.85'],
  ['dice-ten', '135.5208'],
  ['dice-classic', '254.5877'],
  ['dice-yatzy', '248.4400'],
  ['dice-yacht', '191.7744'],
  ['ogre-classic', '0.2802'],
  ['ogre-tactics', '0.5967'],
])('perfect play of %s averages %s', (id, mean) => {
  expect(findGame(id).coach.mean().toFixed(mean.split('.')[1].length)).toBe(mean);
});

test('the naive ten-box mean, and tactics with attacks only', () => {
  expect(exactMean(findBuiltIn('naive'), RULE_SETS.ten).toFixed(4)).toBe('22.5810');
  const attacksOnly = { ...TACTICS, tactics: TACTICS.tactics.slice(0, 1) };
  expect(new FightSolver(attacksOnly).atTheStart().toFixed(4)).toBe('0.2193');
});

test.each([
  ['dice-ten', '136.1704'],
  ['dice-classic', '253.9353'],
  ['dice-yatzy', '249.2786'],
  ['dice-yacht', '191.7999'],
])('in %s, 6 6 1 2 5 holds the sixes, worth %s', (id, worth) => {
  const { rules, coach, commentary } = findGame(id);
  const state = rules.start(scripted(faces('66125')));
  const best = bestOf(rules, coach.appraise(state));
  expect([commentary.name(english, state, best.move), best.worth.toFixed(4)]).toEqual([
    'Keep 6 6',
    worth,
  ]);
});

test('perfect HiLo takes 580 guesses over the 100 numbers, and never more than 7', () => {
  const results = Array.from(
    { length: 100 },
    (_, at) => playPerfectly(findGame('hilo'), scripted(at + 1)).result,
  );
  expect([results.reduce((a, b) => a + b), Math.max(...results)]).toEqual([580, 7]);
});

test('perfect tactics use all three moves', () => {
  const games = Array.from({ length: 20 }, (_, at) =>
    playPerfectly(findGame('ogre-tactics'), chanceFrom(`${at}`)),
  );
  expect(new Set(games.flatMap(({ moves }) => moves))).toEqual(
    new Set(['attack', 'heavy', 'dodge']),
  );
});

describe.each(GAMES)('$id', (game) => {
  const { rules, coach } = game;

  test('the coach values exactly the legal moves', async () => {
    await forRandomGames(
      rules,
      ({ chance, moves }) => {
        for (const { state } of analyse(rules, coach, moves, chance).decisions) {
          expect(
            coach
              .appraise(state)
              .map(({ move }) => move)
              .sort(),
          ).toEqual([...rules.moves(state)].sort());
        }
      },
      5,
    );
  });

  test('perfect play through the real rules costs nothing and lands on the mean', () => {
    const games = 2000;
    let [sum, squares] = [0, 0];
    for (let at = 0; at < games; at++) {
      const chance = chanceFrom(`simulated ${at}`);
      const { moves, result } = playPerfectly(game, chance);
      if (at < 50) expect(analyse(rules, coach, moves, chance).cost).toBe(0);
      sum += result;
      squares += result ** 2;
    }
    const standardError = Math.sqrt((squares / games - (sum / games) ** 2) / games);
    expect(Math.abs(sum / games - coach.mean())).toBeLessThan(3 * standardError);
  });
});
