import { describe, expect, test } from 'vitest';
import { brawl as game } from '../../src/games/brawl/index.ts';
import { exchangeOf, OGRES } from '../../src/games/brawl/ogres.ts';
import { chanceAtTheStart } from '../../src/games/brawl/solver.ts';
import { chanceFrom } from '../../src/games/chance.ts';
import { bestOf } from '../../src/games/coach.ts';
import { replay } from '../../src/games/rules.ts';
import { english } from '../../src/text/say.ts';
import { scripted } from '../support/chance.ts';
import { componentsOf } from '../support/messages.ts';
import { forRandomGames, playOut } from '../support/random-games.ts';

const { rules, coach, view } = game;
const named = (name) => OGRES.find((ogre) => ogre.name === name);
const meeting = (name, ...dice) => rules.start(scripted(OGRES.indexOf(named(name)) + 1, ...dice));
const percent = (chance) => (chance * 100).toFixed(2);

test.each([
  ['brute', '70.12', 's4b2', '73.53'],
  ['twins', '69.77', 's2b5', '77.40'],
  ['shaman', '68.24', 's2b4', '78.97'],
  ['glutton', '67.01', 's4b2', '69.44'],
  ['ironhide', '68.67', 's2b4', '80.82'],
  ['berserker', '69.10', 's4b2', '71.75'],
  ['fencer', '68.21', 's5b2', '75.42'],
])(
  'perfect play beats the %s %s%% of the time, and with 2 4 5 plays %s for %s%%',
  (name, ...expected) => {
    const { move, worth } = bestOf(rules, coach.appraise(meeting(name, 2, 4, 5)));
    expect([percent(chanceAtTheStart(named(name))), move, percent(worth)]).toEqual(expected);
  },
);

test.each([
  ['brute', 26, 3, 5, 4, { dealt: 5, taken: 5, left: 21 }],
  ['brute', 5, 3, 5, 1, { taken: 0, left: 0 }],
  ['twins', 28, 1, 4, 4, { dealt: 8, taken: 1 }],
  ['shaman', 30, 4, 5, 1, { dealt: 10, taken: 0 }],
  ['glutton', 12, 2, 1, 5, { taken: 2, healed: 4, left: 15 }],
  ['glutton', 20, 2, 1, 5, { healed: 1, left: 20 }],
  ['ironhide', 26, 1, 2, 4, { dealt: 1 }],
  ['ironhide', 26, 8, 6, 4, { dealt: 12 }],
  ['berserker', 14, 2, 3, 3, { blow: 3, taken: 0 }],
  ['berserker', 14, 2, 4, 3, { blow: 5, taken: 2 }],
  ['fencer', 36, 2, 3, 4, { dealt: 7, taken: 0 }],
])(
  'the %s with %i health, in round %i, takes strike %i and block %i',
  (name, health, round, strike, block, result) =>
    expect(exchangeOf(named(name), health, round, { strike, block })).toMatchObject(result),
);

test('each different way is offered once, the highest strike first', () => {
  expect(rules.moves(meeting('brute', 2, 5, 4)).join()).toBe('s5b4,s5b2,s4b5,s4b2,s2b5,s2b4');
  expect(rules.moves(meeting('brute', 3, 6, 3)).join()).toBe('s6b3,s3b6,s3b3');
  expect(rules.apply(meeting('brute', 3, 6, 3), 's6b6', chanceFrom('')).ok).toBe(false);
});

test('the same luck gives the same ogre and fresh dice, whatever is kept', () => {
  for (let at = 0; at < 50; at++) {
    const chance = chanceFrom(`same ${at}`);
    const [one, other] = [0, -1].map((way) => {
      const { moves } = playOut(rules, chance, (state) => rules.moves(state).at(way));
      return replay(rules, moves, chance).before.map(
        ({ state }) => `${state.foe} ${state.dice.slice(1)}`,
      );
    });
    const rounds = Math.min(one.length, other.length);
    expect(one.slice(0, rounds)).toEqual(other.slice(0, rounds));
  }
});

describe('the board', () => {
  const scene = { say: english, emojis: new Map(), links: { move: (move) => move } };
  const shown = (state) =>
    view
      .picture(state, scene)
      .map(({ content }) => content)
      .join('\n')
      .replaceAll('\u00a0', ' ');

  test('says beside each button what it then does', () =>
    forRandomGames(rules, ({ chance, moves }) => {
      for (const { state } of replay(rules, moves, chance).before)
        for (const row of view.controls(state, scene, []).filter(({ accessory }) => accessory)) {
          const { ogre, you, dice } = rules.apply(state, row.accessory.custom_id, chance).state;
          const goesOn = `Ogre\u00a0${ogre}, you\u00a0${you}\n-# and keep the ${dice[0]}`;
          expect(componentsOf(row).find(({ content }) => content).content).toBe(
            ogre === 0 ? '🏆 The ogre falls' : you === 0 ? '💀 You fall' : goesOn,
          );
        }
    }));

  test.each([
    [
      'shaman',
      {},
      's5b4',
      'You dealt **10** and blocked its blow. By its rule, your 5 counted 10.',
    ],
    ['glutton', { ogre: 12, round: 2 }, 's2b5', 'You dealt **2** and took **2**. It healed 4.'],
    ['berserker', { ogre: 12, round: 2 }, 's2b4', 'took **1**. In its rage, the blow was 5.'],
    ['brute', { round: 4 }, 's5b4', 'and it rested.\n**Round 5** · Its blows: **[3]** → 3 → 9 → 0'],
    ['fencer', { ogre: 4 }, 's4b5', '“Touché.”'],
  ])('tells a round with the %s', (name, position, move, told) => {
    const { state } = rules.apply({ ...meeting(name, 2, 4, 5), ...position }, move, chanceFrom(''));
    expect(shown(state)).toContain(told);
  });
});
