// Every decision is one interaction: a hold, or a box.

import type { Say } from '../../text/say.ts';
import { type Block, type Button, button, row, rows, select } from '../../ui/components.ts';
import type { Reading, Scene } from '../game.ts';
import { DICE } from './dice.ts';
import { naturalHolds } from './holds.ts';
import type { Box, RuleSet } from './rule-sets.ts';
import { ALL_HELD, type DiceGame, rollMove } from './rules.ts';
import { isJoker, type Placing, placings } from './scoring.ts';
import { boxName, holdName } from './words.ts';

type Controls = Pick<Scene, 'say' | 'links'>;

const DIE_CHOICES = /^[0-4](,[0-4])*$/;

/** A board has a dozen of these labels, and there are only a few hundred in all. */
const labels = new WeakMap<Say, Map<string, string>>();

function scoreLabel(
  say: Say,
  key: 'dice.option' | 'dice.button',
  set: RuleSet,
  { box, points, bonus }: Placing,
): string {
  const [known = new Map<string, string>(), id] = [
    labels.get(say),
    `${key} ${set.name} ${box} ${points} ${bonus}`,
  ];
  if (known.size === 0) labels.set(say, known);
  const label =
    known.get(id) ?? say(key, { box: boxName(say, set, box), points, bonus: `${bonus}` });
  known.set(id, label);
  return label;
}

const boxMenu = (
  placeholder: string,
  set: RuleSet,
  open: readonly Placing[],
  { say, links }: Controls,
): Block =>
  row(
    select(
      placeholder,
      links.move('box'),
      open.map((placing) => ({
        label: scoreLabel(say, 'dice.option', set, placing),
        value: placing.box,
      })),
    ),
  );

/** The best of these that the dice make gets a button while rolls are left. */
const MADE_HANDS: readonly Box[] = [
  '5-of-a-kind',
  'large-straight',
  'small-straight',
  'full-house',
];

const scoreButton = (set: RuleSet, placing: Placing, { say, links }: Controls): Button =>
  button(scoreLabel(say, 'dice.button', set, placing), links.move(placing.box), {
    style: placing.points > 0 ? 'success' : 'plain',
  });

function rollControls(set: RuleSet, { dice, sheet }: DiceGame, { say, links }: Controls): Block[] {
  const keep = (held: number): Button =>
    button(holdName(say, dice, held), links.move(rollMove(held)), {
      style: held ? 'primary' : 'plain',
    });
  const eachDie = dice.map((face, index) => ({
    label: `${face}`,
    value: `${index}`,
  }));
  // The best-paying box comes first, so that a straight or five alike is not missed.
  const boxes = placings(set, sheet, dice).sort((a, b) => b.points - a.points);
  const made = boxes
    .filter(
      ({ box, points }) => isJoker(set, sheet, dice) || (points > 0 && MADE_HANDS.includes(box)),
    )
    .slice(0, 1);
  const isOnlyBox = boxes.length === 1;
  return [
    ...rows([
      ...(isOnlyBox ? boxes : made).map((placing) => scoreButton(set, placing, { say, links })),
      ...[...naturalHolds(set, dice), 0].map(keep),
    ]),
    row(select(say('dice.keepOther'), links.move('keep'), eachDie, DICE - 1)),
    ...(isOnlyBox ? [] : [boxMenu(say('dice.scoreNow'), set, boxes, { say, links })]),
  ];
}

function boxControls(set: RuleSet, { dice, sheet }: DiceGame, controls: Controls): Block[] {
  const open = placings(set, sheet, dice);
  const empty = open.filter(({ points }) => points === 0);
  // A menu of one option would be two taps.
  const inMenu = empty.length > 1 ? empty : [];
  const buttons = open
    .filter((each) => !inMenu.includes(each))
    .map((placing) => scoreButton(set, placing, controls));
  return [
    ...rows(buttons),
    ...(inMenu.length > 0 ? [boxMenu(controls.say('dice.scoreZero'), set, inMenu, controls)] : []),
  ];
}

export const diceControls = (set: RuleSet, game: DiceGame, controls: Controls): Block[] =>
  (game.rollsLeft > 0 ? rollControls : boxControls)(set, game, controls);

/** The menu of dice sends their places. Everything else sends a move. */
export function interpret(input: string): Reading {
  if (!DIE_CHOICES.test(input)) return { move: input };
  const held = input.split(',').reduce((bits, index) => bits | (1 << Number(index)), 0);
  if (held === ALL_HELD) return { refusal: 'dice.allHeld' };
  return { move: rollMove(held) };
}
