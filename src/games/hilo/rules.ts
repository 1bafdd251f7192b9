import {
  accept,
  type Chance,
  type CommonReason,
  QUIT,
  type Rules,
  replay,
  type Step,
} from '../rules.ts';

export const HIGHEST = 100;
export const GUESSES_KEPT = 200;

export interface Round {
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

/** Reads a guess as people type it: spaces around it, digits of any script, `QUIT`. */
export function parseGuess(typed: string): string | undefined {
  const clean = typed.normalize('NFKC').trim().toLowerCase();
  if (clean === QUIT) return QUIT;
  if (!/^\p{Nd}+$/u.test(clean)) return undefined;
  return EVERY_GUESS[Number(Array.from(clean, valueOfDigit).join('')) - 1];
}

/** In a very long round, the move `+N` stands for N guesses that the hints had ruled out. */
export const skippedBy = (move: string): number => (/^\+\d+$/.test(move) ? Number(move) : 0);

export const isPossible = (round: Round, guess: number): boolean =>
  guess >= round.low && guess <= round.high;

const refuse = (reason: CommonReason): Step<never> => ({ ok: false, reason });

function apply(round: Round, move: string): Step<Round> {
  if (round.end) return refuse('game-over');
  if (move === QUIT) return accept({ ...round, end: 'quit' });
  if (skippedBy(move)) return accept({ ...round, tries: round.tries + skippedBy(move) });
  if (!EVERY_GUESS.includes(move)) return refuse('unknown-move');

  const guess = Number(move);
  const { secret, low, high } = round;
  return accept({
    secret,
    low: guess < secret ? Math.max(low, guess + 1) : low,
    high: guess > secret ? Math.min(high, guess - 1) : high,
    guesses: [...round.guesses, guess],
    tries: round.tries + 1,
    end: guess === secret ? 'won' : null,
  });
}

/** Replaces the older guesses that taught nothing with their number. At most 99 teach something. */
function condense(moves: readonly string[], chance: Chance): readonly string[] {
  if (moves.length <= GUESSES_KEPT) return moves;
  const older = moves.slice(0, -GUESSES_KEPT / 4);
  const { before, state } = replay(hiloRules, older, chance);
  const useful = before
    .filter((step) => !skippedBy(step.move) && isPossible(step.state, Number(step.move)))
    .map((step) => step.move);
  return [...useful, `+${state.tries - useful.length}`, ...moves.slice(older.length)];
}

export const hiloRules: Rules<Round> = {
  lowerIsBetter: true,
  start: (chance) => ({
    secret: chance('number')(HIGHEST),
    low: 1,
    high: HIGHEST,
    guesses: [],
    tries: 0,
    end: null,
  }),
  moves: (round) => (round.end ? [] : EVERY_GUESS),
  apply,
  outcome({ end, tries }) {
    if (!end) return undefined;
    return { result: end === 'won' ? tries : null, won: end === 'won', quit: end === 'quit' };
  },
  condense,
};
