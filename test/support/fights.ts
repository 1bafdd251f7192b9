import { chanceFrom } from '../../src/games/chance.ts';
import { classicFight } from '../../src/games/ogre/index.ts';
import { seedWhere } from './tavern.ts';

function attackToTheEnd(chance) {
  const { rules } = classicFight;
  let fight = rules.start(chance);
  while (!rules.outcome(fight)) fight = rules.apply(fight, 'attack', chance).state;
  return fight;
}

export const fightSeed = (won) =>
  seedWhere((chance) => (attackToTheEnd(chance).ogre === 0) === won);

/** Plays the fight of `fightSeed(true)` up to its last round. */
export async function beforeTheKillingBlow(player) {
  const rounds = attackToTheEnd(chanceFrom(fightSeed(true))).round - 1;
  let board = await player.command('ogre');
  for (let round = 1; round < rounds; round++) board = await player.press(board, 'Attack');
  return board;
}
