import type { Game } from '../game.ts';
import { averageOf, NO_FIGURE } from '../tally.ts';
import { type DiceGame, diceRules } from './rules.ts';
import { type RuleSet, TEN } from './scoring.ts';
import { diceView } from './view.ts';

const diceGame = (set: RuleSet, title: string): Game<DiceGame> => ({
  id: `dice-${set.name}`,
  command: 'yahtzee',
  variant: set.name,
  title,
  emoji: '🎲',
  colour: 0x2fa866,
  rules: diceRules(set),
  view: diceView(set),
  stats: (tally) => [
    `Games played: ${tally.played}`,
    `Ended early: ${tally.quit}`,
    `Best score: ${tally.best ?? NO_FIGURE}`,
    `Average score: ${averageOf(tally)}`,
  ],
});

export const tenBoxDice = diceGame(TEN, 'Ten-box dice');
