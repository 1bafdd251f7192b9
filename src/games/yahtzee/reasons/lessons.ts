// The one thing to learn from two moves: what the scorecard shows, or else the largest part of the gain.

import type { Pair } from '../../coach.ts';
import type { Dice } from '../dice.ts';
import { DICE, FACES, sum } from '../dice.ts';
import { drawsToStraight } from '../habits.ts';
import { HANDS } from '../hands.ts';
import type { Box, RuleSet } from '../rule-sets.ts';
import { BONUS_TARGET, PACE_DICE, parIn } from '../rule-sets.ts';
import type { DiceGame } from '../rules.ts';
import type { Sheet } from '../scoring.ts';
import { fill, hasUpperBonus, isFilled, pointsByPlace, subtotalOf } from '../scoring.ts';
import type { Aim } from './aims.ts';
import { aimOf, chanceOfAim, isStraight } from './aims.ts';
import type { Prospect } from './prospects.ts';
import { average, laterOn, prospectOf } from './prospects.ts';

type LessonKind =
  | 'freeRoll'
  | 'made'
  | 'lastBox'
  | 'faceFilled'
  | 'faceSpent'
  | 'straightsFilled'
  | 'noStraights'
  | 'morePoints'
  | 'takePoints'
  | 'rollOn'
  | 'higher'
  | 'thrownAway'
  | 'safe'
  | 'likelier'
  | 'tooMany'
  | 'now'
  | 'bonusWon'
  | 'bonusLost'
  | 'onPace'
  | 'offPace'
  | 'bothOffPace'
  | 'behind'
  | 'bonusAim'
  | 'bonus'
  | 'saveBox'
  | 'spendsBox'
  | 'later';

export interface Lesson {
  readonly kind: LessonKind;
  /** The dice, box and points that it is about. */
  readonly dice?: Dice;
  readonly box?: Box;
  readonly points?: number;
  readonly otherBox?: Box;
  /** What an upper box needs to keep pace with the bonus. */
  readonly par?: number;
}

export interface Side extends Prospect {
  readonly aim: Aim | undefined;
}

/** A box that is got less often than this is no reason to keep dice. */
const WORTH_A_TRY = 0.1;

interface Choice {
  readonly set: RuleSet;
  readonly sheet: Sheet;
  readonly best: Side;
  readonly other: Side;
}

/** What the better move gains in each part. */
export const gainsOf = (
  set: RuleSet,
  best: Prospect,
  other: Prospect,
): Record<'now' | 'bonus' | 'later', number> => ({
  now: best.now - other.now,
  bonus: set.upperBonus * (best.bonusChance - other.bonusChance),
  later: best.later - other.later,
});

const openPlaces = (set: RuleSet, sheet: Sheet): number[] =>
  [...set.boxes.keys()].filter((place) => !isFilled(set, sheet, place));

/** Whether the upper bonus comes if each open upper box gets so many of its face. */
const reachesBonus = (set: RuleSet, sheet: Sheet, dice: number): boolean =>
  subtotalOf(set, sheet) +
    dice * sum(openPlaces(set, sheet).map((place) => (place < FACES ? place + 1 : 0))) >=
  BONUS_TARGET;

/** What these dice score in a box whatever the others show. */
const surePoints = (set: RuleSet, kept: Dice, place: number): number =>
  Math.min(
    ...HANDS.filter((hand) => hand.length === DICE - kept.length).map(
      (rest) => pointsByPlace(set, [...kept, ...rest])[place] ?? 0,
    ),
  );

/** How often the turn ends in this box. */
const shareIn = ({ endings }: Prospect, place: number): number =>
  average(endings, ({ placing }) => Number(placing.place === place));

const onlyFace = (kept: Dice = []): number | undefined =>
  new Set(kept).size === 1 ? kept[0] : undefined;

function spentFace({ set, sheet, best, other: { kept } }: Choice): Lesson | undefined {
  const face = onlyFace(kept);
  if (!face || !isFilled(set, sheet, face - 1) || best.kept?.includes(face)) return undefined;
  return { kind: 'faceSpent', dice: kept, box: set.boxes[face - 1] };
}

function deadRun({ set, sheet, other: { kept = [] } }: Choice): Lesson | undefined {
  const straights = set.boxes.filter(isStraight);
  if (
    !drawsToStraight(kept) ||
    !straights.every((box) => isFilled(set, sheet, set.boxes.indexOf(box)))
  )
    return undefined;
  return { kind: straights.length > 0 ? 'straightsFilled' : 'noStraights', dice: kept };
}

/** What the player could have seen without any figures. */
function inSight(choice: Choice): Lesson | undefined {
  const { set, sheet, best, other } = choice;
  const [last, second] = openPlaces(set, sheet);
  if (
    other.scored?.points &&
    best.kept &&
    surePoints(set, best.kept, other.scored.place) >= other.scored.points
  )
    return { ...other.scored, kind: 'freeRoll', dice: best.kept };
  if (
    best.scored?.points &&
    other.kept &&
    best.scored.place >= FACES &&
    surePoints(set, other.kept, best.scored.place) === 0
  )
    return { ...best.scored, kind: 'made' };
  if (best.aim && other.kept && !other.aim && second === undefined)
    return { kind: 'lastBox', box: set.boxes[last ?? 0] };
  const [spent, face] = [spentFace(choice), onlyFace(best.kept)];
  if (spent && face && !isFilled(set, sheet, face - 1))
    return { ...spent, kind: 'faceFilled', otherBox: set.boxes[face - 1] };
  if (
    other.kept?.length === 0 &&
    best.aim &&
    (chanceOfAim(set, best.aim, best) ?? 0) >= WORTH_A_TRY
  )
    return { kind: 'thrownAway', dice: best.kept, box: best.aim.box };
  return deadRun(choice);
}

function thisTurn(choice: Choice): Lesson {
  const { set, sheet, best, other } = choice;
  const { kept, aim, scored } = best;
  if (scored)
    return { kind: other.scored ? 'morePoints' : 'takePoints', box: scored.box, points: best.now };
  if (other.scored) return { kind: 'rollOn', box: other.scored.box, points: other.now };
  const [face = 0, otherFace = FACES] = [onlyFace(kept), onlyFace(other.kept)];
  const chance = (side: Side): number => (aim && chanceOfAim(set, aim, side)) ?? 0;
  const sure = (side: Side, place: number): number => surePoints(set, side.kept ?? [], place);
  const safe = openPlaces(set, sheet).find(
    (place) =>
      place >= FACES && shareIn(best, place) > 0.5 && sure(best, place) && !sure(other, place),
  );
  if (safe) return { kind: 'safe', dice: kept, box: set.boxes[safe], points: sure(best, safe) };
  if (face > otherFace && (kept?.length ?? 0) <= (other.kept?.length ?? 0))
    return { kind: 'higher' };
  if (aim && chance(best) >= Math.max(WORTH_A_TRY, chance(other) + 0.02))
    return { kind: 'likelier', dice: kept, box: aim.box };
  const isFewer = kept && other.kept && kept.length < other.kept.length;
  return spentFace(choice) ?? (isFewer ? { kind: 'tooMany', dice: other.kept } : { kind: 'now' });
}

function forTheBonus(choice: Choice): Lesson {
  const { set, sheet, best, other } = choice;
  const [own, rival] = [best.scored, other.scored];
  if (own && hasUpperBonus(set, own.next)) return { ...own, kind: 'bonusWon' };
  if (rival && reachesBonus(set, sheet, DICE) && !reachesBonus(set, rival.next, DICE))
    return { ...rival, kind: 'bonusLost' };
  if (own && own.place < FACES && own.points >= parIn(own.place))
    return { ...own, kind: 'onPace', par: parIn(own.place) };
  if (rival && rival.place < FACES && rival.points < parIn(rival.place))
    return own && own.place < FACES
      ? { kind: 'bothOffPace', box: own.box, otherBox: rival.box }
      : { ...rival, kind: 'offPace', par: parIn(rival.place) };
  if (rival && rival.place < FACES && !reachesBonus(set, sheet, PACE_DICE))
    return { ...rival, kind: 'behind' };
  if (best.aim?.least) return { kind: 'bonusAim', dice: best.kept, box: best.aim.box };
  return spentFace(choice) ?? { kind: 'bonus' };
}

function laterTurns({ set, sheet, best, other }: Choice): Lesson {
  const usesMore = (side: Side, rival: Side): number => {
    const more = (place: number): number => shareIn(side, place) - shareIn(rival, place);
    return openPlaces(set, sheet).reduce((a, b) => (more(b) > more(a) ? b : a));
  };
  const [saved, spent] = [usesMore(other, best), usesMore(best, other)];
  const without = (place: number): number =>
    laterOn(set, fill(set, sheet, place, place < FACES ? parIn(place) : 0));
  const boxes = { box: set.boxes[saved], otherBox: set.boxes[spent] };
  if (best.scored && other.scored) return { kind: 'saveBox', ...boxes };
  return without(spent) > without(saved) ? { kind: 'spendsBox', ...boxes } : { kind: 'later' };
}

export function diceReason(
  set: RuleSet,
  game: DiceGame,
  pair: Pair,
): { best: Side; other: Side; lesson: Lesson } {
  const sideOf = (move: string): Side => {
    const prospect = prospectOf(set, game, move);
    return { ...prospect, aim: aimOf(set, game.dice, prospect) };
  };
  const choice = { set, sheet: game.sheet, best: sideOf(pair.best), other: sideOf(pair.played) };
  const { now, bonus, later } = gainsOf(set, choice.best, choice.other);
  const largest = bonus > Math.max(now, later) ? forTheBonus : later > now ? laterTurns : thisTurn;
  const lesson = largest(choice);
  return { ...choice, lesson: lesson.kind === 'bonusLost' ? lesson : (inSight(choice) ?? lesson) };
}
