/** Returns an integer from 1 to `sides`. */
export type Roll = (sides: number) => number;

/** The rolls that belong to a label. The same label always gives the same rolls. */
export type Chance = (label: string) => Roll;

export function drawFrom<Item>(items: readonly Item[], roll: Roll): Item {
  const item = items.length > 0 ? items[roll(items.length) - 1] : undefined;
  if (item === undefined) throw new RangeError('There is nothing to draw');
  return item;
}

/** Every game can be ended early with this move. */
export const QUIT = 'quit';

export interface Outcome {
  /** Guesses, points, or 1 for a win and 0 for a loss. Null where quitting leaves no result. */
  readonly result: number | null;
  /** Counts towards wins and streaks. False in a game played for points, and after `QUIT`. */
  readonly won: boolean;
  readonly quit: boolean;
}

/** The position after a move, or the name of the reason why the move was refused. */
export type MoveResult<State> =
  { readonly ok: true; readonly state: State } | { readonly ok: false; readonly reason: string };

/** The reasons that every game gives. A game adds its own to them. */
export type CommonReason = 'game-over' | 'unknown-move';

export const accept = <State>(state: State): MoveResult<State> => ({ ok: true, state });

/** A game as pure functions. Games are stored as seed and moves, so a move's name never changes. */
export interface Rules<State> {
  readonly lowerIsBetter: boolean;
  start(chance: Chance): State;
  /** The legal moves other than `QUIT`; none once the game is over. */
  moves(state: State): readonly string[];
  apply(state: State, move: string, chance: Chance): MoveResult<State>;
  /** Undefined while the game goes on. */
  outcome(state: State): Outcome | undefined;
  /** Equal for moves that come to the same thing. Without it, all moves differ. */
  canonical?(state: State, move: string): string;
  /** For a game that can go on for ever: a bounded list of moves with the same result. */
  condense?(moves: readonly string[], chance: Chance): readonly string[];
}

/** A saved game holds a move that its rules refuse. */
export class UnplayableGameError extends Error {}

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
    const step = rules.apply(state, move, chance);
    if (!step.ok) {
      throw new UnplayableGameError(
        `Move ${before.length} of a saved game is not legal (${step.reason})`,
      );
    }
    state = step.state;
  }
  return { before, state };
}
