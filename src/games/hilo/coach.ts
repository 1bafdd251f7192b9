import { count, percent } from '../../ui/words.ts';
import type { Coach, Figures } from '../coach.ts';
import { midpoint } from './offers.ts';
import {
  DEAR_PRICES,
  HIGHEST,
  hiloRules,
  isPossible,
  ONE_EACH,
  type Round,
  skippedBy,
} from './rules.ts';
import { guessValuer, stillToPay } from './solver.ts';

const DIGITS = 2;
const FEW_NUMBERS = 15;

function weighed({ mean, luck, cost }: Figures): string {
  const effect = `${luck < 0 ? 'bad luck cost you' : 'good luck saved you'} ${Math.abs(luck).toFixed(DIGITS)}`;
  return `Perfect play averages ${mean.toFixed(DIGITS)}: ${effect}, your choices cost ${cost.toFixed(DIGITS)}.`;
}

const position = ({ low, high, tries }: Round): string =>
  `Try ${tries + 1}, with ${low === high ? `only ${low}` : `${low} to ${high}`} left`;

/** `price` says what a miss costs, in a game where that differs. */
function explain(round: Round, move: string, price: (paid: number) => string): string {
  const { low, high, prices } = round;
  const guess = Number(move);
  if (skippedBy(move) || !isPossible(round, guess))
    return 'A guess that was already ruled out teaches nothing';
  if (low === high) return `Guessing ${guess} must be right`;
  return `Guessing ${guess} leaves ${count(guess - low, 'number')} if it is too high${price(prices.high)}, and ${high - guess} if too low${price(prices.low)}`;
}

export const hiloCoach: Coach<Round> = {
  mean: () => stillToPay(ONE_EACH, HIGHEST),

  appraise(round) {
    const toPayAfter = guessValuer(round);
    const offCentre = (move: string): number =>
      Math.abs(Number(move) - (round.low + round.high) / 2);
    return hiloRules
      .moves(round)
      .toSorted((a, b) => offCentre(a) - offCentre(b))
      .map((move) => ({ move, worth: round.paid + toPayAfter(Number(move)) }));
  },

  describePosition: position,

  describeMove(round, move) {
    const skipped = skippedBy(move);
    if (skipped) return `make ${skipped.tries} guesses that were ruled out`;
    return `guess ${move}${isPossible(round, Number(move)) ? '' : ' (already ruled out)'}`;
  },

  explain: (round, move) => explain(round, move, () => ''),

  kinds: {
    wide: 'where to split a wide range',
    few: 'the last few guesses',
    wasted: 'guessing numbers that were ruled out',
  },

  kindOf({ state, played }) {
    if (skippedBy(played) || !isPossible(state, Number(played))) return 'wasted';
    return state.high - state.low < FEW_NUMBERS ? 'few' : 'wide';
  },

  describeWorth: (worth) => `wins in ${worth.toFixed(DIGITS)} guesses in all, on average`,

  describeResult: (result) => count(result, 'guess', 'guesses'),

  carelessCost: 1.7,

  measure: { scale: 1, digits: DIGITS, unit: ' guesses', outlook: 'Guesses you were heading for' },

  verdict: (figures) =>
    `You took ${count(figures.result, 'guess', 'guesses')}. ${weighed(figures)}`,
};

export const tollsCoach: Coach<Round> = {
  ...hiloCoach,

  mean: () =>
    DEAR_PRICES.reduce((sum, high) => sum + stillToPay({ high, low: 1, right: 0 }, HIGHEST), 0) /
    DEAR_PRICES.length,

  describePosition: (round) =>
    `${position(round)}, when too high costs ${round.prices.high} and too low ${round.prices.low}`,

  explain(round, move) {
    const { low, high, prices } = round;
    const guess = Number(move);
    const left = explain(round, move, (paid) => ` (toll ${paid})`);
    const dearMisses = prices.high > prices.low ? guess - low : high - guess;
    if (!isPossible(round, guess) || low === high) return left;
    return `${left}: a ${percent(dearMisses / (high - low + 1))} risk of the dear miss`;
  },

  tempting: ({ low, high }) => `${midpoint(low, high)}`,

  describeWorth: (worth) => `pays ${worth.toFixed(DIGITS)} in all, on average`,

  describeResult: (result) => `paid ${result}`,

  carelessCost: 8.8,

  measure: { scale: 1, digits: DIGITS, unit: '', outlook: 'The tolls you were heading for' },

  verdict: (figures) => `You paid ${figures.result}. ${weighed(figures)}`,
};
