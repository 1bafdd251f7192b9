// What one hold has over another that can be seen in the dice.

import { alike, type Dice, repeated } from '../dice.ts';
import { HANDS, handOf } from '../hands.ts';
import type { Box, RuleSet } from '../rule-sets.ts';
import type { DiceGame } from '../rules.ts';
import { isFilled, openUpperBoxes, pointsByPlace, type Sheet } from '../scoring.ts';
import { average, earnsIfOpen, exceeds, type Prospect } from './prospects.ts';

export type Edge =
  /** The other hold collects a face whose upper box is filled. */
  | { readonly kind: 'filled'; readonly box: Box }
  /** The better hold collects a higher face, or has more of its face. */
  | { readonly kind: 'higher' | 'closer' }
  /** The better hold draws to a straight. These are the odds of scoring one. */
  | { readonly kind: 'run'; readonly best: number; readonly other: number }
  /** The other hold is two pairs, whose best full house scores less than the box earns later. */
  | { readonly kind: 'lowHouse'; readonly points: number; readonly earns: number }
  /** The better hold is a part of the other. */
  | { readonly kind: 'looser' };

interface Hold extends Prospect {
  readonly dice: Dice;
}

/** A die above this is high, beside dice that are yet to be rolled. */
const MIDDLE_FACE = 4;
const RUN_FACES = 3;
const ALIKE_BOXES: readonly Box[] = [
  'one-pair',
  'two-pairs',
  '3-of-a-kind',
  '4-of-a-kind',
  'full-house',
  '5-of-a-kind',
];
const STRAIGHTS: readonly Box[] = ['small-straight', 'large-straight'];
/** A smaller difference in the odds of a straight is not worth telling. */
const CLEARLY = 0.05;

/** Undefined unless the dice are all alike. */
const onlyFace = ({ dice }: Hold): number | undefined =>
  repeated(dice, 1).length === 1 ? dice[0] : undefined;

function filledEdge(set: RuleSet, sheet: Sheet, best: Hold, other: Hold): Edge | undefined {
  const isClosed = (face: number): boolean => isFilled(set, sheet, face - 1);
  const face = onlyFace(other);
  const box = face && isClosed(face) && set.boxes[face - 1];
  // With every upper box filled, nobody would keep dice for one.
  return box && !best.dice.some(isClosed) && openUpperBoxes(set, sheet).length > 0
    ? { kind: 'filled', box }
    : undefined;
}

function runEdge(best: Hold, other: Hold): Edge | undefined {
  const odds = ({ endings }: Hold): number =>
    average(endings, ({ box, points }) => Number(points > 0 && STRAIGHTS.includes(box)));
  const run = { kind: 'run' as const, best: odds(best), other: odds(other) };
  const isDraw =
    repeated(best.dice, 1).length >= Math.max(RUN_FACES, repeated(other.dice, 1).length);
  return isDraw && run.best > run.other + CLEARLY && run.best < 1 - CLEARLY ? run : undefined;
}

/** Whether most of the hold's points come from boxes that pay for more of its face. */
function buildsOn(set: RuleSet, { endings }: Hold, face: number): boolean {
  const boxes = [set.boxes[face - 1], ...ALIKE_BOXES];
  return (
    average(endings, ({ box, points }) => (boxes.includes(box) ? points : 0)) >
    average(endings, ({ points }) => points) / 2
  );
}

function faceEdge(set: RuleSet, best: Hold, other: Hold): Edge | undefined {
  const [own, rival] = [onlyFace(best), onlyFace(other)];
  if (!own || !exceeds(best.now, other.now) || !buildsOn(set, best, own)) return undefined;
  if (!rival && other.dice.length > 0) return undefined;
  if (best.dice.length > Math.max(1, other.dice.length)) return { kind: 'closer' };
  return own > (rival ?? MIDDLE_FACE) ? { kind: 'higher' } : undefined;
}

function houseEdge(set: RuleSet, best: Hold, other: Hold): Edge | undefined {
  const [high, low] = repeated(other.dice, 2);
  if (!high || !low) return undefined;
  const place = set.boxes.indexOf('full-house');
  const points = pointsByPlace(set, [high, high, high, low, low])[place] ?? 0;
  const earns = earnsIfOpen(set, best, other, place);
  return points < earns ? { kind: 'lowHouse', points, earns } : undefined;
}

const sizeEdge = (best: Hold, other: Hold): Edge | undefined =>
  best.dice.every((face) => alike(best.dice, face) <= alike(other.dice, face))
    ? { kind: 'looser' }
    : undefined;

/** Undefined unless both moves are holds. */
export function edgeOf(
  set: RuleSet,
  { dice, sheet }: DiceGame,
  ...moves: [best: Prospect, other: Prospect]
): Edge | undefined {
  const [best, other] = moves.map((move): Hold | undefined =>
    move.held === undefined ? undefined : { ...move, dice: HANDS[handOf(dice, move.held)] ?? [] },
  );
  if (!best || !other) return undefined;
  return (
    runEdge(best, other) ??
    filledEdge(set, sheet, best, other) ??
    faceEdge(set, best, other) ??
    houseEdge(set, best, other) ??
    sizeEdge(best, other)
  );
}
