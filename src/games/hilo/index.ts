import type { Game } from '../game.ts';
import { averageOf, NO_FIGURE, recordOf } from '../tally.ts';
import { hiloCoach } from './coach.ts';
import { hiloRules, type Round } from './rules.ts';
import { hiloView } from './view.ts';

export const hilo: Game<Round> = {
  id: 'hilo',
  command: 'hilo',
  variant: 'hilo',
  title: 'HiLo',
  emoji: '🎯',
  colour: 0x3d9be9,
  hasChoices: true,
  rules: hiloRules,
  view: hiloView,
  coach: hiloCoach,
  stats: (tally) => [
    `Total rounds played: ${tally.played}`,
    `Number of rounds quit: ${tally.quit}`,
    `Number of rounds won: ${tally.won}`,
    `Most guesses: ${tally.worst ?? NO_FIGURE}`,
    `Fewest guesses: ${tally.bestOfAll === undefined ? recordOf(tally, tally.best) : (tally.bestOfAll ?? NO_FIGURE)}`,
    `Average guesses: ${averageOf(tally)}`,
  ],
  personalBest: ({ best }) => best !== null && hiloCoach.describeResult(best),
};
