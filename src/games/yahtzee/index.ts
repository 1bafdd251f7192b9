import type { Game } from '../game.ts';
import { describeAverage, describeRecord } from '../game.ts';
import { diceCoach } from './coach.ts';
import { diceCommentary } from './commentary.ts';
import type { RuleSet } from './rule-sets.ts';
import { byRuleSet, RULE_SETS } from './rule-sets.ts';
import { type DiceGame, diceRules } from './rules.ts';
import { diceView } from './view.ts';

const diceGame = (set: RuleSet): Game<DiceGame> => ({
  id: `dice-${set.name}`,
  command: 'yahtzee',
  variant: set.name,
  emoji: '🎲',
  colour: 0x2fa866,
  hasChoices: true,
  rules: diceRules(set),
  view: diceView(set),
  coach: diceCoach(set),
  commentary: diceCommentary(set),
  stats: (say, tally) =>
    say('dice.stats', {
      played: tally.played,
      quit: tally.quit,
      best: describeRecord(say, tally, tally.best),
      average:
        tally.quit > 0
          ? say('dice.zeroed', { average: describeAverage(say, tally) })
          : describeAverage(say, tally),
    }),
  bestOf: ({ best }) => best,
  describeBest: (say, points) => say('dice.result', { points }),
});

export const DICE_GAMES = byRuleSet((name) => diceGame(RULE_SETS[name]));
