// What reasons say, over thousands of the mistakes that people make.

import { describe, expect, test } from 'vitest';
import { chanceFrom } from '../../src/games/chance.ts';
import { bestOf } from '../../src/games/coach.ts';
import { findGame, GAMES } from '../../src/games/index.ts';
import { roundOdds } from '../../src/games/ogre/solver.ts';
import { TACTICS } from '../../src/games/ogre/variants.ts';
import { effectOf, playPerfectly, rankMoves } from '../../src/games/ranking.ts';
import { chanceRow, describeReason } from '../../src/games/reason.ts';
import { alike } from '../../src/games/yahtzee/dice.ts';
import { chanceOfAim } from '../../src/games/yahtzee/reasons/aims.ts';
import { diceReason } from '../../src/games/yahtzee/reasons/lessons.ts';
import { prospectOf } from '../../src/games/yahtzee/reasons/prospects.ts';
import { RULE_SETS } from '../../src/games/yahtzee/rule-sets.ts';
import { EMPTY_SHEET } from '../../src/games/yahtzee/scoring.ts';
import { bonusChance } from '../../src/games/yahtzee/tables.ts';
import { english } from '../../src/text/say.ts';
import { faces, scripted } from '../support/chance.ts';
import { humanMistakes } from '../support/mistakes.ts';

const MISTAKES = 2000;
const TRIALS = 1000;
const trials = (play) => Array.from({ length: TRIALS }, (_, at) => play(chanceFrom(`trial ${at}`)));

function expectOdds(happened, odds) {
  const error = Math.sqrt(Math.max(0.01, odds * (1 - odds)) / TRIALS);
  expect(Math.abs(happened.filter(Boolean).length / TRIALS - odds)).toBeLessThan(4 * error);
}

const classic = findGame('dice-classic');
const opening = (dice, rollsLeft) => ({ ...classic.rules.start(scripted(faces(dice))), rollsLeft });

function reasonFor(game, state, played) {
  const ranked = rankMoves(game, state);
  const { cost } = ranked.find(
    ({ move }) => effectOf(game, state, move) === effectOf(game, state, played),
  );
  return describeReason(english, game, { state, best: ranked[0].move, played, cost }, 'yours');
}

test.each([
  ['11666', 2, 'r28', '25.46 76.37 212.92'],
  ['11666', 2, 'full-house', '25.00 67.30 205.35'],
  ['12346', 2, 'r15', '33.06 63.76 195.76'],
  ['12346', 2, 'small-straight', '30.00 62.25 194.77'],
  ['16666', 0, 'sixes', '24.00 91.23 212.30'],
  ['16666', 0, '4-of-a-kind', '25.00 64.41 213.00'],
])('%s with %i rolls left: %s is worth %s', (dice, rolls, move, parts) => {
  const {
    now,
    bonusChance: chance,
    later,
  } = prospectOf(RULE_SETS.classic, opening(dice, rolls), move);
  expect([now, chance * 100, later].map((part) => part.toFixed(2)).join(' ')).toBe(parts);
});

test('a reason is the move that was chosen, one sentence and a table', () =>
  expect(reasonFor(classic, opening('16666', 0), '4-of-a-kind').split('\n')).toEqual([
    'You chose **Four of a kind**.',
    '**Sixes** is better by 7.7 points: the upper bonus needs about 18 in Sixes, and these dice give 24.',
    '```',
    ' best yours',
    '  91%   64% Bonus chance',
    '```',
  ]));

test('a hold has a row for what it is going for', () =>
  expect(reasonFor(classic, opening('12346', 2), 'small-straight')).toMatch(
    /4 still scores 30 in Small straight, so rolling the rest risks nothing[\s\S]* 31% +– Large straight/,
  ));

test('a chance that is nearly certain is not shown as certain', () =>
  expect(chanceRow(english, '', 0.997, 0.001)).toMatchObject({ best: '>99%', other: '<1%' }));

describe.each(GAMES.filter(({ hasChoices }) => hasChoices))('$id', (game) => {
  const mistakes = humanMistakes(game, MISTAKES);

  test('a reason is short, and its table has at most five rows of figures that differ', () => {
    const lengths = mistakes.map((mistake) => {
      const [, sentence, ...table] = describeReason(english, game, mistake, 'yours').split('\n');
      const rows = table.slice(2, -1).map((row) => row.trim().split(/ +/));
      expect(sentence).not.toMatch(/undefined|NaN|[{}]| {2}/);
      expect(rows.length).toBeLessThanOrEqual(5);
      for (const [best, other] of rows) expect(best).not.toBe(other);
      return [sentence, ...table.slice(1, -1)].join(' ').split(/ +/).length;
    });
    expect(Math.max(...lengths)).toBeLessThanOrEqual(55);
    expect(lengths.filter((words) => words <= 35).length).toBeGreaterThan(MISTAKES / 2);
  });

  test.runIf(game.coach.offered)('the recommended guess is on a button', () => {
    for (const { state, best } of mistakes) expect(game.coach.offered(state)).toContain(best);
  });
});

describe.each(Object.values(RULE_SETS))('$name', (set) => {
  const game = findGame(`dice-${set.name}`);
  const { rules, coach } = game;

  test('the three parts are the worth', () => {
    const worth = ({ now, bonusChance: chance, later }) => now + set.upperBonus * chance + later;
    for (const mistake of humanMistakes(game, 500)) {
      const { best, other } = diceReason(set, mistake.state, mistake);
      expect(worth(best) - worth(other)).toBeCloseTo(mistake.cost, 3);
    }
  });

  test('the points of this turn, and the chance of what a hold is going for, are what playing on gives', () => {
    const holds = humanMistakes(game, 60)
      .map((mistake) => ({ ...mistake, side: diceReason(set, mistake.state, mistake).best }))
      .filter(({ side }) => side.aim?.least)
      .slice(0, 3);
    expect(holds).toHaveLength(3);
    for (const { state, best, side } of holds) {
      const turns = trials((chance) => {
        let now = rules.apply(state, best, chance).state;
        while (now.turn === state.turn && !now.end)
          now = rules.apply(now, bestOf(rules, coach.appraise(now)).move, chance).state;
        return now.lastTurn;
      });
      const { place, least } = side.aim;
      expectOdds(
        turns.map(({ dice }) => alike(dice, place + 1) >= least),
        chanceOfAim(set, side.aim, side),
      );
      const points = turns.reduce((sum, turn) => sum + turn.points, 0) / TRIALS;
      expect(Math.abs(points - side.now)).toBeLessThan(2.5);
    }
  });

  test.runIf(set.upperBonus)(
    'the chance of the upper bonus is how often perfect play gets it',
    () => {
      const subtotals = trials((chance) => {
        const { state, move } = playPerfectly(game, chance).at(-1);
        const { scores } = rules.apply(state, move, chance).state;
        return set.boxes.slice(0, 6).reduce((sum, box) => sum + scores[box], 0);
      });
      expectOdds(
        subtotals.map((subtotal) => subtotal >= 63),
        bonusChance(set, EMPTY_SHEET),
      );
    },
  );
});

test('the odds of winning and dying in a round are how often they happen', () => {
  const game = findGame('ogre-tactics');
  const tense = humanMistakes(game, 200)
    .filter(({ state }) => state.ogre <= 3 || state.you <= 2)
    .slice(0, 8);
  expect(tense).toHaveLength(8);
  for (const { state, played } of tense) {
    const { win, die } = roundOdds(
      state,
      state.intent,
      TACTICS.tactics.find(({ move }) => move === played),
    );
    const after = trials((chance) => game.rules.apply(state, played, chance).state);
    expectOdds(
      after.map(({ ogre }) => ogre === 0),
      win,
    );
    expectOdds(
      after.map(({ you }) => you === 0),
      die,
    );
  }
});
