// Exact play. Only the size of the range matters, so each set of prices has one short table.
import { HIGHEST, type Prices, type Round } from './rules.ts';

/** For each size of range: what perfect play pays, summed over its numbers. */
type Totals = readonly number[];

const totalAfter = (
  totals: Totals,
  { high, low, right }: Prices,
  below: number,
  above: number,
): number => right + below * high + above * low + (totals[below] ?? 0) + (totals[above] ?? 0);

const solved = new Map<string, Totals>();

function totalsFor(prices: Prices): Totals {
  const key = `${prices.high} ${prices.low} ${prices.right}`;
  const known = solved.get(key);
  if (known) return known;
  const totals = [0];
  for (let size = 1; size <= HIGHEST; size++) {
    const splits = Array.from({ length: size }, (_, below) =>
      totalAfter(totals, prices, below, size - below - 1),
    );
    totals.push(Math.min(...splits));
  }
  solved.set(key, totals);
  return totals;
}

export const stillToPay = (prices: Prices, size: number): number =>
  (totalsFor(prices)[size] ?? 0) / size;

/** For each guess, what is still to pay on average if perfect play follows it. */
export function guessValuer({ prices, low, high }: Round): (guess: number) => number {
  const [totals, size] = [totalsFor(prices), high - low + 1];
  return (guess) => {
    if (guess >= low && guess <= high)
      return totalAfter(totals, prices, guess - low, high - guess) / size;
    return (guess > high ? prices.high : prices.low) + (totals[size] ?? 0) / size;
  };
}
