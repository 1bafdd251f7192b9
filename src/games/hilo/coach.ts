import { count } from '../../ui/words.ts';
import type { Coach } from '../coach.ts';
import { HIGHEST, hiloRules, isPossible, type Round, skippedBy } from './rules.ts';

const DIGITS = 2;

/** For each size of range: the guesses that perfect play needs, summed over its numbers. */
const totals = [0];

const totalAfter = (below: number, above: number): number =>
  below + above + 1 + (totals[below] ?? 0) + (totals[above] ?? 0);

for (let size = 1; size <= HIGHEST; size++) {
  const splits = Array.from({ length: size }, (_, below) => totalAfter(below, size - below - 1));
  totals.push(Math.min(...splits));
}

const stillNeeded = (size: number): number => (totals[size] ?? 0) / size;

export const hiloCoach: Coach<Round> = {
  mean: () => stillNeeded(HIGHEST),

  appraise(round) {
    const { low, high, tries } = round;
    const size = high - low + 1;
    const offCentre = (move: string): number => Math.abs(Number(move) - (low + high) / 2);
    return hiloRules
      .moves(round)
      .toSorted((a, b) => offCentre(a) - offCentre(b))
      .map((move) => {
        const guess = Number(move);
        const needed = isPossible(round, guess)
          ? totalAfter(guess - low, high - guess) / size
          : 1 + stillNeeded(size);
        return { move, worth: tries + needed };
      });
  },

  describePosition: ({ low, high, tries }) =>
    `Try ${tries + 1}, with ${low === high ? `only ${low}` : `${low} to ${high}`} left`,

  describeMove(round, move) {
    if (skippedBy(move)) return `make ${skippedBy(move)} guesses that were ruled out`;
    return `guess ${move}${isPossible(round, Number(move)) ? '' : ' (already ruled out)'}`;
  },

  describeWorth: (worth) => `wins in ${worth.toFixed(DIGITS)} guesses in all, on average`,

  describeResult: (result) => count(result, 'guess', 'guesses'),

  carelessCost: 1.7,

  measure: { scale: 1, digits: DIGITS, unit: ' guesses', outlook: 'Guesses you were heading for' },

  verdict({ result, mean, luck, cost }) {
    const effect = `${luck < 0 ? 'bad luck cost you' : 'good luck saved you'} ${Math.abs(luck).toFixed(DIGITS)}`;
    return `You took ${count(result, 'guess', 'guesses')}. Perfect play averages ${mean.toFixed(DIGITS)}: ${effect}, your choices cost ${cost.toFixed(DIGITS)}.`;
  },
};
