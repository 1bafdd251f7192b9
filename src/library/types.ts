import type { Client, RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord.js';
import type { Logger } from '../base/logger.ts';
import type { RuleSetName } from '../games/yahtzee/rule-sets.ts';

export type CommandName =
  | 'hilo'
  | 'yahtzee'
  | 'ogre'
  | 'table'
  | 'challenge'
  | 'daily'
  | 'practice'
  | 'games'
  | 'leaderboard'
  | 'stats'
  | 'server'
  | 'help';

/** Who wants to do something, and where. */
export interface Attempt {
  readonly user: string;
  readonly server: string | undefined;
  readonly channel: string | undefined;
  /** By your name for it. Undefined for a button, a menu or a modal. */
  readonly command: string | undefined;
}

type Refusal = string | boolean | null | undefined;

export interface TavernOptions {
  /**
   * `sqlite://FILE`, for a file that nothing else uses, or `postgres://USER:PASSWORD@HOST/DATABASE`.
   * The default is `sqlite://data/tavern.sqlite`.
   */
  readonly database?: string;
  /** 64 hex digits that encrypt Tavern's records. */
  readonly dataKey?: string;
  /** A new name for a command, or `false` to leave it out. */
  readonly commands?: Readonly<Partial<Record<CommandName, string | false>>>;
  /** Where the daily turns over at midnight. The default is UTC. */
  readonly timeZone?: string;
  /** Your privacy policy, which `/help` links. */
  readonly privacyUrl?: string;
  /** For each player. The default is 20. */
  readonly clicksPerSecond?: number;
  /**
   * Asked before Tavern acts, with 400 ms to answer. A text turns the interaction away, and is
   * shown to its user in private. `true` turns it away, and leaves the answer to you.
   */
  readonly refuse?: (attempt: Attempt) => Refusal | Promise<Refusal>;
  /** By default, warnings and errors go to the console. */
  readonly logger?: Logger;
}

export interface GameResult {
  /** Guesses, tolls paid, points, or 1 for a fight won and 0 otherwise. Null for a HiLo round ended early. */
  readonly score: number | null;
  /** The number was found, or the ogre slain. Dice are played for points, and never won. */
  readonly won: boolean;
  readonly endedEarly: boolean;
  /** A hint was used. */
  readonly assisted: boolean;
  /** How well it was played, from 0 to 100. Null for a game of pure luck. */
  readonly grade: number | null;
}

export interface Match {
  /** The same in the events of all of its players. */
  readonly id: string;
  /** How many took part, computers included. */
  readonly players: number;
  /** 1 for the winner. Equal results share a place, and whoever left or ended early is last. */
  readonly place: number;
}

export interface GameOver {
  /** Of this player's game. It is the same if the event ever comes twice. */
  readonly id: string;
  /** The ids of the player, and of the server where the game was begun. */
  readonly user: string;
  readonly server: string | undefined;
  /** Where the game ended. For a challenge or a table, where that was opened. */
  readonly channel: string | undefined;
  readonly game:
    | 'hilo'
    | 'hilo-tolls'
    | `dice-${RuleSetName}`
    | `ogre-${'classic' | 'tactics' | 'brawl'}`;
  /** `solo`, `daily`, `challenge` or `table`. */
  readonly mode: string;
  readonly result: GameResult;
  /** For a game with others. */
  readonly match: Match | undefined;
}

export interface Tavern {
  /** For you to register, along with your own. */
  readonly commands: RESTPostAPIChatInputApplicationCommandsJSONBody[];
  /** Answers Tavern's own interactions on this client, before or after it logs in. */
  attach(client: Client): void;
  /** True for an interaction that Tavern answers, which your own listener should leave alone. */
  owns(interaction: {
    readonly type: number;
    readonly commandName?: string;
    readonly commandType?: number;
    readonly customId?: string;
  }): boolean;
  /** The listener is called after the game is saved. What it throws is logged. */
  on(event: 'gameOver', listener: (event: GameOver) => unknown): this;
  off(event: 'gameOver', listener: (event: GameOver) => unknown): this;
  /** Finishes the clicks in flight and closes the database. The client is left as it is. */
  close(): Promise<void>;
}
