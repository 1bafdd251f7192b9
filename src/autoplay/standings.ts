import { addHabit, type Habits, type Scored, type StrategyHabit } from './score.ts';

const Z_95 = 1.96;

export interface Entrant {
  readonly name: string;
  readonly description: string;
  /** Missing for a built-in strategy. */
  readonly file?: string;
  /** Something amiss that did not stop it from playing. */
  readonly warning?: string | undefined;
}

/** One strategy's results. */
export interface StrategySummary {
  readonly strategy: Entrant;
  readonly mean: number;
  /** Half the width of the mean's 95% interval. Like `deviation`, NaN after a single game. */
  readonly margin: number;
  readonly deviation: number;
  readonly best: number;
  /** Games in which nobody scored more, so a tie is a win for each. */
  readonly wins: number;
  /** The mean cost of its choices per game. */
  readonly pointsLost: number;
  readonly costliest: StrategyHabit | undefined;
  readonly forfeits: number;
  readonly firstForfeit: string | undefined;
  /** How many games ended on each score. */
  readonly scores: ReadonlyMap<number, number>;
}

/** Adds up a strategy's games. They must come in order, so that sums always round alike. */
export class Scores {
  /** Kept to the end, because a rival that fails late must take no wins from the others. */
  readonly runs: Uint16Array[] = [];
  readonly #scores = new Map<number, number>();
  readonly #habits: Habits = new Map();
  #games = 0;
  #cost = 0;
  #forfeits = 0;
  #firstForfeit: string | undefined;

  get games(): number {
    return this.#games;
  }

  add({ scores, costs, forfeits, habits }: Scored): void {
    this.runs.push(scores);
    this.#games += scores.length;
    for (const score of scores) this.#scores.set(score, (this.#scores.get(score) ?? 0) + 1);
    for (const cost of costs) this.#cost += cost;
    for (const habit of habits.values()) addHabit(this.#habits, habit);
    this.#forfeits += forfeits.length;
    this.#firstForfeit ??= forfeits[0];
  }

  figures(): Omit<StrategySummary, 'strategy' | 'wins'> {
    const [games, scores] = [this.#games, this.#scores];
    const sumOf = (term: (score: number) => number): number =>
      [...scores].reduce((sum, [score, times]) => sum + term(score) * times, 0);
    const mean = sumOf((score) => score) / games;
    const deviation = Math.sqrt(sumOf((score) => (score - mean) ** 2) / (games - 1));
    return {
      mean,
      margin: (Z_95 * deviation) / Math.sqrt(games),
      deviation,
      best: Math.max(...scores.keys()),
      pointsLost: this.#cost / games,
      costliest: [...this.#habits.values()].sort((a, b) => b.cost - a.cost)[0],
      forfeits: this.#forfeits,
      firstForfeit: this.#firstForfeit,
      scores,
    };
  }
}

export interface Finisher {
  readonly strategy: Entrant;
  readonly tally: Scores;
}

/** Best mean first. All must have played the same runs of games. */
export function standings(finishers: readonly Finisher[]): StrategySummary[] {
  const tops = (finishers[0]?.tally.runs ?? []).map((scores, run) =>
    scores.map((_, game) =>
      Math.max(...finishers.map(({ tally }) => tally.runs[run]?.[game] ?? 0)),
    ),
  );
  const winsOf = ({ runs }: Scores): number =>
    runs.reduce(
      (wins, scores, run) =>
        wins + scores.filter((score, game) => score === tops[run]?.[game]).length,
      0,
    );
  return finishers
    .map(({ strategy, tally }) => ({ strategy, wins: winsOf(tally), ...tally.figures() }))
    .sort((a, b) => b.mean - a.mean);
}
