// What a hold is going for. It is credited only with a box that its own dice are part of.

import type { Dice } from '../dice.ts';
import { alike, FACES } from '../dice.ts';
import type { Box, RuleSet } from '../rule-sets.ts';
import { pointsByPlace } from '../scoring.ts';
import type { Prospect } from './prospects.ts';
import { average } from './prospects.ts';

export interface Aim {
  readonly box: Box;
  readonly place: number;
  /** For an upper box: how many of its face count as getting it. */
  readonly least?: number;
}

/** How many dice of one face each of these boxes needs. */
const ALIKE: Partial<Record<Box, number>> = {
  'one-pair': 2,
  'two-pairs': 2,
  'full-house': 2,
  '3-of-a-kind': 3,
  '4-of-a-kind': 4,
  '5-of-a-kind': 5,
};

export const isStraight = (box: Box): boolean => box.endsWith('straight');

/** Whether a turn that ends on `last` has got the aim with the dice that were kept. */
function isReached(set: RuleSet, { box, place, least }: Aim, kept: Dice, last: Dice): boolean {
  const most = Math.max(...kept.map((face) => alike(kept, face)));
  const faces = kept.filter((face) => alike(kept, face) === most);
  if (least) return faces.includes(place + 1) && alike(last, place + 1) >= least;
  if (!pointsByPlace(set, last)[place]) return false;
  if (isStraight(box)) return new Set(kept).intersection(new Set(last)).size * 2 > kept.length;
  return faces.some((face) => alike(last, face) >= (ALIKE[box] ?? Number.POSITIVE_INFINITY));
}

/** Undefined for a move whose dice have no part in it. */
export function chanceOfAim(
  set: RuleSet,
  aim: Aim,
  { kept, scored, endings }: Prospect,
): number | undefined {
  if (scored?.points && scored.place === aim.place && !aim.least) return 1;
  return (
    (kept && average(endings, ({ dice }) => Number(isReached(set, aim, kept, dice)))) || undefined
  );
}

/** The box that earns a hold the most, of those that the dice do not make as they lie. */
export function aimOf(set: RuleSet, rolled: Dice, { kept, endings }: Prospect): Aim | undefined {
  if (!kept?.length) return undefined;
  const aims = set.boxes.map((box, place) => {
    const aim = {
      box,
      place,
      least: place < FACES ? Math.max(3, alike(kept, place + 1) + 1) : undefined,
    };
    const got = endings.filter(
      ({ dice, placing }) => placing.place === place && isReached(set, aim, kept, dice),
    );
    const isMade = place >= FACES && pointsByPlace(set, rolled)[place];
    const isAside = place < FACES && kept.length > 1 && alike(kept, place + 1) < 2;
    return { aim, earns: isMade || isAside ? 0 : average(got, ({ placing }) => placing.points) };
  });
  const { aim, earns } = aims.reduce((a, b) => (b.earns > a.earns ? b : a));
  return earns > 0 ? aim : undefined;
}
