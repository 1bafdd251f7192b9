import * as fc from 'fast-check';
import { chanceFrom } from '../../src/games/chance.ts';
import { hilo } from '../../src/games/hilo/index.ts';
import { isPossible } from '../../src/games/hilo/rules.ts';

/** Plays a game to its end, asking `choose` for each move. */
export function playOut(rules, chance, choose) {
  const moves = [];
  let state = rules.start(chance);
  while (!rules.outcome(state)) {
    moves.push(choose(state));
    state = rules.apply(state, moves.at(-1), chance).state;
  }
  return { chance, moves, state };
}

function playAtRandom(rules, seed, candidates) {
  const pick = chanceFrom(`player ${seed}`)('moves');
  return playOut(rules, chanceFrom(seed), (state) => {
    const moves = candidates(state);
    return moves[pick(moves.length) - 1];
  });
}

/** Picks any move at random, short of guessing a number that is no longer possible. */
export const playCarelessly = ({ command, rules }, seed) =>
  playAtRandom(rules, seed, (state) =>
    rules
      .moves(state)
      .filter((move) => command !== hilo.command || isPossible(state, Number(move))),
  );

/** Checks games played to their end by seeded random legal moves. */
export function forRandomGames(rules, check, numRuns = 40) {
  const property = fc.property(fc.uuid(), (seed) => {
    check(playAtRandom(rules, seed, (state) => rules.moves(state)));
  });
  return fc.assert(property, { seed: 1, numRuns });
}
