import { expect, test } from 'vitest';
import { chanceFrom } from '../../src/games/chance.ts';
import { replay } from '../../src/games/rules.ts';
import { diceRules, rollMove } from '../../src/games/yahtzee/rules.ts';
import { points, TEN } from '../../src/games/yahtzee/scoring.ts';
import { faces, scripted } from '../support/chance.ts';

const ten = diceRules(TEN);

test.each([
  ['sixes', '66125', 12],
  ['ones', '23456', 0],
  ['3-of-a-kind', '33345', 18],
  ['3-of-a-kind', '33445', 0],
  ['3-of-a-kind', '55555', 25],
  ['4-of-a-kind', '22226', 14],
  ['4-of-a-kind', '22266', 0],
  ['5-of-a-kind', '11111', 50],
  ['5-of-a-kind', '11112', 0],
  ['full-house', '25252', 25],
  ['full-house', '22225', 0],
  ['full-house', '22222', 0],
])('%s with %s scores %i', (box, dice, score) => expect(points(box, faces(dice))).toBe(score));

test('one roll a turn into the boxes in order scores 32 on the sample dice', () => {
  const dice = faces('11523 11323 16235 14245 52163 66125 63312 54265 26515 53265');
  const { state } = replay(ten, TEN.boxes, scripted(dice));
  expect(Object.values(state.scores)).toEqual([2, 2, 3, 8, 5, 12, 0, 0, 0, 0]);
  expect(ten.outcome(state)).toEqual({ result: 32, won: false, quit: false });
});

test('a fourth roll and a second use of a box are refused', () => {
  const chance = chanceFrom('rolls');
  const thrice = replay(ten, [rollMove(0), rollMove(0)], chance).state;
  expect(ten.apply(thrice, rollMove(0), chance)).toBeUndefined();
  expect(ten.apply(ten.apply(thrice, 'ones', chance), 'ones', chance)).toBeUndefined();
});

test('held dice stay, and k rolled dice are the first k of the five', () => {
  const chance = chanceFrom('shared');
  const first = ten.start(chance);
  const [a, b, c] = ten.apply(first, rollMove(0), chance).dice;
  const { dice } = ten.apply(first, rollMove(0b00101), chance);
  expect(dice).toEqual([first.dice[0], a, first.dice[2], b, c]);
});
