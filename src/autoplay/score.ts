import { shortfall } from '../games/coach.ts';
import { kindOfMistake } from '../games/yahtzee/coach.ts';
import { perfectPlay } from '../games/yahtzee/perfect-play.ts';
import type { RuleSet } from '../games/yahtzee/rule-sets.ts';
import { type DiceGame, diceRules } from '../games/yahtzee/rules.ts';
import type { AutoGame } from './play.ts';

export interface Mistake {
  readonly game: number;
  readonly state: DiceGame;
  readonly played: string;
  readonly best: string;
  readonly cost: number;
}

/** All of a strategy's mistakes of one kind. */
export interface StrategyHabit {
  readonly kind: ReturnType<typeof kindOfMistake>;
  times: number;
  cost: number;
  worst: Mistake;
}

export type Habits = Map<StrategyHabit['kind'], StrategyHabit>;

/** A run of one strategy's games. A forfeited game scores 0. */
export interface Scored {
  readonly scores: Uint16Array;
  /** What its choices cost in each game. */
  readonly costs: Float64Array;
  readonly forfeits: readonly string[];
  readonly habits: Habits;
}

export function addHabit(habits: Habits, more: StrategyHabit): void {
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
  const [rules, appraiser] = [diceRules(set), perfectPlay(set)];
  let total = 0;
  for (const { state, move } of steps) {
    const { best, worth } = appraiser.weigh(state, state.total, move);
    const cost = shortfall(rules, best.worth, worth);
    if (cost === 0) continue;
    total += cost;
    const worst = { game, state, played: move, best: best.move, cost };
    addHabit(habits, { kind: kindOfMistake(best.move, move), times: 1, cost, worst });
  }
  // A forfeit throws away all that the position was worth.
  return forfeit ? total + appraiser.weigh(last, last.total).best.worth : total;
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
