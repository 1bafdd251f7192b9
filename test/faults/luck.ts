import { chanceFrom } from '../../src/games/chance.ts';

/** One stream of seeded choices. Each actor has its own, so that timing does not reshuffle them. */
export function luckOf(seed, actor) {
  const roll = chanceFrom(seed)(actor);
  const among = (list) => list[roll(list.length) - 1];
  return {
    roll,
    among,
    oneIn: (sides) => roll(sides) === 1,
    shuffled: (list) =>
      list
        .map((item) => ({ item, order: roll(256) }))
        .sort((a, b) => a.order - b.order)
        .map(({ item }) => item),
  };
}
