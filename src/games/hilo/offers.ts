// Which guesses get a button.
import type { Round } from './rules.ts';
import { guessValuer } from './solver.ts';

const NUMBER_BUTTONS = 20;

export const midpoint = (low: number, high: number): number => Math.floor((low + high) / 2);

/** Evenly spread guesses with the midpoint among them, or every number if few remain. */
export function evenOffers({ low, high }: Pick<Round, 'low' | 'high'>): number[] {
  const size = high - low + 1;
  const offered = Math.min(size, NUMBER_BUTTONS);
  // The tenth step of twenty lands on the midpoint, but for rounding when the size is odd.
  return Array.from({ length: offered }, (_, index) =>
    size > offered && index + 1 === offered / 2
      ? midpoint(low, high)
      : low - 1 + Math.round(((index + 1) * size) / offered),
  );
}

/**
 * One guess from each stretch between the even ones, with a best guess and the midpoint among them.
 * All are uneven, so that the best one does not stand out.
 */
export function unevenOffers(round: Round): number[] {
  const { low, high } = round;
  const toPayAfter = guessValuer(round);
  const possible = Array.from({ length: high - low + 1 }, (_, at) => low + at);
  const best = possible.reduce((a, b) => (toPayAfter(b) < toPayAfter(a) ? b : a));
  return evenOffers(round).map((last, at, all) => {
    const first = (all[at - 1] ?? low - 1) + 1;
    const wanted = [best, midpoint(low, high)].find((guess) => guess >= first && guess <= last);
    const scrambled = Math.imul(last * 31 + low * 7 + high, 0x9e3779b1) >>> 16;
    return wanted ?? first + (scrambled % (last - first + 1));
  });
}
