import * as fc from 'fast-check';
import { chanceFrom } from '../../src/games/chance.ts';

/** Checks games played to their end by seeded random legal moves. */
export function forRandomGames(rules, check, numRuns = 40) {
  const property = fc.property(fc.uuid(), (seed) => {
    const chance = chanceFrom(seed);
    const pick = chanceFrom(`player ${seed}`)('moves');
    const moves = [];
    let state = rules.start(chance);
    while (!rules.outcome(state)) {
      const legal = rules.moves(state);
      moves.push(legal[pick(legal.length) - 1]);
      state = rules.apply(state, moves.at(-1), chance);
    }
    check({ chance, moves, state });
  });
  return fc.assert(property, { seed: 1, numRuns });
}
