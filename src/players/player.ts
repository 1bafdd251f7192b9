import type { z } from 'zod';
import type { Game } from '../games/game.ts';
import { gamesOf } from '../games/index.ts';
import { addAnalysis, NO_SKILL, type Skill } from '../games/skill.ts';
import { addOutcome, EMPTY_TALLY, type Tally } from '../games/tally.ts';
import { UnreadableRecordError } from '../store/codec.ts';
import type { Handle, Transaction } from '../store/transaction.ts';
import { GAMES_PER_PAGE, openPages, writePage } from './history.ts';
import { OpenGames } from './open-games.ts';
import { NEWCOMER, PLAYER, type PlayerRecord } from './record.ts';
import { analysisOf, isListed, isOver, type Play, resume, type Session } from './session.ts';

const UNCOUNTED_KEPT = 3;

/** A feature's own field in the player's record. It is exported and deleted with the rest. */
export interface Notes<Value> {
  readonly name: string;
  readonly schema: z.ZodType<Value>;
  readonly blank: Value;
}

/** One player's games and statistics. Each change is saved with its transaction. */
export class Player {
  readonly id: string;
  readonly games: OpenGames;
  readonly #tx: Transaction;
  readonly #handle: Handle<PlayerRecord>;

  static async open(tx: Transaction, id: string): Promise<Player> {
    return new Player(
      tx,
      id,
      ...(await Promise.all([OpenGames.open(tx, id), tx.open(PLAYER, id)])),
    );
  }

  private constructor(tx: Transaction, id: string, games: OpenGames, handle: Handle<PlayerRecord>) {
    this.#tx = tx;
    this.id = id;
    this.games = games;
    this.#handle = handle;
  }

  get record(): PlayerRecord {
    return this.#handle.value ?? NEWCOMER;
  }

  change(fields: Partial<PlayerRecord>): void {
    this.#handle.set({ ...this.record, ...fields });
  }

  expectUnchanged(): void {
    this.#handle.expectUnchanged();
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

  /** The finished games, oldest first. */
  async history(): Promise<Session[]> {
    const pages = await openPages(this.#tx, this.id, this.record.pages);
    return [...pages.flatMap(({ value }) => value ?? []), ...this.record.finished];
  }

  /** Among open and finished games. Only an older one costs a read. */
  async findSession(wanted: (session: Session) => boolean): Promise<Session | undefined> {
    const atHand = [...this.games.sessions, ...this.record.finished];
    return atHand.find(wanted) ?? (await this.history()).findLast(wanted);
  }

  async findWhere(wanted: (session: Session) => boolean): Promise<Play | undefined> {
    const session = await this.findSession(wanted);
    return session && resume(session);
  }

  find(sessionId: string): Promise<Play | undefined> {
    return this.findWhere(({ id }) => id === sessionId);
  }

  /** Moves a game that is over, or was stopped, to the finished ones. */
  finish(session: Session, ended: number): void {
    this.games.drop(session);
    this.games.useLuck(session);
    const { finished, pages } = this.record;
    const listed = finished.filter(isListed);
    const isFull = listed.length >= GAMES_PER_PAGE;
    if (isFull) writePage(this.#tx, this.id, pages, listed);
    // A few games that came to nothing stay, only so that their boards can say why.
    const uncounted = finished.filter((each) => !isListed(each)).slice(-UNCOUNTED_KEPT);
    this.change({
      finished: [...uncounted, ...(isFull ? [] : listed), { ...session, ended }],
      pages: pages + Number(isFull),
    });
  }

  /** Changes a finished game in its place, or with `undefined` takes it out. */
  async amend(sessionId: string, change: Partial<Session> | undefined): Promise<void> {
    const isThere = (sessions: readonly Session[] = []): boolean =>
      sessions.some(({ id }) => id === sessionId);
    const amended = (sessions: readonly Session[] = []): Session[] =>
      sessions.flatMap((each) =>
        each.id !== sessionId ? each : change ? { ...each, ...change } : [],
      );
    if (isThere(this.record.finished))
      return this.change({ finished: amended(this.record.finished) });
    const page = (await openPages(this.#tx, this.id, this.record.pages)).find(({ value }) =>
      isThere(value),
    );
    page?.set(amended(page.value));
  }

  #tallyWith({ session, game, state }: Play): Tally {
    const [tally, outcome] = [this.tally(game), game.rules.outcome(state)];
    return outcome ? addOutcome(tally, outcome, game.rules.lowerIsBetter, session.assisted) : tally;
  }

  /** The best that a finished game will set once it is counted, if that betters an earlier one. */
  newBest(play: Play): number | null {
    const { game } = play;
    const [before, after] = [game.bestOf(this.tally(game)), game.bestOf(this.#tallyWith(play))];
    return before === null || before === after ? null : after;
  }

  /** Adds a finished game to the statistics. */
  count(play: Play): void {
    const { session, game } = play;
    const { tallies, skills } = this.record;
    if (!isOver(play)) return;
    const tally = this.#tallyWith(play);
    const skill =
      game.hasChoices && !session.assisted && addAnalysis(this.skill(game), game, analysisOf(play));
    this.change({
      tallies: { ...tallies, [game.id]: tally },
      skills: skill ? { ...skills, [game.id]: skill } : skills,
    });
  }
}
