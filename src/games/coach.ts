import { type Chance, QUIT, type Rules, replay } from './rules.ts';

/** A move, and the result to expect from making it and playing perfectly afterwards. */
export interface Option {
  readonly move: string;
  readonly worth: number;
}

export interface Analysis {
  readonly mean: number;
  /** Null for a game that was quit without a result. */
  readonly result: number | null;
  readonly cost: number;
  readonly quit: boolean;
  readonly decisions: readonly Decision[];
  /** The result to expect before the game, and after each thing that happened in it. */
  readonly outlook: readonly number[];
}

export interface Decision {
  /** Which of the game's moves it was. `outlook[index + 1]` is what the best one was worth. */
  readonly index: number;
  readonly state: unknown;
  readonly played: string;
  readonly best: string;
  readonly cost: number;
}

/** The two moves that a reason sets side by side. */
export interface Pair {
  readonly best: string;
  readonly played: string;
}

export interface Comparison extends Pair {
  readonly cost: number;
}

/** How results and costs are rounded: multiplied by `scale`, to `digits` decimals. */
export interface Measure {
  readonly scale: number;
  readonly digits: number;
  /** The values are chances to win. Their costs can add up to more than there was to lose. */
  readonly isChance?: true;
}

type Measured = Pick<Coach<unknown>, 'measure'>;

/** What a game must know for hints, verdicts and reviews. Its `Commentary` puts that into words. */
export interface Coach<State> {
  /** Solving that would hold up clicks if it all came at once. It is run step by step after the start. */
  readonly preparations?: readonly (() => unknown)[];
  /** Perfect play's mean result. */
  mean(): number;
  /** Every legal move of an open game. Of equally good moves, the first is recommended. */
  appraise(state: State): Option[];
  /** The moves that a hint may name, if not all: those on a button. A best move is among them. */
  offered?(state: State): string[];
  /** The turn, round or guess that is being played, from 1. */
  turnOf(state: State): number;
  /** The habit behind a mistake. Statistics are stored by it, so a name never changes its meaning. */
  kindOf(mistake: Pair & { readonly state: State }): string;
  /** The move that a beginner would make. A game that has this can be practised. */
  tempting?(state: State): string;
  /** Equal for positions that pose the same choice. Without it, the whole state must be equal. */
  keyOf?(state: State): string;
  /** What random moves cost in a game, on average, by simulation. That much takes a grade to 0. */
  readonly carelessCost: number;
  readonly measure: Measure;
}

/** The numbers in a verdict. All but the result are scaled and rounded, and they still add up. */
export interface Figures {
  readonly result: number;
  readonly mean: number;
  /** In the player's favour when positive, whichever way the game is scored. */
  readonly luck: number;
  readonly cost: number;
}

/** The dice tables hold 32-bit floats, so equal moves can differ by this much of their worth. */
const RELATIVE_TOLERANCE = 4e-7;

/** How far `worth` falls short of `best`. */
export function shortfall(rules: Rules<unknown>, best: number, worth: number): number {
  const gap = rules.lowerIsBetter ? worth - best : best - worth;
  return gap > Math.abs(best) * RELATIVE_TOLERANCE ? gap : 0;
}

export const bestOf = (rules: Rules<unknown>, options: readonly Option[]): Option =>
  options.reduce((best, next) => (shortfall(rules, next.worth, best.worth) > 0 ? next : best));

/** Weighs each choice of a finished game against perfect play, but for the moves in `notOwn`. */
export function analyse<State>(
  rules: Rules<State>,
  coach: Coach<State>,
  moves: readonly string[],
  chance: Chance,
  notOwn: readonly number[] = [],
): Analysis {
  const { before, state: last } = replay(rules, moves, chance);
  const { result = null, quit = false } = rules.outcome(last) ?? {};
  const steps = before.map((step) => {
    const options = coach.appraise(step.state);
    return { ...step, options, best: bestOf(rules, options) };
  });
  const mean = coach.mean();
  const outlook = [
    mean,
    ...steps.map(({ best }) => best.worth),
    ...(result === null ? [] : [result]),
  ];

  const decisions: Decision[] = [];
  for (const [index, { state, move, options, best }] of steps.entries()) {
    if (notOwn.includes(index)) continue;
    const after = outlook[index + 2] ?? best.worth;
    // A move that is not on the list, such as quitting, leaves nothing to chance.
    const worth = options.find((option) => option.move === move)?.worth ?? after;
    // Without a result, ending early has no cost to weigh.
    if (move === QUIT ? result !== null : options.length > 1) {
      const cost = shortfall(rules, best.worth, worth);
      decisions.push({ index, state, played: move, best: best.move, cost });
    }
  }
  const cost = decisions.reduce((sum, decision) => sum + decision.cost, 0);
  return { mean, result, quit, cost, decisions, outlook };
}

export const FULL_GRADE = 100;

/** How well a game was played, whatever its luck. Only perfect play gets the full grade. */
export const grade = (
  { carelessCost }: Coach<unknown>,
  { cost, quit }: Pick<Analysis, 'cost' | 'quit'>,
): number => (quit ? 0 : Math.max(0, FULL_GRADE - Math.ceil((FULL_GRADE * cost) / carelessCost)));

export const isPerfect = ({ cost, played }: Decision): boolean => cost === 0 && played !== QUIT;

const roundTo = (digits: number, value: number): number => Number(value.toFixed(digits));

/** A value as it is shown. */
export const rounded = ({ measure }: Measured, value: number): number =>
  roundTo(measure.digits, value * measure.scale);

/** A cost as it is shown and compared everywhere. Only perfect play costs nothing. */
export const roundedCost = (coach: Measured, cost: number): number =>
  cost > 0 ? Math.max(rounded(coach, cost), 10 ** -coach.measure.digits) : 0;

/** It shows only in the last digit: under a point at dice, 1% in a fight, or a tenth in HiLo. */
export const isSlight = (coach: Measured, cost: number): boolean =>
  rounded(coach, cost) < 10 ** (1 - coach.measure.digits);

/** Undefined for a game without a result. Luck is what the mean and the costs leave unexplained. */
export function figuresOf(
  rules: Rules<unknown>,
  coach: Coach<unknown>,
  analysis: Analysis,
): Figures | undefined {
  const { result } = analysis;
  if (result === null) return undefined;
  const [mean, cost] = [rounded(coach, analysis.mean), roundedCost(coach, analysis.cost)];
  const gain = result * coach.measure.scale - mean;
  const luck = roundTo(coach.measure.digits, (rules.lowerIsBetter ? -gain : gain) + cost);
  return { result, mean, luck, cost };
}
