import type { Coach } from '../coach.ts';
import { evenOffers, midpoint, unevenOffers } from './offers.ts';
import type { Round } from './rules.ts';
import { DEAR_PRICES, HIGHEST, hiloRules, isPossible, ONE_EACH, skippedBy } from './rules.ts';
import { guessValuer, stillToPay } from './solver.ts';

export const teachesNothing = (round: Round, move: string): boolean =>
  skippedBy(move) !== undefined || !isPossible(round, Number(move));

/** Of equally good guesses it recommends one on a button, and then the nearest to the middle. */
const withButtons = (
  offers: (round: Round) => number[],
): Pick<Coach<Round>, 'appraise' | 'offered'> => ({
  offered: (round) => offers(round).map(String),

  appraise(round) {
    const [toPayAfter, onButtons] = [guessValuer(round), new Set(offers(round))];
    const rank = (guess: number): number =>
      Math.abs(guess - (round.low + round.high) / 2) + (onButtons.has(guess) ? 0 : HIGHEST);
    return hiloRules
      .moves(round)
      .map((move) => ({
        move,
        rank: rank(Number(move)),
        worth: round.paid + toPayAfter(Number(move)),
      }))
      .sort((a, b) => a.rank - b.rank);
  },
});

export const hiloCoach: Coach<Round> = {
  mean: () => stillToPay(ONE_EACH, HIGHEST),
  ...withButtons(evenOffers),

  kindOf({ state, best, played }) {
    if (teachesNothing(state, played)) return 'wasted';
    const { high, low } = state.prices;
    if (high === low) return 'lopsided';
    // A higher guess is more often too high.
    return (Number(played) - Number(best)) * (high - low) > 0 ? 'risky' : 'timid';
  },

  turnOf: ({ tries }) => tries + 1,
  carelessCost: 1.7,
  measure: { scale: 1, digits: 2 },
};

export const tollsCoach: Coach<Round> = {
  ...hiloCoach,
  ...withButtons(unevenOffers),

  mean: () =>
    DEAR_PRICES.reduce((sum, high) => sum + stillToPay({ high, low: 1, right: 0 }, HIGHEST), 0) /
    DEAR_PRICES.length,

  keyOf: ({ low, high, prices }) => `${low} ${high} ${prices.low} ${prices.high}`,
  tempting: ({ low, high }) => `${midpoint(low, high)}`,
  turnOf: ({ tries }) => tries + 1,
  carelessCost: 8.8,
};
