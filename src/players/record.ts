import { z } from 'zod';
import type { Effort } from '../games/skill.ts';
import type { Tally } from '../games/tally.ts';
import type { Kind } from '../store/codec.ts';
import { sessionSchema } from './session.ts';
import { PLAYER_5 } from './upgrades.ts';

const tallySchema = z.object({
  played: z.int(),
  quit: z.int(),
  won: z.int(),
  assisted: z.int(),
  scored: z.int(),
  total: z.number(),
  best: z.number().nullable(),
  worst: z.number().nullable(),
  streak: z.int(),
  bestStreak: z.int(),
}) satisfies z.ZodType<Tally>;

const effortSchema = z.object({
  games: z.int(),
  decisions: z.int(),
  perfect: z.int(),
  cost: z.number(),
}) satisfies z.ZodType<Effort>;

const skillSchema = z.object({
  overall: effortSchema,
  recent: z.array(effortSchema).readonly(),
  byKind: z.record(z.string(), z.number()).optional(),
});

const playerSchema = z.object({
  /** The latest finished games, and how many pages of older ones have been written. */
  finished: z.array(sessionSchema),
  pages: z.int().default(0),
  tallies: z.record(z.string(), tallySchema),
  skills: z.record(z.string(), skillSchema),
  /** By command, the variant last played. */
  variants: z.record(z.string(), z.string()),
  /** What each mode keeps about the player. Only that mode knows its shape. */
  notes: z.record(z.string(), z.unknown()),
});

export type PlayerRecord = Readonly<z.infer<typeof playerSchema>>;

export const PLAYER: Kind<PlayerRecord> = {
  name: 'player',
  version: 6,
  provesCommit: true,
  schema: playerSchema,
  upgrades: { 5: PLAYER_5 },
};

export const NEWCOMER: PlayerRecord = {
  finished: [],
  pages: 0,
  tallies: {},
  skills: {},
  variants: {},
  notes: {},
};
