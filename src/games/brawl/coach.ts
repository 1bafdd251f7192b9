import type { Coach } from '../coach.ts';
import { FIGHT_MEASURE } from '../ogre/reasons.ts';
import { OGRES } from './ogres.ts';
import { type BrawlLesson, brawlReason, chanceAfter } from './reasons.ts';
import { type Brawl, ogreOf, type Way, waysOf } from './rules.ts';
import { chanceAtTheStart } from './solver.ts';

const HABITS: Readonly<Record<BrawlLesson, string>> = {
  finish: 'timid',
  wasted: 'timid',
  harder: 'timid',
  race: 'timid',
  slain: 'reckless',
  safer: 'reckless',
  rule: 'rule',
  finishByRule: 'rule',
  keepForRule: 'rule',
  rage: 'rule',
  heal: 'rule',
  guard: 'keep',
  keep: 'keep',
};

/** A beginner slays if they can, lives if they can, and otherwise gives no thought to the next round. */
const appeal = ({ left, you }: Way): number =>
  left === 0 ? Number.MAX_VALUE : you === 0 ? -Number.MAX_VALUE : 2 * you - left;

export const brawlCoach: Coach<Brawl> = {
  preparations: OGRES.map((foe) => () => chanceAtTheStart(foe)),
  mean: () => OGRES.reduce((sum, foe) => sum + chanceAtTheStart(foe), 0) / OGRES.length,
  appraise: (brawl) =>
    waysOf(brawl).map((way) => ({ move: way.move, worth: chanceAfter(brawl, way) })),
  kindOf: (mistake) => HABITS[brawlReason(mistake.state, mistake).lesson],
  tempting: (brawl) => waysOf(brawl).reduce((a, b) => (appeal(b) > appeal(a) ? b : a)).move,
  keyOf: (brawl) =>
    [
      brawl.foe,
      brawl.ogre,
      brawl.you,
      brawl.round % ogreOf(brawl).blows.length,
      brawl.dice.toSorted(),
    ].join(),
  turnOf: ({ round }) => round,
  carelessCost: 0.61,
  measure: FIGHT_MEASURE,
};
