import type { Game } from '../game.ts';
import { fightCoach } from './coach.ts';
import { CLASSIC, type Mode, TACTICS } from './modes.ts';
import { type Fight, fightRules } from './rules.ts';
import { fightView } from './view.ts';

const fight = (mode: Mode, title: string): Game<Fight> => ({
  id: `ogre-${mode.name}`,
  command: 'ogre',
  variant: mode.name,
  title,
  emoji: '👹',
  colour: 0xd9534f,
  hasChoices: mode.tactics.length > 1,
  rules: fightRules(mode),
  view: fightView(mode),
  coach: fightCoach(mode),
  stats: (tally) => [
    `Fights won: ${tally.won}`,
    `Fights lost: ${tally.played - tally.won - tally.quit}`,
    `Fights fled: ${tally.quit}`,
    `Best streak: ${tally.bestStreak}`,
  ],
  personalBest: ({ bestStreak }) => bestStreak > 0 && `${bestStreak} won in a row`,
});

export const classicFight = fight(CLASSIC, 'Ogre fight');
export const tacticsFight = fight(TACTICS, 'Ogre tactics');
