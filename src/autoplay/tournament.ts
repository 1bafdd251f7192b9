import { chanceFrom } from '../games/chance.ts';
import { shortfall } from '../games/coach.ts';
import { diceCoach } from '../games/yahtzee/coach.ts';
import { diceRules } from '../games/yahtzee/rules.ts';
import type { RuleSet } from '../games/yahtzee/scoring.ts';
import { type AutoGame, playGame } from './play.ts';
import type { Strategy } from './strategy.ts';

const Z_95 = 1.96;

/** One strategy's results. A forfeited game scores 0. */
export interface StrategySummary {
  readonly strategy: Strategy;
  readonly mean: number;
  /** Half the width of the mean's 95% interval. Like `deviation`, NaN after a single game. */
  readonly margin: number;
  readonly deviation: number;
  readonly best: number;
  /** Games in which nobody scored more, so a tie is a win for each. */
  readonly wins: number;
  /** The mean cost of its choices per game. */
  readonly pointsLost: number;
  readonly forfeits: number;
  readonly firstForfeit: string | undefined;
  /** How many games ended on each score. */
  readonly scores: ReadonlyMap<number, number>;
}

interface Entrant {
  readonly strategy: Strategy;
  readonly scores: Map<number, number>;
  wins: number;
  cost: number;
  forfeits: number;
  firstForfeit?: string;
}

function costOf(set: RuleSet, { steps, last, forfeit }: AutoGame): number {
  const [rules, coach] = [diceRules(set), diceCoach(set)];
  let cost = 0;
  for (const { state, move } of forfeit ? [...steps, { state: last, move: '' }] : steps) {
    let [best, played] = [0, 0];
    for (const option of coach.appraise(state)) {
      best = Math.max(best, option.worth);
      if (option.move === move) played = option.worth;
    }
    cost += shortfall(rules, best, played);
  }
  return cost;
}

/** Plays strategies on the same dice. It keeps counts, not games, so its memory is flat. */
export class Tournament {
  readonly #set: RuleSet;
  readonly #seed: string;
  readonly #entrants: Entrant[];
  #played = 0;

  constructor(strategies: readonly Strategy[], set: RuleSet, seed: string) {
    this.#set = set;
    this.#seed = seed;
    this.#entrants = strategies.map((strategy) => ({
      strategy,
      scores: new Map(),
      wins: 0,
      cost: 0,
      forfeits: 0,
    }));
  }

  get played(): number {
    return this.#played;
  }

  playRound(): void {
    const chance = chanceFrom(`${this.#seed}/${++this.#played}`);
    const results = this.#entrants.map((entrant) => {
      const game = playGame(entrant.strategy, this.#set, chance);
      const score = game.forfeit ? 0 : game.last.total;
      entrant.scores.set(score, (entrant.scores.get(score) ?? 0) + 1);
      entrant.cost += costOf(this.#set, game);
      if (game.forfeit) {
        entrant.forfeits++;
        entrant.firstForfeit ??= `game ${this.#played}, ${game.forfeit}`;
      }
      return { entrant, score };
    });
    const top = Math.max(...results.map(({ score }) => score));
    for (const { entrant, score } of results) if (score === top) entrant.wins++;
  }

  /** Best mean first. */
  summaries(): StrategySummary[] {
    const games = this.#played;
    const summaries = this.#entrants.map(({ cost, firstForfeit, ...entrant }) => {
      const sumOf = (term: (score: number) => number): number =>
        [...entrant.scores].reduce((sum, [score, times]) => sum + term(score) * times, 0);
      const mean = sumOf((score) => score) / games;
      const deviation = Math.sqrt(sumOf((score) => (score - mean) ** 2) / (games - 1));
      const margin = (Z_95 * deviation) / Math.sqrt(games);
      const best = Math.max(...entrant.scores.keys());
      return { ...entrant, mean, margin, deviation, best, pointsLost: cost / games, firstForfeit };
    });
    return summaries.sort((a, b) => b.mean - a.mean);
  }
}
