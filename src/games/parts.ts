// A reason splits what a move costs into parts, which still add up when they are rounded.
import type { Measure } from './coach.ts';
import { roundedCost } from './coach.ts';

export interface Part<Cause extends string> {
  readonly cause: Cause;
  /** What the better move gains here. It is negative where the other move does better. */
  readonly gain: number;
  /** A whole number that the player can check, so rounding must leave it alone. */
  readonly isExact?: boolean;
}

/**
 * The parts as they are shown, the most favourable first, without those that round to nothing.
 * What rounding leaves over goes to the largest part that it does not turn from a loss into a gain,
 * or back.
 */
export function apportion<Cause extends string>(
  measure: Measure,
  cost: number,
  parts: readonly Part<Cause>[],
): Part<Cause>[] {
  const unit = 10 ** measure.digits;
  const unitsOf = (gain: number): number => Math.round(gain * measure.scale * unit);
  const total = Math.round(roundedCost({ measure }, cost) * unit);
  const leftOver = parts.reduce((left, { gain }) => left - unitsOf(gain), total);
  const [largest] = parts
    .filter(({ gain, isExact }) => !isExact && gain !== 0 && (unitsOf(gain) + leftOver) * gain >= 0)
    .sort((a, b) => Math.abs(b.gain) - Math.abs(a.gain));
  return parts
    .map((part) => ({
      cause: part.cause,
      gain: (unitsOf(part.gain) + (part === largest ? leftOver : 0)) / unit,
    }))
    .filter(({ gain }) => gain !== 0)
    .sort((a, b) => b.gain - a.gain);
}
