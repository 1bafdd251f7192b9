// A player is two records. A move rewrites only the small one; a game's end writes both at once.
import QuickLRU from 'quick-lru';
import { z } from 'zod';
import type { Tally } from '../games/tally.ts';
import type { Kind } from '../store/codec.ts';
import { dailyLogSchema, EMPTY_LOG } from './daily-log.ts';
import { sessionSchema } from './session.ts';

const BUSY_PLAYERS = 500;

const openGamesSchema = z.object({
  /** Random. It tells a record from the one that the same player had before a deletion. */
  life: z.string(),
  open: z.array(sessionSchema),
  /** The latest interactions whose repeat a revision would not catch. */
  delivered: z.array(z.string()),
});

export type OpenGamesRecord = Readonly<z.infer<typeof openGamesSchema>>;

export const OPEN_GAMES: Kind<OpenGamesRecord> = {
  name: 'games',
  version: 1,
  schema: openGamesSchema,
  parsed: new QuickLRU({ maxSize: BUSY_PLAYERS }),
};

const tallySchema = z.object({
  played: z.int(),
  quit: z.int(),
  won: z.int(),
  assisted: z.int().default(0),
  scored: z.int(),
  total: z.number(),
  best: z.number().nullable(),
  worst: z.number().nullable(),
  streak: z.int(),
  bestStreak: z.int(),
}) satisfies z.ZodType<Tally>;

const effortSchema = z.union([
  z.object({ games: z.int(), decisions: z.int(), perfect: z.int(), cost: z.number() }),
  z
    .tuple([z.int(), z.int(), z.int(), z.number()])
    .transform(([games, decisions, perfect, cost]) => ({ games, decisions, perfect, cost })),
]);
const skillSchema = z.object({ overall: effortSchema, recent: z.array(effortSchema).readonly() });

const playerSchema = z.object({
  // Versions 1 to 4 held the open games too.
  ...openGamesSchema.partial().shape,
  finished: z.array(sessionSchema),
  tallies: z.record(z.string(), tallySchema),
  skills: z.record(z.string(), skillSchema).default({}),
  /** By command, the variant last played. */
  variants: z.record(z.string(), z.string()).default({}),
  daily: dailyLogSchema.default(EMPTY_LOG),
});

export type PlayerRecord = Readonly<z.infer<typeof playerSchema>>;

export const PLAYER: Kind<PlayerRecord> = { name: 'player', version: 5, schema: playerSchema };

export const NEWCOMER: PlayerRecord = playerSchema.parse({ finished: [], tallies: {} });
