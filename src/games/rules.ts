/** Returns an integer from 1 to `sides`. */
export type Roll = (sides: number) => number;

/** The rolls that belong to a label. The same label always gives the same rolls. */
export type Chance = (label: string) => Roll;

/** Every game can be ended early with this move. */
export const QUIT = 'quit';

export interface Outcome {
  /** Guesses, points, or 1 for a win and 0 for a loss. Null where quitting leaves no result. */
  readonly result: number | null;
  /** Counts towards wins and streaks. False in a game played for points, and after `QUIT`. */
  readonly won: boolean;
  readonly quit: boolean;
}

/** A game as pure functions. Games are stored as seed and moves, so a move's name never changes. */
export interface Rules<State> {
  readonly lowerIsBetter: boolean;
  start(chance: Chance): State;
  /** The legal moves other than `QUIT`; none once the game is over. */
  moves(state: State): readonly string[];
  /** Undefined for an illegal move. */
  apply(state: State, move: string, chance: Chance): State | undefined;
  /** Undefined while the game goes on. */
  outcome(state: State): Outcome | undefined;
  /** For a game that can go on for ever: a bounded list of moves with the same result. */
  condense?(moves: readonly string[], chance: Chance): readonly string[];
}

/** Every position of a game, from its start to the one after its last move. */
export function replay<State>(
  rules: Rules<State>,
  moves: readonly string[],
  chance: Chance,
): { before: { state: State; move: string }[]; state: State } {
  const before = [];
  let state = rules.start(chance);
  for (const move of moves) {
    before.push({ state, move });
    const next = rules.apply(state, move, chance);
    if (next === undefined) throw new Error(`Move ${before.length} of a saved game is not legal`);
    state = next;
  }
  return { before, state };
}
