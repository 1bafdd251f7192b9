// Why one way to use the dice beats another: by what the board shows, or else by the largest part of the gain.
import type { Pair } from '../coach.ts';
import { blowIn } from './ogres.ts';
import { type Brawl, ogreOf, type Way, waysOf } from './rules.ts';
import { chanceToWin } from './solver.ts';

export type BrawlLesson =
  | 'finish'
  | 'finishByRule'
  | 'slain'
  | 'rule'
  | 'rage'
  | 'heal'
  | 'wasted'
  | 'harder'
  | 'race'
  | 'safer'
  | 'guard'
  | 'keepForRule'
  | 'keep';

export const chanceAfter = (
  brawl: Brawl,
  { left, you, kept }: Pick<Way, 'left' | 'you' | 'kept'>,
): number => chanceToWin(ogreOf(brawl), { round: brawl.round + 1, ogre: left, you }, kept);

/** The ogre's rule adds to the best move's strike, and not to the other's. */
const isByRule = (best: Way, other: Way): boolean =>
  best.dealt > best.strike && other.dealt <= other.strike;

function whyDamage(best: Way, other: Way): BrawlLesson {
  if (isByRule(best, other)) return 'rule';
  if (best.you < other.you) return 'race';
  return other.block > Math.max(best.block, other.blow) ? 'wasted' : 'harder';
}

function whyKeep(brawl: Brawl, best: Way, other: Way): BrawlLesson {
  // But for an ogre's rule, a lower die would never be worth more.
  if (best.kept < other.kept) return 'keepForRule';
  return best.kept <= blowIn(ogreOf(brawl), brawl.round + 1) ? 'guard' : 'keep';
}

function lessonOf(brawl: Brawl, best: Way, other: Way): BrawlLesson {
  if (best.left === 0) return isByRule(best, other) ? 'finishByRule' : 'finish';
  if (best.you > other.you && other.rage > best.rage) return 'rage';
  if (other.you === 0) return 'slain';
  if (other.healed > best.healed && other.left > best.left) return 'heal';

  // Each thing that the best move has over the other, and what that alone would be worth.
  const edges: [BrawlLesson, boolean, Partial<Way>][] = [
    [whyDamage(best, other), best.left < other.left, { left: best.left }],
    ['safer', best.you > other.you, { you: best.you }],
    [whyKeep(brawl, best, other), best.kept !== other.kept, { kept: best.kept }],
  ];
  const worth = (change: Partial<Way>): number => chanceAfter(brawl, { ...other, ...change });
  const [largest] = edges.filter(([, has]) => has).sort((a, b) => worth(b[2]) - worth(a[2]));
  // Only against the Berserker can it pay to do less damage, and nothing else.
  return largest?.[0] ?? 'rage';
}

export function brawlReason(
  brawl: Brawl,
  pair: Pair,
): { best: Way; other: Way; lesson: BrawlLesson } {
  const ways = waysOf(brawl);
  const [best, other] = [pair.best, pair.played].map((move) =>
    ways.find((way) => way.move === move),
  );
  if (!best || !other) throw new RangeError('A reason compares two ways to use the dice');
  return { best, other, lesson: lessonOf(brawl, best, other) };
}
