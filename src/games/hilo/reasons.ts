// Why one guess beats another: a guess costs what it pays now, and what the numbers it leaves cost.

import type { Pair } from '../coach.ts';
import type { Round } from './rules.ts';
import { guessValuer } from './solver.ts';

export interface Split {
  readonly below: number;
  readonly above: number;
  /** The chance of the miss that costs more. */
  readonly risk: number;
  readonly toll: number;
  readonly later: number;
}

function splitBy(round: Round, guess: number): Split {
  const { low, high, prices } = round;
  const [below, above, size] = [guess - low, high - guess, high - low + 1];
  const toll = (below * prices.high + above * prices.low + prices.right) / size;
  const risk = (prices.high > prices.low ? below : above) / size;
  return { below, above, risk, toll, later: guessValuer(round)(guess) - toll };
}

/** Both guesses must still be possible. */
export function guessReason(
  round: Round,
  pair: Pair,
): { best: Split; other: Split; lesson: 'even' | 'risky' | 'timid' } {
  const [best, other] = [splitBy(round, Number(pair.best)), splitBy(round, Number(pair.played))];
  if (round.prices.high === round.prices.low) return { best, other, lesson: 'even' };
  return { best, other, lesson: other.risk > best.risk ? 'risky' : 'timid' };
}
