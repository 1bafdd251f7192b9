import type { Game } from './game.ts';
import { hilo } from './hilo/index.ts';
import { classicFight } from './ogre/index.ts';
import { tenBoxDice } from './yahtzee/index.ts';

/** A command's first game is its default. */
export const GAMES: readonly Game[] = [hilo, tenBoxDice, classicFight];

export const findGame = (id: string): Game | undefined => GAMES.find((game) => game.id === id);

export const gamesOf = (command: string): Game[] =>
  GAMES.filter((game) => game.command === command);
