import { chanceFrom } from '../../../src/games/chance.ts';

const roll = chanceFrom('cluster')('choices');

export const among = (list) => list[roll(list.length) - 1];
export const oneIn = (times) => roll(times) === 1;
