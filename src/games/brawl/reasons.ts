// Why one way to use the dice beats another: by what the board shows, or else by the largest part of the gain.
import type { Pair } from '../coach.ts';
import { blowIn } from './ogres.ts';
import { type Brawl, ogreOf, type Way, waysOf } from './rules.ts';
import { chanceToWin } from './solver.ts';

export type BrawlLesson =
  | 'finish'
  | 'slain'
  | 'rule'
  | 'rage'
  | 'heal'
  | 'wasted'
  | 'harder'
  | 'race'
  | 'safer'
  | 'guard'
  | 'keep';

export const chanceAfter = (
  brawl: Brawl,
  { left, you, kept }: Pick<Way, 'left' | 'you' | 'kept'>,
): number => chanceToWin(ogreOf(brawl), { round: brawl.round + 1, ogre: left, you }, kept);

function lessonOf(brawl: Brawl, best: Way, other: Way): BrawlLesson {
  if (best.left === 0) return 'finish';
  if (other.you === 0) return 'slain';
  if (best.dealt > best.strike && other.dealt <= other.strike && best.left < other.left)
    return 'rule';
  if (best.you > other.you && other.rage > best.rage) return 'rage';
  if (best.you > other.you && other.healed > best.healed) return 'heal';
  if (best.you >= other.you && other.block > Math.max(best.block, other.blow)) return 'wasted';

  const isGuard = other.kept < Math.min(best.kept, blowIn(ogreOf(brawl), brawl.round + 1));
  // Each thing that the best move has over the other, and what that alone would be worth.
  const edges: [BrawlLesson, boolean, Partial<Way>][] = [
    [best.you < other.you ? 'race' : 'harder', best.left < other.left, { left: best.left }],
    ['safer', best.you > other.you, { you: best.you }],
    [isGuard ? 'guard' : 'keep', best.kept !== other.kept, { kept: best.kept }],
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
