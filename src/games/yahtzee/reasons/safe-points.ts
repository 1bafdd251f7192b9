// What a hold is sure to score, and whether perfect play would take it.

import { FACES } from '../dice.ts';
import { HANDS, handOf, rollFrom } from '../hands.ts';
import { type Box, parIn, type RuleSet } from '../rule-sets.ts';
import type { DiceGame } from '../rules.ts';
import { type Placing, placings, pointsByPlace } from '../scoring.ts';
import { average, earnsIfOpen, exceeds, type Prospect, scoredBy } from './prospects.ts';
import { EASY_BOXES } from './trades.ts';

/** A roll risks something if it lowers the chance of the bonus by more than this. */
const SAME_CHANCE = 0.01;
/** Points this far below a box's worth would waste it. */
const WASTED = 3;

type Use =
  /** The rival move scores just as much, so rolling on risks nothing. */
  | 'free'
  | 'sure'
  /** The turn averages less, as perfect play often saves the box. */
  | 'passedUp'
  /** Perfect play saves the box because these points are too few for it. */
  | 'wasted';

export interface Safe {
  readonly box: Box;
  readonly points: number;
  /** About what the box earns if it is left open. */
  readonly earns: number;
  readonly use: Use;
}

const isMade = ({ box, place, points }: Placing): boolean =>
  place < FACES ? points >= parIn(place) : points > 0 && !EASY_BOXES.includes(box);

/** The very points that the rival move scores, or else the made hand that the hold most often uses. */
export function safeIn(
  set: RuleSet,
  game: DiceGame,
  held: number,
  own: Prospect,
  rival: Prospect,
): Safe | undefined {
  const odds = rollFrom(handOf(game.dice, held));
  const rolls = HANDS.filter((_, last) => odds[last]).map((dice) => pointsByPlace(set, dice));
  const leastIn = (place: number): number =>
    rolls.reduce((least, row) => Math.min(least, row[place] ?? 0), Infinity);
  const matchesRival = ({ points }: Placing): boolean =>
    rival.held === undefined && points > 0 && points === rival.now;
  const used = ({ box }: Placing): number => average(own.endings, (at) => Number(at.box === box));
  // An average far below the pair in hand would look like a miscount.
  const isPassedPair = ({ box, points }: Placing): boolean =>
    box === 'one-pair' && own.now < Math.min(rival.now, points - WASTED);
  const sure = placings(set, game.sheet, game.dice)
    .filter(({ points }) => points > 0)
    .map((placing) => ({
      ...placing,
      points: leastIn(placing.place),
    }))
    .filter(
      (each) =>
        isMade(each) ||
        isPassedPair(each) ||
        (matchesRival(each) && each.box === scoredBy(rival)?.box),
    )
    .sort((a, b) => used(b) - used(a) || b.points - a.points);
  const safe = sure.find((each) => matchesRival(each) && used(each) > 0) ?? sure[0];
  if (!safe) return undefined;

  const { box, points } = safe;
  const earns = earnsIfOpen(set, own, rival, safe.place);
  const isFree =
    matchesRival(safe) &&
    exceeds(own.now, rival.now) &&
    own.bonusChance > rival.bonusChance - SAME_CHANCE;
  const averagesLess = exceeds(points, own.now);
  const isWasted = averagesLess ? points <= earns - WASTED : points < earns / 2 && used(safe) < 0.5;
  return {
    box,
    points,
    earns,
    use: isFree ? 'free' : isWasted ? 'wasted' : averagesLess ? 'passedUp' : 'sure',
  };
}
