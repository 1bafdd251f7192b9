import { brawl } from './brawl/index.ts';
import type { Game } from './game.ts';
import { hilo, tolls } from './hilo/index.ts';
import { classicFight, tacticsFight } from './ogre/index.ts';
import { DICE_GAMES } from './yahtzee/index.ts';

/** A command's first game is its default. */
export const GAMES: readonly Game[] = [
  hilo,
  tolls,
  ...Object.values(DICE_GAMES),
  classicFight,
  brawl,
  tacticsFight,
];

export const findGame = (id: string): Game | undefined => GAMES.find((game) => game.id === id);

export const gamesOf = (command: string): Game[] =>
  GAMES.filter((game) => game.command === command);
