// Which facts of a trade explain the later turns. Worths are rough, so they are given only where
// they point the way that the exact figure does.

import { isFallback, type Trade, type TradedBox } from './trades.ts';

/** In points. */
const NOTABLE_REST = 2;
/** In points. Closer worths would not show which box a hold is right to save. */
const CLEARLY_DEARER = 3;
/** A hold that leaves a box open less often than this still uses it much of the time. */
const MOSTLY = 0.75;
/** A box that a hold uses only this much more often is not where its turn goes. */
const SELDOM = 0.15;
/** Points up to this many times a box's worth gain little over leaving it open. */
const HARDLY_MORE = 1.25;

type Kind =
  /** Both moves score, and the better one saves the dearer box, or the cheaper. */
  | 'swap'
  | 'badSwap'
  /** The same, where the worths would not show the size of the difference. */
  | 'moreUse'
  | 'lessUse'
  /** With a hold, the better move saves a dearer box in place of a cheaper one. */
  | 'saves'
  /** It spends an upper box, which is harder to fill later than its worth shows. */
  | 'harder'
  /** Only the saved box explains anything, or only the spent one. */
  | 'keeps'
  | 'usesUp';

/** What the other boxes gain or lose, and the box that causes it. */
export interface Rest {
  readonly points: number;
  readonly cause: TradedBox;
  /** The box helps by taking a poor roll. Otherwise it hurts by taking good ones. */
  readonly helps: boolean;
}

export interface LaterCause extends Pick<Trade, 'saved' | 'spent'> {
  readonly kind: Kind;
  readonly rest: Rest | undefined;
}

/** Why this turn's points do not settle it. */
export type Patience =
  | { readonly kind: 'sameScore'; readonly points: number; readonly varies: boolean }
  /** The other move gets about what the box would earn later, or less. */
  | { readonly kind: 'anyway'; readonly box: TradedBox; readonly isWaste: boolean }
  | { readonly kind: 'patient' };

const bothScore = ({ saved, spent }: Trade): boolean =>
  saved.how === 'sure' && spent.how === 'sure';

function kindAfterScoring(
  { saved, spent, rest }: Trade,
  gain: number,
  leads: boolean,
  tellsRest: boolean,
): Kind | undefined {
  const gap = saved.earns - spent.earns;
  if (gap * gain <= 0) return leads ? 'moreUse' : undefined;
  if (gain > 0) return tellsRest || Math.abs(rest) <= Math.max(1, gain / 4) ? 'swap' : 'moreUse';
  // A loss that looked bigger than it is would argue for the other move.
  return Math.abs(rest) < NOTABLE_REST && gap >= Math.round(gain) ? 'badSwap' : 'lessUse';
}

function kindWithHold({ saved, spent }: Trade, gain: number): Kind | undefined {
  if (gain < 0) return spent.isCheap && spent.earns <= saved.earns ? undefined : 'usesUp';
  if (saved.how === 'sure' ? saved.spared < MOSTLY : -spent.spared < SELDOM) return 'keeps';
  if (saved.earns >= spent.earns + CLEARLY_DEARER) return 'saves';
  return spent.isUpper && spent.how !== 'zero' && !saved.isUpper && !saved.isCheap
    ? 'harder'
    : 'keeps';
}

function restOf(trade: Trade): Rest | undefined {
  const { saved, spent, rest: points, isRough } = trade;
  // Where either box could take a poor roll, that tells neither apart.
  if (isRough || Math.abs(points) < NOTABLE_REST || (saved.isCheap && spent.isCheap))
    return undefined;
  if (!bothScore(trade))
    return points > 0 && saved.isEasy ? { points, cause: saved, helps: true } : undefined;
  const helper = points > 0 ? saved : spent;
  if (isFallback(helper)) return { points, cause: helper, helps: true };
  return points > 0 ? { points, cause: spent, helps: false } : undefined;
}

/** `leads` says that the later turns are the better move's greatest gain. */
export function laterCause(trade: Trade, gain: number, leads: boolean): LaterCause | undefined {
  const rest = leads ? restOf(trade) : undefined;
  const kind = bothScore(trade)
    ? kindAfterScoring(trade, gain, leads, rest !== undefined)
    : kindWithHold(trade, gain);
  return kind && { ...trade, kind, rest: kind === 'moreUse' ? undefined : rest };
}

/** `gainNow` is the better move's in this turn, and `points` is what it scores. */
export function patienceIn(trade: Trade, gainNow: number, points: number): Patience | undefined {
  const { saved, spent } = trade;
  const surplus = (box: TradedBox): number => box.points - box.earns;
  // The charge must not be just as true of the better move.
  const gainsLittle =
    surplus(saved) < 0 ||
    (saved.points <= saved.earns * HARDLY_MORE &&
      (saved.how === 'sure' ? saved.spared >= SELDOM : surplus(saved) < surplus(spent)));
  if (!bothScore(trade) && saved.how !== 'zero' && saved.points > 0 && gainsLittle)
    return { kind: 'anyway', box: saved, isWaste: surplus(saved) <= -NOTABLE_REST };
  if (gainNow === 0)
    return { kind: 'sameScore', points: Math.round(points), varies: !bothScore(trade) };
  return !bothScore(trade) && gainNow <= -1 && saved.earns > spent.earns
    ? { kind: 'patient' }
    : undefined;
}
