import type { Outcome } from './rules.ts';

/** One player's running statistics for one game. */
export interface Tally {
  readonly played: number;
  readonly quit: number;
  readonly won: number;
  readonly assisted: number;
  /** How many games had a result, and the sum of those results. One ended early adds 0. */
  readonly scored: number;
  readonly total: number;
  /** Of whole games without hints. */
  readonly best: number | null;
  readonly worst: number | null;
  readonly streak: number;
  readonly bestStreak: number;
}

export const EMPTY_TALLY: Tally = {
  played: 0,
  quit: 0,
  won: 0,
  assisted: 0,
  scored: 0,
  total: 0,
  best: null,
  worst: null,
  streak: 0,
  bestStreak: 0,
};

/** An assisted game can break a streak, but neither extends one nor sets a record. */
export function addOutcome(
  tally: Tally,
  outcome: Outcome,
  lowerIsBetter: boolean,
  assisted: boolean,
): Tally {
  const { result, won, quit } = outcome;
  const [better, worse] = lowerIsBetter ? [Math.min, Math.max] : [Math.max, Math.min];
  const streak = won ? tally.streak + Number(!assisted) : 0;
  return {
    ...tally,
    played: tally.played + 1,
    quit: tally.quit + Number(quit),
    won: tally.won + Number(won),
    assisted: tally.assisted + Number(assisted),
    streak,
    bestStreak: Math.max(tally.bestStreak, streak),
    ...(result !== null && {
      scored: tally.scored + 1,
      // Otherwise the average could be raised by ending every poor game early.
      total: tally.total + (quit ? 0 : result),
      best: assisted || quit ? tally.best : better(tally.best ?? result, result),
      worst: worse(tally.worst ?? result, result),
    }),
  };
}
