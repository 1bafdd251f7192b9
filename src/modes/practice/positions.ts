// The player's own mistakes: which are kept, and which comes next.
import type { Day } from '../../base/calendar.ts';
import { isSlight } from '../../games/coach.ts';
import type { Game } from '../../games/game.ts';
import { GAMES } from '../../games/index.ts';
import { effectOf, kindOf, mistakesIn, rankMoves } from '../../games/ranking.ts';
import { QUIT } from '../../games/rules.ts';
import { analysisOf, type Play } from '../../players/session.ts';
import { isSamePosition, type Mistake, type Position, playAt, type Wish } from './record.ts';

export const MISTAKES_KEPT = 60;
const DAYS_TO_LEARN = 2;

export const PRACTICE_GAMES: readonly Game[] = GAMES.filter(({ coach }) => coach.tempting);

export const isWellAnswered = ({ coach }: Game, cost: number): boolean => isSlight(coach, cost);

export function costOf(game: Game, state: unknown, move: string): number | undefined {
  const effect = effectOf(game, state, move);
  return rankMoves(game, state).find((each) => effectOf(game, state, each.move) === effect)?.cost;
}

export function mistakesToPractise(play: Play): Mistake[] {
  const { game, session } = play;
  if (!PRACTICE_GAMES.includes(game)) return [];
  return mistakesIn(analysisOf(play))
    .filter(({ played, cost }) => played !== QUIT && !isWellAnswered(game, cost))
    .map((mistake) => ({
      source: session.id,
      game: game.id,
      seed: session.seed,
      moves: session.moves.slice(0, mistake.index),
      weight: mistake.cost / game.coach.carelessCost,
      kinds: [kindOf(game, mistake)],
      well: [],
    }));
}

function keyOf(position: Position): string {
  const { game, state } = playAt(position);
  return `${game.id} ${game.coach.keyOf?.(state) ?? JSON.stringify(state)}`;
}

/**
 * One entry for each position, with the progress made on it. The review that led here has just
 * shown the answers to its game's positions, so those count as seen today.
 */
export function oneEach(mistakes: readonly Mistake[], wish: Wish, today: Day): Mistake[] {
  return [...Map.groupBy(mistakes, keyOf).values()].flatMap((same) => {
    const [first] = same;
    if (!first) return [];
    const days = same.flatMap(({ seen, source }) =>
      source === wish.source ? today : (seen ?? []),
    );
    return {
      ...first,
      weight: Math.max(...same.map(({ weight }) => weight)),
      kinds: [...new Set(same.flatMap(({ kinds }) => kinds))],
      well: [...new Set(same.flatMap(({ well }) => well))],
      seen: days.sort().at(-1),
    };
  });
}

const isOfHabit = ({ game, kinds }: Mistake, wish: Wish): boolean =>
  game === wish.game && kinds.some((kind) => kind === wish.kind);

/** Those of the habit that was asked for come first, and then the costliest. */
export const keepWorst = (mistakes: readonly Mistake[], wish: Wish): Mistake[] =>
  mistakes
    .toSorted(
      (a, b) => Number(isOfHabit(b, wish)) - Number(isOfHabit(a, wish)) || b.weight - a.weight,
    )
    .slice(0, MISTAKES_KEPT);

export const dueMistake = (
  mistakes: readonly Mistake[],
  wish: Wish,
  today: Day,
): Mistake | undefined =>
  keepWorst(mistakes, wish).find(
    (each) =>
      each.seen !== today &&
      (wish.kind ? isOfHabit(each, wish) : each.game === (wish.game ?? each.game)),
  );

/** A mistake that has been answered well on enough different days is learnt, and goes. */
export function afterAnswer(
  mistakes: readonly Mistake[],
  position: Position,
  isWell: boolean,
  today: Day,
): Mistake[] {
  return mistakes
    .map((each) =>
      isSamePosition(each, position)
        ? { ...each, seen: today, well: [...new Set([...each.well, ...(isWell ? [today] : [])])] }
        : each,
    )
    .filter(({ well }) => well.length < DAYS_TO_LEARN);
}
