import { isOneOf } from '../../base/typed-words.ts';
import {
  accept,
  type Chance,
  type CommonReason,
  type MoveResult,
  QUIT,
  type Rules,
  replay,
} from '../rules.ts';

export const HIGHEST = 100;
export const GUESSES_KEPT = 200;

export const DEAR_PRICES = [3, 4, 5, 6, 7];

/** What a guess costs when it is too high, too low, or right. */
export interface Prices {
  readonly high: number;
  readonly low: number;
  readonly right: number;
}

export const ONE_EACH: Prices = { high: 1, low: 1, right: 1 };

export interface Round {
  readonly prices: Prices;
  readonly paid: number;
  readonly secret: number;
  /** The range that the hints so far leave open. */
  readonly low: number;
  readonly high: number;
  readonly guesses: readonly number[];
  /** How many guesses were made, including those no longer listed. */
  readonly tries: number;
  readonly end: 'won' | 'quit' | null;
}

const EVERY_GUESS = Array.from({ length: HIGHEST }, (_, index) => String(index + 1));

/** Unicode keeps each script's digits together, in order from 0. */
function valueOfDigit(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return (code - first) % 10;
}

/** Reads a guess as people type it: spaces around it, digits of any script, a word for `QUIT`. */
export function parseGuess(typed: string, quitWords: readonly string[] = []): string | undefined {
  if (isOneOf(typed, [QUIT, ...quitWords])) return QUIT;
  const clean = typed.normalize('NFKC').trim();
  if (!/^\p{Nd}+$/u.test(clean)) return undefined;
  return EVERY_GUESS[Number(Array.from(clean, valueOfDigit).join('')) - 1];
}

/**
 * In a very long round, the move `+N_P` stands for N guesses that the hints had ruled out, which
 * cost P. Without `_P` they cost N.
 */
export function skippedBy(move: string): { tries: number; paid: number } | undefined {
  const [, tries, paid = tries] = /^\+(\d+)(?:_(\d+))?$/.exec(move) ?? [];
  return tries ? { tries: Number(tries), paid: Number(paid) } : undefined;
}

const priceOf = ({ prices, secret }: Round, guess: number): number =>
  guess === secret ? prices.right : guess > secret ? prices.high : prices.low;

export const isPossible = (round: Round, guess: number): boolean =>
  guess >= round.low && guess <= round.high;

const refuse = (reason: CommonReason): MoveResult<never> => ({ ok: false, reason });

function apply(round: Round, move: string): MoveResult<Round> {
  if (round.end) return refuse('game-over');
  if (move === QUIT) return accept({ ...round, end: 'quit' });
  const skipped = skippedBy(move);
  if (skipped)
    return accept({
      ...round,
      tries: round.tries + skipped.tries,
      paid: round.paid + skipped.paid,
    });
  if (!EVERY_GUESS.includes(move)) return refuse('unknown-move');

  const guess = Number(move);
  const { secret, low, high } = round;
  return accept({
    ...round,
    paid: round.paid + priceOf(round, guess),
    low: guess < secret ? Math.max(low, guess + 1) : low,
    high: guess > secret ? Math.min(high, guess - 1) : high,
    guesses: [...round.guesses, guess],
    tries: round.tries + 1,
    end: guess === secret ? 'won' : null,
  });
}

/** Replaces the older guesses that taught nothing with their number. At most 99 teach something. */
function condense(
  rules: Rules<Round>,
  moves: readonly string[],
  chance: Chance,
): readonly string[] {
  if (moves.length <= GUESSES_KEPT) return moves;
  const older = moves.slice(0, -GUESSES_KEPT / 4);
  const { before, state } = replay(rules, older, chance);
  const useful = before
    .filter((step) => !skippedBy(step.move) && isPossible(step.state, Number(step.move)))
    .map((step) => step.move);
  const kept = replay(rules, useful, chance).state;
  return [
    ...useful,
    `+${state.tries - kept.tries}_${state.paid - kept.paid}`,
    ...moves.slice(older.length),
  ];
}

function rulesWith(drawPrices: (chance: Chance) => Prices): Rules<Round> {
  const rules: Rules<Round> = {
    lowerIsBetter: true,
    start: (chance) => ({
      secret: chance('number')(HIGHEST),
      prices: drawPrices(chance),
      paid: 0,
      low: 1,
      high: HIGHEST,
      guesses: [],
      tries: 0,
      end: null,
    }),
    moves: (round) => (round.end ? [] : EVERY_GUESS),
    apply,
    outcome({ end, paid }) {
      if (!end) return undefined;
      return { result: end === 'won' ? paid : null, won: end === 'won', quit: end === 'quit' };
    },
    canonical: ({ low, high }, move) =>
      Number(move) < low ? 'below' : Number(move) > high ? 'above' : move,
    condense: (moves, chance) => condense(rules, moves, chance),
  };
  return rules;
}

export const hiloRules = rulesWith(() => ONE_EACH);

export const tollsRules = rulesWith((chance) => {
  const roll = chance('tolls');
  const dear = DEAR_PRICES[roll(DEAR_PRICES.length) - 1] ?? 0;
  return roll(2) === 1 ? { high: dear, low: 1, right: 0 } : { high: 1, low: dear, right: 0 };
});
