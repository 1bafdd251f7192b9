import type { Game } from '../games/game.ts';
import { findGame, gamesOf } from '../games/index.ts';
import { addAnalysis, NO_SKILL, type Skill } from '../games/skill.ts';
import { addOutcome, EMPTY_TALLY, type Tally } from '../games/tally.ts';
import type { Slot, Transaction } from '../store/transaction.ts';
import { OpenGames } from './open-games.ts';
import { NEWCOMER, PLAYER, type PlayerRecord } from './records.ts';
import { analysisOf, isSolo, type Play, resume, type Session, startPlay } from './session.ts';

export const FINISHED_GAMES_KEPT = 6;

/** One player's games and statistics. Each change is saved with its transaction. */
export class Player {
  readonly id: string;
  readonly games: OpenGames;
  readonly #slot: Slot<PlayerRecord>;
  #record: PlayerRecord;

  /** Open games are read first, so one that ends meanwhile is never missing from both records. */
  static async open(tx: Transaction, id: string): Promise<Player> {
    return new Player(id, await OpenGames.open(tx, id), await tx.open(PLAYER, id));
  }

  private constructor(id: string, games: OpenGames, slot: Slot<PlayerRecord>) {
    this.id = id;
    this.games = games;
    this.#slot = slot;
    this.#record = slot.value ?? NEWCOMER;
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
    const session = this.games.sessions.find(wanted) ?? this.#record.finished.find(wanted);
    return session && resume(session);
  }

  find(sessionId: string): Play | undefined {
    return this.findWhere(({ id }) => id === sessionId);
  }

  /** The open solo game of a command. */
  openGame(command: string): Play | undefined {
    return this.games.findWhere((each) => isSolo(each) && findGame(each.game)?.command === command);
  }

  start(game: Game, seed: string, server: string | undefined): Play {
    const play = startPlay(game, seed, { number: this.tally(game).played + 1, server });
    this.change({ variants: { ...this.#record.variants, [game.command]: game.variant } });
    this.games.put(play);
    return play;
  }

  /** Moves a game that is over from the open ones to the finished. */
  finish({ session }: Play): void {
    this.games.keepOnly(({ id }) => id !== session.id);
    this.change({ finished: [...this.#record.finished, session].slice(-FINISHED_GAMES_KEPT) });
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
}
