import type { Game } from '../game.ts';
import { type Fight, fightRules } from './rules.ts';
import { fightView } from './view.ts';

export const classicFight: Game<Fight> = {
  id: 'ogre-classic',
  command: 'ogre',
  variant: 'classic',
  title: 'Ogre fight',
  emoji: '👹',
  colour: 0xd9534f,
  rules: fightRules,
  view: fightView,
  stats: (tally) => [
    `Fights won: ${tally.won}`,
    `Fights lost: ${tally.played - tally.won - tally.quit}`,
    `Fights fled: ${tally.quit}`,
    `Best streak: ${tally.bestStreak}`,
  ],
};
