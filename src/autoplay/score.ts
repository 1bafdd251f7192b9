import { bestOf, shortfall } from '../games/coach.ts';
import { diceCoach } from '../games/yahtzee/coach.ts';
import { kindOfMistake } from '../games/yahtzee/mistakes.ts';
import { type DiceGame, diceRules } from '../games/yahtzee/rules.ts';
import type { RuleSet } from '../games/yahtzee/scoring.ts';
import type { AutoGame } from './play.ts';

export interface Mistake {
  readonly game: number;
  readonly state: DiceGame;
  readonly played: string;
  readonly best: string;
  readonly cost: number;
}

/** All of a strategy's mistakes of one kind. */
export interface Habit {
  readonly kind: ReturnType<typeof kindOfMistake>;
  times: number;
  cost: number;
  worst: Mistake;
}

export type Habits = Map<Habit['kind'], Habit>;

/** A run of one strategy's games. A forfeited game scores 0. */
export interface Scored {
  readonly scores: Uint16Array;
  /** What its choices cost in each game. */
  readonly costs: Float64Array;
  readonly forfeits: readonly string[];
  readonly habits: Habits;
}

export function addHabit(habits: Habits, more: Habit): void {
  const habit = habits.get(more.kind);
  if (!habit) return void habits.set(more.kind, more);
  habit.times += more.times;
  habit.cost += more.cost;
  if (more.worst.cost > habit.worst.cost) habit.worst = more.worst;
}

/** Returns what the game's choices cost, and adds its mistakes to `habits`. */
function price(
  set: RuleSet,
  { steps, last, forfeit }: AutoGame,
  game: number,
  habits: Habits,
): number {
  const [rules, coach] = [diceRules(set), diceCoach(set)];
  let total = 0;
  for (const { state, move } of steps) {
    const options = coach.appraise(state);
    let [top, worth] = [0, 0];
    for (const option of options) {
      top = Math.max(top, option.worth);
      if (option.move === move) worth = option.worth;
    }
    const cost = shortfall(rules, top, worth);
    if (cost === 0) continue;
    total += cost;
    const best = bestOf(rules, options).move;
    const worst = { game, state, played: move, best, cost };
    addHabit(habits, { kind: kindOfMistake(best, move), times: 1, cost, worst });
  }
  // A forfeit throws away all that the position was worth.
  return forfeit ? total + Math.max(...coach.appraise(last).map(({ worth }) => worth)) : total;
}

/** Scores one game for each of `sources`, numbered from `first`. */
export function scoreGames<Source>(
  set: RuleSet,
  first: number,
  sources: readonly Source[],
  play: (source: Source) => AutoGame,
): Scored {
  const scores = new Uint16Array(sources.length);
  const costs = new Float64Array(sources.length);
  const forfeits = [];
  const habits: Habits = new Map();
  for (const [index, source] of sources.entries()) {
    const game = play(source);
    costs[index] = price(set, game, first + index, habits);
    if (game.forfeit) forfeits.push(`game ${first + index}, ${game.forfeit}`);
    else scores[index] = game.last.total;
  }
  return { scores, costs, forfeits, habits };
}
