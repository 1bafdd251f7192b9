import { expect, test } from 'vitest';
import { tacticsFight } from '../../src/games/ogre/index.ts';
import { replay } from '../../src/games/rules.ts';

const { rules } = tacticsFight;
const INTENTS = { swipe: 1, smash: 3, winded: 4 };

/** Low rolls hit, for the least damage; high rolls miss. */
const luck = (intent, you, ogre) => (label) => (sides) => {
  if (label.endsWith('intent')) return INTENTS[intent];
  return (label.endsWith('you') ? you : ogre) === 'low' ? 1 : sides;
};

test.each([
  ['an attack can hit while a swipe misses', 'attack', luck('swipe', 'low', 'high'), [9, 6, 3]],
  ['a smash does at least 2', 'attack', luck('smash', 'high', 'low'), [10, 4, 3]],
  ['after a heavy blow, a smash cannot miss', 'heavy', luck('smash', 'low', 'high'), [8, 3, 2]],
  ['a winded ogre does not attack', 'heavy', luck('winded', 'low', 'low'), [8, 6, 2]],
  ['a dodge cannot be hit', 'dodge', luck('smash', 'low', 'low'), [10, 6, 2]],
])('%s', (_, move, chance, after) => {
  const { ogre, you, stamina } = replay(rules, [move], chance).state;
  expect([ogre, you, stamina]).toEqual(after);
});

test('with no stamina left, only Attack is legal', () => {
  const chance = luck('winded', 'low', 'low');
  const { state } = replay(rules, ['dodge', 'dodge', 'dodge'], chance);
  expect(rules.moves(state)).toEqual(['attack']);
  expect(rules.apply(state, 'heavy', chance)).toEqual({ ok: false, reason: 'no-stamina' });
});
