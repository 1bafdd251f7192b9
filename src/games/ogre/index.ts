import type { Game } from '../game.ts';
import { recordOf } from '../tally.ts';
import { fightCoach } from './coach.ts';
import { type Fight, fightRules } from './rules.ts';
import { CLASSIC, TACTICS, type Variant } from './variants.ts';
import { fightView } from './view.ts';

const fight = (variant: Variant, title: string): Game<Fight> => ({
  id: `ogre-${variant.name}`,
  command: 'ogre',
  variant: variant.name,
  title,
  emoji: '👹',
  colour: 0xd9534f,
  hasChoices: variant.tactics.length > 1,
  rules: fightRules(variant),
  view: fightView(variant),
  coach: fightCoach(variant),
  stats: (tally) => [
    `Fights won: ${tally.won}`,
    `Fights lost: ${tally.played - tally.won - tally.quit}`,
    `Fights fled: ${tally.quit}`,
    `Best streak: ${recordOf(tally, tally.bestStreak)}`,
  ],
  personalBest: ({ bestStreak }) => bestStreak > 0 && `${bestStreak} won in a row`,
});

export const classicFight = fight(CLASSIC, 'Ogre fight');
export const tacticsFight = fight(TACTICS, 'Ogre tactics');
