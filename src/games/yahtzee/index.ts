import type { Game } from '../game.ts';
import { averageOf, recordOf } from '../tally.ts';
import { diceCoach } from './coach.ts';
import { type DiceGame, diceRules } from './rules.ts';
import { CLASSIC, type RuleSet, TEN } from './scoring.ts';
import { diceView } from './view.ts';

const diceGame = (set: RuleSet, title: string): Game<DiceGame> => ({
  id: `dice-${set.name}`,
  command: 'yahtzee',
  variant: set.name,
  title,
  emoji: '🎲',
  colour: 0x2fa866,
  hasChoices: true,
  rules: diceRules(set),
  view: diceView(set),
  coach: diceCoach(set),
  stats: (tally) => [
    `Games played: ${tally.played}`,
    `Ended early: ${tally.quit}`,
    `Best score: ${recordOf(tally, tally.best)}`,
    `Average score: ${averageOf(tally)}`,
  ],
  personalBest: ({ best }) => best !== null && `${best} points`,
});

export const DICE_GAMES = {
  ten: diceGame(TEN, 'Ten-box dice'),
  classic: diceGame(CLASSIC, 'Classic dice'),
} as const;
