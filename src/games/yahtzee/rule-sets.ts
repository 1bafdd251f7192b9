// Each rule set is one entry here. Its game, table and place in every list follow from it.
import {
  alike,
  DICE,
  type Dice,
  hasAlike,
  hasRun,
  isFullHouse,
  repeated,
  runFrom,
  sum,
} from './dice.ts';

export const BONUS_TARGET = 63;
/** Three of each face just reach the target. */
export const PACE_DICE = 3;
export const JOKER_BONUS = 100;

/** The points that keep pace with the bonus in an upper box. */
export const parIn = (place: number): number => PACE_DICE * (place + 1);

const UPPER_BOXES = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'] as const;

export type Box =
  | (typeof UPPER_BOXES)[number]
  | 'one-pair'
  | 'two-pairs'
  | '3-of-a-kind'
  | '4-of-a-kind'
  | '5-of-a-kind'
  | 'full-house'
  | 'small-straight'
  | 'large-straight'
  | 'chance';

export const isUpper = (box: string): box is (typeof UPPER_BOXES)[number] =>
  UPPER_BOXES.some((each) => each === box);

/** What a box is called, where that is not its own name. */
type Alias = 'yatzy' | 'yacht' | 'choice' | '1-to-5' | '2-to-6';

type Scorer = (dice: Dice, isJoker: boolean) => number;

interface Entry {
  /** The boxes after ones to sixes, in scorecard order. */
  readonly lower: readonly (readonly [Box, Scorer, Alias?])[];
  /** Paid when ones to sixes reach the target. */
  readonly upperBonus: number;
  readonly hasJokers: boolean;
  /** What random moves cost in a game. A test simulates it. */
  readonly carelessCost: number;
}

const sumIfAlike =
  (times: number): Scorer =>
  (dice) =>
    hasAlike(dice, times) ? sum(dice) : 0;

/** The dice of the highest `groups` faces that each show `times`. */
const onlyThoseAlike =
  (times: number, groups = 1): Scorer =>
  (dice) => {
    const faces = repeated(dice, times).slice(0, groups);
    return faces.length === groups ? times * sum(faces) : 0;
  };

const fixed =
  (points: number, fits: (dice: Dice) => boolean): Scorer =>
  (dice, isJoker) =>
    isJoker || fits(dice) ? points : 0;

const FIFTY = fixed(50, (dice) => hasAlike(dice, DICE));

const TEN_LOWER: Entry['lower'] = [
  ['3-of-a-kind', sumIfAlike(3)],
  ['4-of-a-kind', sumIfAlike(4)],
  ['5-of-a-kind', FIFTY],
  ['full-house', fixed(25, isFullHouse)],
];

const ENTRIES = {
  ten: { lower: TEN_LOWER, upperBonus: 0, hasJokers: false, carelessCost: 112 },
  classic: {
    lower: [
      ...TEN_LOWER,
      ['small-straight', fixed(30, (dice) => hasRun(dice, 4))],
      ['large-straight', fixed(40, (dice) => hasRun(dice, 5))],
      ['chance', sum],
    ],
    upperBonus: 35,
    hasJokers: true,
    carelessCost: 208,
  },
  yatzy: {
    lower: [
      ['one-pair', onlyThoseAlike(2)],
      ['two-pairs', onlyThoseAlike(2, 2)],
      ['3-of-a-kind', onlyThoseAlike(3)],
      ['4-of-a-kind', onlyThoseAlike(4)],
      ['full-house', (dice) => (isFullHouse(dice) ? sum(dice) : 0)],
      ['small-straight', fixed(15, (dice) => runFrom(dice, 1) === DICE), '1-to-5'],
      ['large-straight', fixed(20, (dice) => runFrom(dice, 2) === DICE), '2-to-6'],
      ['chance', sum],
      ['5-of-a-kind', FIFTY, 'yatzy'],
    ],
    upperBonus: 50,
    hasJokers: false,
    carelessCost: 199,
  },
  yacht: {
    lower: [
      ['4-of-a-kind', sumIfAlike(4)],
      ['full-house', (dice) => (isFullHouse(dice) || hasAlike(dice, DICE) ? sum(dice) : 0)],
      ['small-straight', fixed(15, (dice) => hasRun(dice, 4))],
      ['large-straight', fixed(30, (dice) => hasRun(dice, 5))],
      ['chance', sum, 'choice'],
      ['5-of-a-kind', FIFTY, 'yacht'],
    ],
    upperBonus: 35,
    hasJokers: false,
    carelessCost: 153,
  },
} satisfies Record<string, Entry>;

export type RuleSetName = keyof typeof ENTRIES;

export interface RuleSet extends Omit<Entry, 'lower'> {
  readonly name: RuleSetName;
  /** A box's place in this list is its bit in a `Sheet`. */
  readonly boxes: readonly Box[];
  /** By place. */
  readonly scorers: readonly Scorer[];
  readonly aliases: Readonly<Partial<Record<Box, Alias>>>;
}

/** The first is the default. */
export const RULE_SET_NAMES = Object.keys(ENTRIES) as RuleSetName[];

export const byRuleSet = <Value>(
  make: (name: RuleSetName) => Value,
): Readonly<Record<RuleSetName, Value>> =>
  Object.fromEntries(RULE_SET_NAMES.map((name) => [name, make(name)])) as Record<
    RuleSetName,
    Value
  >;

export const RULE_SETS = byRuleSet((name): RuleSet => {
  const { lower, ...rest }: Entry = ENTRIES[name];
  const upper = UPPER_BOXES.map((_, below) => (dice: Dice) => (below + 1) * alike(dice, below + 1));
  return {
    ...rest,
    name,
    boxes: [...UPPER_BOXES, ...lower.map(([box]) => box)],
    scorers: [...upper, ...lower.map(([, scorer]) => scorer)],
    aliases: Object.fromEntries(lower.map(([box, , alias]) => [box, alias])),
  };
});

export const findRuleSet = (name: string | undefined): RuleSet | undefined =>
  Object.values(RULE_SETS).find((set) => set.name === name);

export const MOST_TURNS = Math.max(...Object.values(RULE_SETS).map(({ boxes }) => boxes.length));

export const labelOf = ({ aliases }: RuleSet, box: Box): Box | Alias => aliases[box] ?? box;
