// What a dice reason claims is true, also in odd positions and beside absurd moves.

import { describe, expect, test } from 'vitest';
import { chanceFrom } from '../../src/games/chance.ts';
import { describeReason } from '../../src/games/commentary.ts';
import { findGame } from '../../src/games/index.ts';
import { rankMoves } from '../../src/games/ranking.ts';
import { FIRST_ROLL, HANDS } from '../../src/games/yahtzee/hands.ts';
import { diceReason } from '../../src/games/yahtzee/reasons/index.ts';
import { RULE_SETS } from '../../src/games/yahtzee/rule-sets.ts';
import { pointsByPlace } from '../../src/games/yahtzee/scoring.ts';
import { boxName } from '../../src/games/yahtzee/words.ts';
import { english } from '../../src/text/say.ts';
import { humanMistakes } from '../support/mistakes.ts';
import { playOut } from '../support/random-games.ts';

const GAMES = 30;

/** The best move beside the second best or any other, in games that often roll four or five alike. */
function oddPairs(game) {
  const pairs = [];
  for (let at = 0; at < GAMES; at++) {
    const pick = chanceFrom(`odd player ${at}`)('moves');
    const loaded = (label) => {
      const roll = chanceFrom(`odd ${at}`)(label);
      const [face, isLoaded] = [roll(6), roll(3) === 1];
      return (sides) => (isLoaded && roll(6) > 1 ? face : roll(sides));
    };
    playOut(game.rules, loaded, (state) => {
      const [best, ...rest] = rankMoves(game, state);
      if (rest.length === 0) return best.move;
      const { move, cost } = rest[pick(2) === 1 ? 0 : pick(rest.length) - 1];
      pairs.push({ state, best: best.move, played: move, cost });
      return pick(4) === 1 ? move : best.move;
    });
  }
  return pairs;
}

describe.each(Object.values(RULE_SETS))('$name', (set) => {
  const game = findGame(`dice-${set.name}`);
  const reasons = [...oddPairs(game), ...humanMistakes(game, 600, 'claims')].map((pair) => ({
    ...pair,
    ...diceReason(set, pair.state, pair),
    text: describeReason(english, game, pair),
  }));

  /** Fails if no reason has what `find` looks for. */
  function forEachWith(find, check) {
    const found = reasons.filter(find);
    expect(found.length).toBeGreaterThan(0);
    for (const reason of found) check(reason);
  }

  test('no box is credited with more than it holds, or with two worths', () => {
    for (const [place, box] of set.boxes.entries()) {
      const most = Math.max(
        ...HANDS.slice(FIRST_ROLL).map((dice) => pointsByPlace(set, dice)[place]),
      );
      const name = boxName(english, set, box);
      const scored = new RegExp(`([\\d.]+) (?:safe )?in ${name}`, 'g');
      const worth = new RegExp(`${name}(?: \\(|, but so little)[a-z, ]*worth about (\\d+)`, 'g');
      const figures = (text, pattern) =>
        [...text.matchAll(pattern)].map(([, figure]) => Number(figure));
      forEachWith(
        ({ text }) => text.includes(name),
        ({ text }) => {
          const worths = new Set(figures(text, worth));
          expect(worths.size, text).toBeLessThan(2);
          expect(Math.max(...figures(text, scored), ...worths), text).toBeLessThanOrEqual(most);
        },
      );
    }
  });

  test('a roll that risks nothing is the better move, and keeps all that the other scores', () =>
    forEachWith(
      ({ text }) => text.includes('risks nothing'),
      ({ text, best, other, plans: [plan] }) => {
        expect(plan.safe.points, text).toBe(other.now);
        expect(best.now, text).toBeGreaterThan(other.now);
        expect(best.bonusChance, text).toBeGreaterThan(other.bonusChance - 0.01);
      },
    ));

  test('safe points are never shown above the average without a reason', () =>
    forEachWith(
      ({ plans }) => plans.some(({ safe }) => safe),
      ({ text, best, other, plans }) => {
        for (const { held, safe } of plans.filter((plan) => plan.safe)) {
          const { now } = best.held === held ? best : other;
          if (safe.use !== 'wasted')
            expect(now < safe.points - 0.05, text).toBe(safe.use === 'passedUp');
        }
      },
    ));

  test('a hold that is not sure of its points has an outcome to show', () =>
    forEachWith(
      ({ plans }) => plans.length > 0,
      ({ text, plans }) => {
        for (const { safe, outcomes } of plans)
          if (!['sure', 'free'].includes(safe?.use)) expect(outcomes, text).not.toEqual([]);
      },
    ));

  test('worths that are compared point the way that the later turns do', () =>
    forEachWith(
      ({ later }) => ['swap', 'badSwap', 'saves'].includes(later?.kind),
      ({ text, best, other, later: { saved, spent } }) =>
        expect(saved.earns > spent.earns, text).toBe(best.later > other.later),
    ));

  test('equal moves are given no edge', () =>
    forEachWith(
      ({ cost }) => cost === 0,
      ({ text, edge }) => expect(edge, text).toBeUndefined(),
    ));

  test.runIf(set.upperBonus)('the bonus is called lost when it is, and only then', () =>
    forEachWith(
      ({ bonus }) => bonus?.pace,
      ({ text, other }) => expect(text.includes('for good'), text).toBe(other.bonusChance === 0),
    ),
  );

  test.runIf(set.hasJokers)("a joker's bonus is told as extra points, and not as a box's", () =>
    forEachWith(
      ({ plans }) => plans.some(({ outcomes }) => outcomes.some(({ points }) => points >= 100)),
      ({ text }) => expect(text).toContain('100 extra for another five alike'),
    ),
  );
});
