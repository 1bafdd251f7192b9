// Makes positions to practise when none of the player's own is due.
import { chanceFrom } from '../../games/chance.ts';
import { isSlight } from '../../games/coach.ts';
import type { Game } from '../../games/game.ts';
import { effectOf, playPerfectly, rankMoves } from '../../games/ranking.ts';
import { drawFrom } from '../../games/rules.ts';
import { PRACTICE_GAMES } from './positions.ts';
import type { Position, Wish } from './record.ts';

/** The share of what careless play costs that makes a mistake worth a lesson. */
const TELLING = 1 / 50;
/** The search ends with this many positions to choose from, or after this many games. */
const [ENOUGH_TRAPS, MOST_GAMES] = [16, 24];

/** A position that perfect play meets, in which a likely move is clearly not the best. */
interface Trap extends Pick<Position, 'seed' | 'moves'> {
  readonly answer: string;
}

/** The likely move is the tempting one. For a `kind`, it may also be the nearest clear mistake. */
function trapsIn(game: Game, seed: string, kind: string | undefined): Trap[] {
  const { coach } = game;
  const steps = playPerfectly(game, chanceFrom(seed));
  return steps.flatMap(({ state, move: best }, at) => {
    const effect = (move: string): string => effectOf(game, state, move);
    const tempting = effect(coach.tempting?.(state) ?? best);
    const isTrap = rankMoves(game, state)
      .filter(({ cost }) => cost > coach.carelessCost * TELLING && !isSlight(coach, cost))
      .some(({ move: played }, place) =>
        kind
          ? (place === 0 || effect(played) === tempting) &&
            coach.kindOf({ state, best, played }) === kind
          : effect(played) === tempting,
      );
    if (!isTrap) return [];
    return { seed, moves: steps.slice(0, at).map(({ move }) => move), answer: effect(best) };
  });
}

function findTraps(game: Game, seed: string, kind?: string): Trap[] {
  const traps: Trap[] = [];
  for (let at = 0; at < MOST_GAMES && traps.length < ENOUGH_TRAPS; at++)
    traps.push(...trapsIn(game, `${seed}/${at}`, kind));
  return traps;
}

const byAnswer = (traps: readonly Trap[]): Trap[][] => [
  ...Map.groupBy(traps, ({ answer }) => answer).values(),
];

/** The answer is drawn first, so that no one answer is usually right. */
export function freshPosition(source: string, randomSeed: string, wish: Wish): Position {
  const pick = chanceFrom(randomSeed)('practice');
  const game = drawFrom(
    PRACTICE_GAMES.filter(({ id }) => id === (wish.game ?? id)),
    pick,
  );
  const groups = byAnswer(findTraps(game, randomSeed, wish.kind));
  // If this habit's positions all have one answer, add others, so that the answer cannot be assumed.
  if (wish.kind && groups.length < 2) {
    const cure = groups[0]?.[0]?.answer;
    const others = findTraps(game, randomSeed).filter(({ answer }) => answer !== cure);
    if (others.length > 0) groups.push(others);
  }
  const { seed, moves } = drawFrom(drawFrom(groups, pick), pick);
  return { source, game: game.id, seed, moves };
}
