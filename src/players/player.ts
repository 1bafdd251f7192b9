import type { z } from 'zod';
import type { Context } from '../context.ts';
import type { Game } from '../games/game.ts';
import { gamesOf } from '../games/index.ts';
import { addAnalysis, NO_SKILL, type Skill } from '../games/skill.ts';
import { addOutcome, EMPTY_TALLY, type Tally } from '../games/tally.ts';
import { OpenGames } from '../play/open-games.ts';
import { analysisOf, type Play, resume, type Session } from '../play/session.ts';
import { UnreadableRecordError } from '../store/codec.ts';
import { type Slot, type Transaction, unlessUnreadable } from '../store/transaction.ts';
import { NEWCOMER, PLAYER, type PlayerRecord } from './record.ts';
import { openStanding } from './standings.ts';

export const FINISHED_GAMES_KEPT = 6;

/** A mode's own corner of the player's record. It is exported and deleted with the rest. */
export interface Notes<Value> {
  readonly name: string;
  readonly schema: z.ZodType<Value>;
  readonly blank: Value;
}

/** One player's games and statistics. Each change is saved with its transaction. */
export class Player {
  readonly id: string;
  readonly games: OpenGames;
  readonly #slot: Slot<PlayerRecord>;

  static async open(tx: Transaction, id: string): Promise<Player> {
    return new Player(id, ...(await Promise.all([OpenGames.open(tx, id), tx.open(PLAYER, id)])));
  }

  private constructor(id: string, games: OpenGames, slot: Slot<PlayerRecord>) {
    this.id = id;
    this.games = games;
    this.#slot = slot;
  }

  get record(): PlayerRecord {
    return this.#slot.value ?? NEWCOMER;
  }

  change(fields: Partial<PlayerRecord>): void {
    this.#slot.set({ ...this.record, ...fields });
  }

  expectUnchanged(): void {
    this.#slot.expectUnchanged();
  }

  notes<Value>({ name, schema, blank }: Notes<Value>): Value {
    const parsed = schema.safeParse(this.record.notes[name] ?? blank);
    if (!parsed.success) throw new UnreadableRecordError(PLAYER.name, 'it is damaged');
    return parsed.data;
  }

  note<Value>({ name }: Notes<Value>, value: Value): void {
    this.change({ notes: { ...this.record.notes, [name]: value } });
  }

  tally(game: Game): Tally {
    return this.record.tallies[game.id] ?? EMPTY_TALLY;
  }

  skill(game: Game): Skill {
    return this.record.skills[game.id] ?? NO_SKILL;
  }

  /** The game that a command means: the variant asked for, or the last played, or the first. */
  choose(command: string, variant = this.record.variants[command]): Game | undefined {
    return gamesOf(command).find((game) => variant === undefined || game.variant === variant);
  }

  /** The open games, then the recently finished ones. */
  get sessions(): readonly Session[] {
    return [...this.games.sessions, ...this.record.finished];
  }

  findWhere(wanted: (session: Session) => boolean): Play | undefined {
    const session = this.sessions.find(wanted);
    return session && resume(session);
  }

  find(sessionId: string): Play | undefined {
    return this.findWhere(({ id }) => id === sessionId);
  }

  /** Moves a game that is over from the open ones to the finished. */
  finish({ session }: Play): void {
    this.games.keepOnly(({ id }) => id !== session.id);
    this.change({ finished: [...this.record.finished, session].slice(-FINISHED_GAMES_KEPT) });
  }

  /** Rewrites a finished game in its place. */
  amend(session: Session): void {
    const finished = this.record.finished.map((each) => (each.id === session.id ? session : each));
    this.change({ finished });
  }

  forget({ id }: Session): void {
    this.games.keepOnly((each) => each.id !== id);
    this.change({ finished: this.record.finished.filter((each) => each.id !== id) });
  }

  /** Adds a finished game to the statistics. */
  count(play: Play): void {
    const { session, game, state } = play;
    const { tallies, skills } = this.record;
    const outcome = game.rules.outcome(state);
    if (!outcome) return;
    const tally = addOutcome(this.tally(game), outcome, game.rules.lowerIsBetter, session.assisted);
    const skill =
      game.hasChoices && !session.assisted && addAnalysis(this.skill(game), analysisOf(play));
    this.change({
      tallies: { ...tallies, [game.id]: tally },
      skills: skill ? { ...skills, [game.id]: skill } : skills,
    });
  }
}

/** Decides on the asker's own records. What `decide` changes is saved before its reply is sent. */
export const asPlayer = <Result>(
  { services, user, name, server }: Context,
  decide: (player: Player, tx: Transaction) => Promise<Result> | Result,
): Promise<Result> =>
  services.store.update(user, async (tx) => {
    const [player, standing] = await Promise.all([
      Player.open(tx, user),
      server === undefined ? undefined : unlessUnreadable(openStanding(tx, server, user)),
    ]);
    const before = player.games.record;
    const result = await decide(player, tx);
    // A server learns a name when its owner first plays there, and keeps up with it afterwards.
    const isKnown = standing?.value !== undefined || player.games.record !== before;
    if (server && standing && isKnown && standing.value?.name !== name)
      standing.set({ user, server, averages: [], ...standing.value, name });
    return result;
  });
