// A review costs ten times a move, so a rush of them waits in a queue of its own.
import { Lanes } from '../base/lanes.ts';
import type { Reply } from '../ui/reply.ts';
import { privately } from '../ui/reply.ts';
import type { Context } from './context.ts';

const AT_ONCE = 25;
/** A picture takes about 12 ms, so with more waiting than this, reviews come without one. */
const FEW = 8;
const MOST_WAITING = 1000;
const PATIENCE_MS = 2000;

const lanes = new Lanes();
let [waiting, arrived] = [0, 0];

export const isQueueShort = (): boolean => waiting <= FEW;

export async function inReviewQueue(
  context: Context,
  review: () => Promise<Reply>,
): Promise<Reply> {
  const busy = (): Reply => privately(context.say('refusal.busy'));
  if (waiting >= MOST_WAITING) return busy();
  context.stepAside?.();
  waiting++;
  const deadline = performance.now() + PATIENCE_MS;
  return lanes
    .run(`${arrived++ % AT_ONCE}`, async () => (performance.now() < deadline ? review() : busy()))
    .finally(() => waiting--);
}
