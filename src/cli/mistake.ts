import type { StrategyHabit } from '../autoplay/score.ts';
import type { Dice } from '../games/yahtzee/dice.ts';
import type { Box, RuleSet } from '../games/yahtzee/rule-sets.ts';
import { heldBy } from '../games/yahtzee/rules.ts';
import type { Scores } from '../games/yahtzee/scoring.ts';
import { placings } from '../games/yahtzee/scoring.ts';
import { boxName, facesHeld } from '../games/yahtzee/words.ts';
import { english } from '../text/say.ts';

/** A strategy's costliest kind of mistake, as the JSON has it. */
export interface MistakeReport {
  readonly kind: StrategyHabit['kind'];
  readonly times: number;
  readonly pointsLost: number;
  readonly example: {
    readonly game: number;
    readonly turn: number;
    readonly dice: Dice;
    readonly rollsLeft: number;
    readonly scores: Scores;
    readonly open: readonly Box[];
    readonly played: string;
    readonly best: string;
    readonly cost: number;
  };
}

export function reportMistake(
  { kind, times, cost, worst }: StrategyHabit,
  set: RuleSet,
  games: number,
): MistakeReport {
  const { turn, dice, rollsLeft, scores } = worst.state;
  const inWords = (move: string): string => {
    const placing = placings(set, worst.state.sheet, dice).find(({ box }) => box === move);
    if (placing) return `score ${placing.points} in ${boxName(english, set, placing.box)}`;
    const held = heldBy(move);
    return held ? `keep ${facesHeld(dice, held)}` : 'roll all five';
  };
  return {
    kind,
    times,
    pointsLost: cost / games,
    example: {
      game: worst.game,
      turn,
      dice,
      rollsLeft,
      scores,
      open: set.boxes.filter((box) => scores[box] === undefined),
      played: inWords(worst.played),
      best: inWords(worst.best),
      cost: worst.cost,
    },
  };
}

const DECISIONS: Readonly<Record<MistakeReport['kind'], string>> = {
  keep: 'which dice to keep',
  box: 'which box to take',
  stop: 'whether to roll again or score',
};

export function drawMistake(set: RuleSet, { kind, pointsLost, example }: MistakeReport): string[] {
  const { game, turn, dice, rollsLeft, open, played, best, cost } = example;
  return [
    `  Costliest kind of mistake: ${DECISIONS[kind]}, ${pointsLost.toFixed(2)} points a game.`,
    `  Its worst was in game ${game}, turn ${turn}, with dice ${dice.join(' ')} and ${rollsLeft} ${rollsLeft === 1 ? 'roll' : 'rolls'} left.`,
    `  Open: ${english.list(open.map((box) => boxName(english, set, box)))}.`,
    `  It chose to ${played}. To ${best} is worth ${cost.toFixed(2)} more.`,
  ];
}
