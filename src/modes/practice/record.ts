import { z } from 'zod';
import type { Notes } from '../../players/player.ts';
import { gameOf, type Play, resume } from '../../players/session.ts';
import type { Kind } from '../../store/codec.ts';

const positionSchema = z.object({
  /** The finished session that it came from, or a random id for a fresh position. */
  source: z.string(),
  game: z.string(),
  seed: z.string(),
  moves: z.array(z.string()),
});

const mistakeSchema = positionSchema.extend({
  /** Its cost, as a share of what careless play costs in a whole game. */
  weight: z.number(),
  /** The kinds of mistake that the player has made in this position. */
  kinds: z.array(z.string()),
  /** The last day on which it was answered or skipped, and the days on which it was answered well. */
  seen: z.string().optional(),
  well: z.array(z.string()),
});

const practiceSchema = z.object({
  mistakes: z.array(mistakeSchema),
  /** The finished sessions whose mistakes have been collected. */
  collected: z.array(z.string()),
  question: positionSchema
    .extend({
      id: z.string(),
      isOwn: z.boolean(),
      answer: z.string().optional(),
      /** What the player asked to practise, which **Next** keeps to. */
      wish: z.object({
        game: z.string().optional(),
        source: z.string().optional(),
        kind: z.string().optional(),
      }),
    })
    .optional(),
});

export type Position = Readonly<z.infer<typeof positionSchema>>;
export type Mistake = Readonly<z.infer<typeof mistakeSchema>>;
export type Practice = Readonly<z.infer<typeof practiceSchema>>;
export type PracticeQuestion = NonNullable<Practice['question']>;
export type Wish = PracticeQuestion['wish'];

/** Version 1 did not keep the move that was played, so its mistakes are of no known kind. */
const PRACTICE_1 = z.looseObject({
  mistakes: z.array(z.looseObject({}).transform((mistake) => ({ ...mistake, kinds: [] }))),
});

export const PRACTICE: Kind<Practice> = {
  name: 'practice',
  version: 2,
  schema: practiceSchema,
  upgrades: { 1: PRACTICE_1 },
};
export const NO_PRACTICE: Practice = { mistakes: [], collected: [] };

export const PRACTICE_TALLY: Notes<{ answered: number; well: number }> = {
  name: PRACTICE.name,
  schema: z.object({ answered: z.int(), well: z.int() }),
  blank: { answered: 0, well: 0 },
};

export const isSamePosition = (a: Position, b: Position): boolean =>
  a.source === b.source && a.moves.length === b.moves.length;

export const playAt = ({ source, seed, moves, ...position }: Position): Play =>
  resume({
    id: source,
    game: gameOf(position).id,
    mode: PRACTICE.name,
    occasion: '',
    seed,
    moves,
    revision: 0,
    number: 1,
    assisted: false,
  });
