import { count, signed } from '../../ui/words.ts';
import type { Coach } from '../coach.ts';
import { QUIT } from '../rules.ts';
import { kindOfMistake, MISTAKE_KINDS } from './mistakes.ts';
import { perfectPlay } from './perfect-play.ts';
import { explain } from './reasons.ts';
import { ALL_HELD, type DiceGame, heldBy, rollMove } from './rules.ts';
import { alike, placings, type RuleSet } from './scoring.ts';
import { BOX_NAMES, facesHeld } from './words.ts';

const DIGITS = 1;
const TEMPTING_POINTS = 25;

export const diceCoach = (set: RuleSet): Coach<DiceGame> => ({
  mean: () => perfectPlay(set).mean,

  appraise: ({ sheet, dice, rollsLeft, total }) =>
    perfectPlay(set).options(sheet, dice, rollsLeft, total),

  describePosition: ({ turn, dice, rollsLeft }) =>
    `Turn ${turn}, dice ${dice.join(' ')}, ${count(rollsLeft, 'roll')} left`,

  describeMove({ sheet, dice }, move) {
    if (move === QUIT) return 'end the game';
    const held = heldBy(move);
    if (held === 0) return 'roll all five';
    if (held) return `keep ${facesHeld(dice, held)}`;
    const placing = placings(set, sheet, dice).find(({ box }) => box === move);
    return placing ? `score ${placing.points} in ${BOX_NAMES[placing.box]}` : move;
  },

  explain: (game, move, pair) => explain(set, game, move, pair),

  kinds: MISTAKE_KINDS,

  kindOf: ({ best, played }) => kindOfMistake(best, played),

  /** The most points in sight: the best-paying box if it pays well, or else the commonest face. */
  tempting({ sheet, dice, rollsLeft }) {
    const [richest] = placings(set, sheet, dice).sort((a, b) => b.points - a.points);
    if (richest && (rollsLeft === 0 || richest.points >= TEMPTING_POINTS)) return richest.box;
    const [face] = dice.toSorted((a, b) => alike(dice, b) - alike(dice, a) || b - a);
    const held = dice.reduce((bits, die, at) => (die === face ? bits | (1 << at) : bits), 0);
    return rollMove(held === ALL_HELD ? 0 : held);
  },

  describeWorth: (worth) => `ends on ${worth.toFixed(DIGITS)} points on average`,

  describeResult: (result) => count(result, 'point'),

  carelessCost: { ten: 112, classic: 208 }[set.name],

  measure: { scale: 1, digits: DIGITS, unit: ' points', outlook: 'The score you were heading for' },

  verdict: ({ result, mean, luck, cost }) =>
    `You scored ${result}. Perfect play averages ${mean.toFixed(DIGITS)}: the dice gave you ${signed(luck, DIGITS)}, your choices cost ${cost.toFixed(DIGITS)}.`,
});
