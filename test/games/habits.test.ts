import { expect, test } from 'vitest';
import { chanceFrom } from '../../src/games/chance.ts';
import { analyse } from '../../src/games/coach.ts';
import { findGame, GAMES } from '../../src/games/index.ts';
import { rankMoves } from '../../src/games/ranking.ts';
import { addAnalysis, habitsOf, NO_SKILL, trendOf } from '../../src/games/skill.ts';
import { rollMove } from '../../src/games/yahtzee/rules.ts';
import { playOut } from '../support/random-games.ts';

/** A game in which one move in `slipEvery` is the second, third or fourth best. */
function analysed(game, seed, slipEvery) {
  const pick = chanceFrom(seed)('player');
  const { moves, chance } = playOut(game.rules, chanceFrom(seed), (state) => {
    const ranked = rankMoves(game, state);
    return ((pick(slipEvery) === 1 && ranked[pick(3)]) || ranked[0]).move;
  });
  return analyse(game.rules, game.coach, moves, chance);
}

/** Draws games from a pool, which spares playing thousands of them. */
function playerOf(game, slipEvery) {
  const pool = Array.from({ length: 120 }, (_, at) => analysed(game, `game ${at}`, slipEvery));
  const pick = chanceFrom('draws')('games');
  return (skill) => addAnalysis(skill, game, pool[pick(pool.length) - 1]);
}

const after = (games, play, start = NO_SKILL) => Array.from({ length: games }).reduce(play, start);

const SKILLED = GAMES.filter(({ hasChoices }) => hasChoices);

test.each(SKILLED.flatMap((game) => [2, 8, 60].map((slipEvery) => ({ game, slipEvery }))))(
  'a player of $game.id who always slips 1 time in $slipEvery seldom hears of a trend',
  ({ game, slipEvery }) => {
    const play = playerOf(game, slipEvery);
    const heard = [];
    for (let player = 0; player < 60; player++) {
      let skill = after(9, play);
      for (let look = 0; look < 40; look++) {
        skill = play(skill);
        heard.push(trendOf(skill).direction);
      }
    }
    expect(heard.filter((each) => each !== 'unclear').length / heard.length).toBeLessThan(0.1);
  },
);

test.each(SKILLED)('a real gain in $id shows, and so does a real loss', (game) => {
  const [poor, good] = [playerOf(game, 1), playerOf(game, 8)];
  const shareTold = (direction, first, then) =>
    Array.from({ length: 50 }, () => trendOf(after(10, then, after(15, first)))).filter(
      (trend) => trend.direction === direction,
    ).length / 50;
  // In HiLo the next best guesses cost little, so the change is small beside the noise.
  const least = game.command === 'hilo' ? 0.5 : 0.9;
  expect(shareTold('better', poor, good)).toBeGreaterThanOrEqual(least);
  expect(shareTold('worse', good, poor)).toBeGreaterThanOrEqual(least);
});

/** A move is a box, or the places of the dice to keep. */
const moveOf = (move) =>
  Array.isArray(move) ? rollMove(move.reduce((bits, at) => bits | (1 << at), 0)) : move;

test.each([
  ['early', 'classic', '12346', [0, 1, 2, 3], 'small-straight'],
  ['rollsOn', 'classic', '12345', 'large-straight', [1, 2, 3, 4]],
  ['bonus', 'classic', '16666', 'sixes', '4-of-a-kind'],
  ['bonus', 'classic', '12356', 'ones', 'sixes'],
  ['goodBox', 'ten', '12356', 'ones', 'sixes'],
  ['chance', 'classic', '11236', 'ones', 'chance'],
  ['fewPoints', 'classic', '12345', 'large-straight', 'ones'],
  ['missedRun', 'classic', '23455', [0, 1, 2, 3], [3, 4]],
  ['longShot', 'classic', '12466', [3, 4], [0, 1, 2]],
  ['tooMany', 'ten', '13335', [1, 2, 3], [1, 2, 3, 4]],
  ['tooFew', 'ten', '13335', [1, 2, 3], [1, 2]],
  ['wrongFace', 'ten', '11466', [3, 4], [0, 1]],
])(
  'the habit is %s in %s with %s, when %j is best and %j is played',
  (kind, set, dice, best, played) => {
    const { rules, coach } = findGame(`dice-${set}`);
    const state = { ...rules.start(chanceFrom('any')), dice: [...dice].map(Number) };
    expect(coach.kindOf({ state, best: moveOf(best), played: moveOf(played) })).toBe(kind);
  },
);

test.each([
  [{ high: 5, low: 1 }, '50', 'risky'],
  [{ high: 5, low: 1 }, '5', 'timid'],
  [{ high: 1, low: 5 }, '5', 'risky'],
  [{ high: 1, low: 1 }, '5', 'lopsided'],
  [{ high: 1, low: 1 }, '90', 'wasted'],
])('at prices %j, guessing %s for 25 is %s', (prices, played, kind) => {
  const state = { low: 1, high: 80, prices };
  expect(findGame('hilo-tolls').coach.kindOf({ state, best: '25', played })).toBe(kind);
});

test('the kinds that earlier releases stored name no habit, and the count starts afresh', () => {
  const game = findGame('dice-ten');
  const old = { ...NO_SKILL, byKind: { keep: 90, box: 50, stop: 40, quit: 7 } };
  expect(habitsOf(game, old)).toEqual([]);
  const [then, anew] = [old, NO_SKILL].map((skill) =>
    habitsOf(game, addAnalysis(skill, game, analysed(game, 'next', 1))),
  );
  expect(then).not.toEqual([]);
  expect(then).toEqual(anew);
});
