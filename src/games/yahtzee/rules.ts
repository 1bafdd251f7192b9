import {
  accept,
  type Chance,
  type CommonReason,
  type MoveResult,
  QUIT,
  type Rules,
} from '../rules.ts';
import type { Dice } from './dice.ts';
import { DICE, FACES } from './dice.ts';
import type { Box, RuleSet } from './rule-sets.ts';
import { MOST_TURNS } from './rule-sets.ts';
import { EMPTY_SHEET, type Placing, placings, type Scores, type Sheet } from './scoring.ts';

export const ROLLS_PER_TURN = 3;
export const ALL_HELD = 2 ** DICE - 1;

/** How a turn ended. */
export interface Written {
  readonly dice: Dice;
  readonly box: Box;
  readonly points: number;
  readonly bonus: number;
}

export interface DiceGame {
  readonly scores: Scores;
  readonly sheet: Sheet;
  /** Bonuses included. */
  readonly total: number;
  /** From 1. */
  readonly turn: number;
  readonly dice: Dice;
  /** A bit for each die that sat out the last roll. */
  readonly held: number;
  readonly rollsLeft: number;
  readonly lastTurn: Written | null;
  readonly end: 'complete' | 'quit' | null;
}

export type Reason = CommonReason | 'no-rolls-left' | 'box-unavailable';

const refuse = (reason: Reason): MoveResult<never> => ({ ok: false, reason });

export const isHeld = (held: number, index: number): boolean => (held & (1 << index)) !== 0;

export const heldDice = (dice: Dice, held: number): Dice =>
  dice.filter((_, index) => isHeld(held, index));

const ROLL_MOVES = Array.from({ length: ALL_HELD }, (_, held) => `r${held}`);
const HELD_BY_MOVE = new Map(ROLL_MOVES.map((move, held) => [move, held]));

/** The move that rolls every die whose bit is not in `held`. */
export const rollMove = (held: number): string => ROLL_MOVES[held] ?? '';

/** The dice that a roll move holds, or undefined for any other move. */
export const heldBy = (move: string): number | undefined => HELD_BY_MOVE.get(move);

/** What each roll of a game asks of chance, in order. */
export const ROLL_LABELS = Array.from({ length: MOST_TURNS }).flatMap((_, turn) =>
  Array.from({ length: ROLLS_PER_TURN }, (_, roll) => `turn ${turn + 1} roll ${roll + 1}`),
);

/** Rolling k dice takes the first k of the roll's five, so equal choices get equal dice. */
function roll(dice: Dice, held: number, turn: number, rollsLeft: number, chance: Chance): Dice {
  const draw = chance(ROLL_LABELS[turn * ROLLS_PER_TURN - rollsLeft - 1] ?? '');
  return dice.map((die, index) => (isHeld(held, index) ? die : draw(FACES)));
}

const UNROLLED: Dice = Array.from({ length: DICE }, () => 0);

function firstRoll(
  turn: number,
  chance: Chance,
): Pick<DiceGame, 'turn' | 'dice' | 'held' | 'rollsLeft'> {
  const rollsLeft = ROLLS_PER_TURN - 1;
  return { turn, dice: roll(UNROLLED, 0, turn, rollsLeft, chance), held: 0, rollsLeft };
}

function write(set: RuleSet, game: DiceGame, placing: Placing, chance: Chance): DiceGame {
  const { box, points, bonus, next } = placing;
  return {
    ...game,
    scores: { ...game.scores, [box]: points },
    sheet: next,
    total: game.total + points + bonus,
    lastTurn: { dice: game.dice, box, points, bonus },
    ...(game.turn === set.boxes.length ? { end: 'complete' } : firstRoll(game.turn + 1, chance)),
  };
}

export const diceRules = (set: RuleSet): Rules<DiceGame> => ({
  lowerIsBetter: false,

  start: (chance) => ({
    scores: {},
    sheet: EMPTY_SHEET,
    total: 0,
    lastTurn: null,
    end: null,
    ...firstRoll(1, chance),
  }),

  moves(game) {
    if (game.end) return [];
    const boxes = placings(set, game.sheet, game.dice).map(({ box }) => box);
    return game.rollsLeft > 0 ? [...boxes, ...ROLL_MOVES] : boxes;
  },

  apply(game, move, chance) {
    if (game.end) return refuse('game-over');
    if (move === QUIT) return accept({ ...game, end: 'quit' });

    const held = heldBy(move);
    if (held === undefined) {
      const placing = placings(set, game.sheet, game.dice).find(({ box }) => box === move);
      if (placing) return accept(write(set, game, placing, chance));
      return refuse(set.boxes.some((box) => box === move) ? 'box-unavailable' : 'unknown-move');
    }
    if (game.rollsLeft === 0) return refuse('no-rolls-left');
    const rollsLeft = game.rollsLeft - 1;
    const dice = roll(game.dice, held, game.turn, rollsLeft, chance);
    return accept({ ...game, held, rollsLeft, dice });
  },

  /** Only the faces that a roll holds matter, not which dice show them. */
  canonical({ dice }, move) {
    const held = heldBy(move);
    return held === undefined ? move : `hold:${heldDice(dice, held).toSorted().join('')}`;
  },

  outcome: ({ end, total }) =>
    end ? { result: total, won: false, quit: end === 'quit' } : undefined,
});
