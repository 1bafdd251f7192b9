// What reasons say, over thousands of the mistakes that people make.

import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chanceFrom } from '../../src/games/chance.ts';
import { bestOf, roundedCost } from '../../src/games/coach.ts';
import { describeReason, twoChances } from '../../src/games/commentary.ts';
import { findGame, GAMES } from '../../src/games/index.ts';
import { roundOdds } from '../../src/games/ogre/solver.ts';
import { TACTICS } from '../../src/games/ogre/variants.ts';
import { apportion } from '../../src/games/parts.ts';
import { effectOf, playPerfectly, rankMoves } from '../../src/games/ranking.ts';
import { diceReason } from '../../src/games/yahtzee/reasons/index.ts';
import { prospectOf } from '../../src/games/yahtzee/reasons/prospects.ts';
import { RULE_SETS } from '../../src/games/yahtzee/rule-sets.ts';
import { EMPTY_SHEET, placings, pointsByPlace } from '../../src/games/yahtzee/scoring.ts';
import { bonusChance, earningsOf } from '../../src/games/yahtzee/tables.ts';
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
  return describeReason(english, game, { state, best: ranked[0].move, played, cost }).split('\n');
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

test('the upper bonus leads where it is the cause', () =>
  expect(reasonFor(classic, opening('16666', 0), '4-of-a-kind')).toEqual([
    '**Sixes** is 7.7 points better than **Four of a kind**:',
    '`+9.4` upper bonus: you get the 35 points 91% of the time, against 64%',
    '-# `−0.7` later turns: it leaves slightly worse boxes open',
    '-# `−1.0` this turn: it scores 24, against 25',
    '-# The bonus needs about three of each face. 24 in Sixes is 6 ahead.',
  ]));

test('a small straight that is kept is safe, and aims at the large one', () =>
  expect(reasonFor(classic, opening('12346', 2), 'small-straight').at(-1)).toBe(
    '-# **Keep 1 2 3 4** risks nothing: it still has 30 safe in Small straight, and can improve to 40 in Large straight (31% of the time).',
  ));

test('a hold that is part of another is told by the dice that it frees', () =>
  expect(reasonFor(classic, opening('66612', 2), 'r15').join()).toContain(
    'roll more of them again',
  ));

test('a mistake of under a point is a close call', () => {
  for (const mistake of humanMistakes(classic, 200))
    expect(describeReason(english, classic, mistake).endsWith('close call.')).toBe(
      mistake.cost < 0.95,
    );
});

test('rounded parts add up, and none changes its sign', () => {
  const measure = { scale: 1, digits: 1 };
  const hundredths = fc.integer({ min: -30, max: 30 }).map((figure) => figure / 100);
  const property = fc.property(fc.tuple(hundredths, hundredths, hundredths), (gains) => {
    const cost = gains.reduce((sum, gain) => sum + gain);
    fc.pre(cost > 0.001);
    const parts = apportion(
      measure,
      cost,
      gains.map((gain, cause) => ({ cause, gain })),
    );
    expect(parts.reduce((sum, { gain }) => sum + gain, 0)).toBeCloseTo(
      roundedCost({ measure }, cost),
    );
    for (const { cause, gain } of parts) expect(gain * gains[cause]).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});

test('a chance that is nearly certain is not shown as certain', () =>
  expect(twoChances(english, 0.997, 0.9)).toEqual({ best: '99.7%', other: '90.0%' }));

test('five alike is told by the jokers that it opens', () =>
  expect(reasonFor(classic, opening('44444', 0), '4-of-a-kind').join()).toContain(
    'earns 100 extra',
  ));

test('a dodge that beats a chance to win is told by the damage that it avoids', () => {
  const game = findGame('ogre-tactics');
  const intent = TACTICS.intents.find(({ id }) => id === 'smash');
  const state = { ...game.rules.start(chanceFrom('')), ogre: 1, you: 4, intent };
  expect(reasonFor(game, state, 'attack')[1]).toMatch(
    /you lose none of your 4 health, against 0.9$/,
  );
});

describe.each(GAMES.filter(({ hasChoices }) => hasChoices))('$id', (game) => {
  const mistakes = humanMistakes(game, MISTAKES);

  test('parts add up to the cost, lead with the most favourable, and compare different figures', () => {
    for (const mistake of mistakes) {
      const reason = describeReason(english, game, mistake);
      expect(reason).not.toMatch(/undefined|NaN|[{}]/);
      for (const [, own, rival] of reason.matchAll(
        /([\d.]+|none)\D*, against ([\d.]+\d|\d|none)(?! and)/g,
      ))
        expect(own, reason).not.toBe(rival);
      for (const [, one, other] of reason.matchAll(/about (\d+) later\).*?about (\d+) later\)/g))
        expect(one, reason).not.toBe(other);
      const plans = [...reason.matchAll(/^-# \*\*.*?\*\* (.*)/gm)].map(([, plan]) => plan);
      expect(new Set(plans).size).toBe(plans.length);
      if (game.id === 'hilo') continue;
      const gains = [...reason.matchAll(/`([+−][\d.]+)%?`/g)].map(([, gain]) =>
        Number(gain.replace('−', '-')),
      );
      expect(
        gains.reduce((sum, gain) => sum + gain),
        reason,
      ).toBeCloseTo(roundedCost(game.coach, mistake.cost), 6);
      expect(gains).toEqual(gains.toSorted((a, b) => b - a));
    }
  });

  test('each pair of figures points the way that its part does', () => {
    const moreIsBetter = /it scores|you get|keeps|leaves it open|you slay|you deal/;
    const pairs =
      /^(?:-# )?`([+−])[^`]*`.*?([\d.]+|no damage|none)(?:\D*| of your \d health\D*), against ([\d.]+|none)%?(?:$|, as| on)/gm;
    for (const mistake of mistakes)
      for (const [line, sign, ...figures] of describeReason(english, game, mistake).matchAll(
        pairs,
      )) {
        if (line.includes(', and ')) continue;
        const [own, rival] = figures.map((figure) => Number(figure) || 0);
        expect(own > rival, line).toBe(moreIsBetter.test(line) === (sign === '+'));
      }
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

  test('what an open box is said to be worth is near what playing on earns in it', () => {
    const errors = humanMistakes(game, 60)
      .filter(({ state }, at) => at % 6 === 0 && state.turn < set.boxes.length - 1)
      .flatMap(({ state }) => {
        const start = rules.apply(
          state,
          placings(set, state.sheet, state.dice)[0].box,
          chanceFrom(''),
        ).state;
        const cards = Array.from({ length: 200 }, (_, at) => {
          const chance = chanceFrom(`earnings ${at}`);
          let now = rules.apply(state, start.lastTurn.box, chance).state;
          while (!now.end)
            now = rules.apply(now, bestOf(rules, coach.appraise(now)).move, chance).state;
          return now.scores;
        });
        return set.boxes
          .filter((box) => start.scores[box] === undefined)
          .map((box) => {
            const earned = cards.reduce((sum, scores) => sum + scores[box], 0) / cards.length;
            return Math.abs(earned - earningsOf(set, start.sheet, set.boxes.indexOf(box)));
          });
      });
    expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(1.5);
    expect(Math.max(...errors)).toBeLessThan(8);
  });

  test("a hold's outcomes and safe points are what playing on gives", () => {
    const holds = humanMistakes(game, 20)
      .filter(({ best }) => best.startsWith('r'))
      .slice(0, 4);
    expect(holds).toHaveLength(4);
    for (const { state, ...mistake } of holds) {
      const [{ outcomes, safe }] = diceReason(set, state, mistake).plans;
      const turns = trials((chance) => {
        let now = rules.apply(state, mistake.best, chance).state;
        const sure = safe && pointsByPlace(set, now.dice)[set.boxes.indexOf(safe.box)];
        while (now.turn === state.turn && !now.end)
          now = rules.apply(now, bestOf(rules, coach.appraise(now)).move, chance).state;
        return { ...now.lastTurn, sure };
      });
      if (safe) expect(Math.min(...turns.map(({ sure }) => sure))).toBe(safe.points);
      // Beside sure points, only a higher score counts.
      const rival = placings(set, state.sheet, state.dice).find(
        ({ box }) => box === mistake.played,
      );
      const isSure = ['sure', 'free'].includes(safe?.use);
      const floor = !isSure ? 0 : rival?.box === safe.box ? rival.points : safe.points;
      for (const { kind, odds } of outcomes.filter((outcome) => outcome.kind !== 'jokerBonus'))
        expectOdds(
          turns.map(({ box, points }) =>
            kind === 'zero' ? points === 0 : box === kind && points > floor,
          ),
          odds,
        );
    }
  });

  test.runIf(set.upperBonus)(
    'the chance of the upper bonus is how often perfect play gets it',
    () => {
      const subtotals = trials((chance) => {
        const { state, move } = playPerfectly(game, chance).steps.at(-1);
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
