// What follows, for any game, from its coach's values.
import { type Analysis, bestOf, type Decision, isSlight, shortfall } from './coach.ts';
import type { Game } from './game.ts';
import { type Chance, QUIT } from './rules.ts';

export interface Priced {
  readonly move: string;
  readonly worth: number;
  readonly cost: number;
}

export const effectOf = ({ rules }: Game, state: unknown, move: string): string =>
  rules.canonical?.(state, move) ?? move;

/** Best first, with one move for each that come to the same thing. */
export function rankMoves(game: Game, state: unknown): Priced[] {
  const options = game.coach.appraise(state);
  const best = bestOf(game.rules, options);
  const alike = Map.groupBy([best, ...options], ({ move }) => effectOf(game, state, move));
  return [...alike.values()]
    .flatMap((each) => each.slice(0, 1))
    .map((option) => ({ ...option, cost: shortfall(game.rules, best.worth, option.worth) }))
    .sort((a, b) => a.cost - b.cost);
}

export const mistakesIn = ({ decisions }: Analysis): Decision[] =>
  decisions.filter(({ cost }) => cost > 0);

/** The mistakes that matter, worst first, and the slight ones. */
export function weighMistakes(
  { coach }: Game,
  analysis: Analysis,
): { serious: Decision[]; slight: Decision[] } {
  const { serious = [], slight = [] } = Object.groupBy(
    mistakesIn(analysis).sort((a, b) => b.cost - a.cost),
    ({ cost }) => (isSlight(coach, cost) ? 'slight' : 'serious'),
  );
  return { serious, slight };
}

export const kindOf = ({ coach }: Game, mistake: Decision): string =>
  mistake.played === QUIT ? QUIT : coach.kindOf(mistake);

/** Each position that perfect play meets on this luck. */
export function playPerfectly(
  { rules, coach }: Game,
  chance: Chance,
): { state: unknown; move: string }[] {
  const steps = [];
  let state = rules.start(chance);
  while (!rules.outcome(state)) {
    const { move } = bestOf(rules, coach.appraise(state));
    const step = rules.apply(state, move, chance);
    if (!step.ok) throw new Error(`The coach's move was refused (${step.reason})`);
    steps.push({ state, move });
    state = step.state;
  }
  return steps;
}
