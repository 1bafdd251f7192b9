import QuickLRU from 'quick-lru';
import { z } from 'zod';
import type { Game } from '../games/game.ts';
import { findGame, gamesOf } from '../games/index.ts';
import { addAnalysis, NO_SKILL, type Skill } from '../games/skill.ts';
import { addOutcome, EMPTY_TALLY, type Tally } from '../games/tally.ts';
import type { Kind } from '../store/codec.ts';
import type { Slot, Transaction } from '../store/transaction.ts';
import { dailyLogSchema, EMPTY_LOG } from './daily-log.ts';
import {
  analysisOf,
  isOver,
  isSolo,
  type Play,
  randomId,
  remember,
  resume,
  type Session,
  sessionSchema,
  startPlay,
} from './session.ts';

export const FINISHED_GAMES_KEPT = 6;
const DELIVERIES_KEPT = 20;
const BUSY_PLAYERS = 500;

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

const effortSchema = z.tuple([z.int(), z.int(), z.int(), z.number()]).readonly();
const skillSchema = z.object({ overall: effortSchema, recent: z.array(effortSchema).readonly() });

const playerSchema = z.object({
  /** Random. It tells a record from the one that the same player had before a deletion. */
  life: z.string().default(''),
  open: z.array(sessionSchema),
  finished: z.array(sessionSchema),
  tallies: z.record(z.string(), tallySchema),
  skills: z.record(z.string(), skillSchema).default({}),
  /** By command, the variant last played. */
  variants: z.record(z.string(), z.string()).default({}),
  daily: dailyLogSchema.default(EMPTY_LOG),
  /** The latest interactions whose repeat a revision would not catch. */
  delivered: z.array(z.string()),
});

export type PlayerRecord = Readonly<z.infer<typeof playerSchema>>;

export const PLAYER: Kind<PlayerRecord> = {
  name: 'player',
  version: 4,
  schema: playerSchema,
  parsed: new QuickLRU({ maxSize: BUSY_PLAYERS }),
};

const NEWCOMER: PlayerRecord = playerSchema.parse({
  open: [],
  finished: [],
  tallies: {},
  delivered: [],
});

/** One player's games and statistics. Each change is saved with its transaction. */
export class Player {
  readonly id: string;
  readonly #slot: Slot<PlayerRecord>;
  #record: PlayerRecord;

  static async open(tx: Transaction, id: string): Promise<Player> {
    return new Player(id, await tx.open(PLAYER, id));
  }

  private constructor(id: string, slot: Slot<PlayerRecord>) {
    this.id = id;
    this.#slot = slot;
    this.#record = slot.value ?? { ...NEWCOMER, life: randomId() };
  }

  get record(): PlayerRecord {
    return this.#record;
  }

  change(fields: Partial<PlayerRecord>): void {
    this.#record = { ...this.#record, ...fields };
    this.#slot.set(this.#record);
  }

  tally(game: Game): Tally {
    return this.#record.tallies[game.id] ?? EMPTY_TALLY;
  }

  skill(game: Game): Skill {
    return this.#record.skills[game.id] ?? NO_SKILL;
  }

  /** The game that a command means: the variant asked for, or the last played, or the first. */
  choose(command: string, variant = this.#record.variants[command]): Game | undefined {
    return gamesOf(command).find((game) => variant === undefined || game.variant === variant);
  }

  /** Among the open and the recently finished games. */
  findWhere(wanted: (session: Session) => boolean): Play | undefined {
    const session = this.#record.open.find(wanted) ?? this.#record.finished.find(wanted);
    return session && resume(session);
  }

  find(sessionId: string): Play | undefined {
    return this.findWhere(({ id }) => id === sessionId);
  }

  /** The open solo game of a command. */
  openGame(command: string): Play | undefined {
    const session = this.#record.open.find(
      (each) => isSolo(each) && findGame(each.game)?.command === command,
    );
    return session && resume(session);
  }

  start(game: Game, seed: string, server: string | undefined): Play {
    const play = startPlay(game, seed, { number: this.tally(game).played + 1, server });
    this.change({ variants: { ...this.#record.variants, [game.command]: game.variant } });
    this.save(play);
    return play;
  }

  save(play: Play): void {
    const { session } = remember(play);
    const open = this.#record.open.filter(({ id }) => id !== session.id);
    this.change(
      isOver(play)
        ? { open, finished: [...this.#record.finished, session].slice(-FINISHED_GAMES_KEPT) }
        : { open: [...open, session] },
    );
  }

  /** Adds a finished game to the statistics. */
  count(play: Play): void {
    const { session, game, state } = play;
    const { tallies, skills } = this.#record;
    const outcome = game.rules.outcome(state);
    if (!outcome) return;
    const tally = addOutcome(this.tally(game), outcome, game.rules.lowerIsBetter, session.assisted);
    const skill =
      game.hasChoices && addAnalysis(this.skill(game), analysisOf(play), session.assisted);
    this.change({
      tallies: { ...tallies, [game.id]: tally },
      skills: skill ? { ...skills, [game.id]: skill } : skills,
    });
  }

  /** True the first time an interaction arrives, false when Discord delivers it again. */
  claim(interactionId: string): boolean {
    const { delivered } = this.#record;
    if (delivered.includes(interactionId)) return false;
    this.change({ delivered: [...delivered, interactionId].slice(-DELIVERIES_KEPT) });
    return true;
  }
}
