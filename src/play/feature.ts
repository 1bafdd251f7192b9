import type { Day } from '../base/calendar.ts';
import type { Decision } from '../games/coach.ts';
import type { Game } from '../games/game.ts';
import type { RecordsOf } from '../players/about.ts';
import type { Ranking } from '../players/averages.ts';
import type { Player } from '../players/player.ts';
import type { Play, Session } from '../players/session.ts';
import type { Chore } from '../store/chores.ts';
import type { Transaction } from '../store/transaction.ts';
import type { PlainKey, Say, Under } from '../text/say.ts';
import type { Button, Line } from '../ui/components.ts';
import type { MessageBody } from '../ui/reply.ts';
import type { Action, Context, Services } from './context.ts';
import type { Mode } from './mode.ts';
import type { PostKind } from './posts.ts';

/** A line of `/games`. */
export interface OpenItem {
  readonly game: Game;
  readonly caption: string;
  /** Whose move it is. */
  readonly status: string;
  /** The custom id of its **Open** button. */
  readonly openId: string;
  /** While this is open, the player's finished game in it has no line of its own. */
  readonly occasion?: string;
}

/** How a game with others ended, as Markdown for one of its players in `/games`. */
export interface SharedEnding {
  /** Each one's name, with their result. */
  readonly opponents: readonly string[];
  /** Who won. */
  readonly outcome: string;
  /** The custom id of its **Results** button. */
  readonly resultsId: string;
}

export interface Leaderboard extends Ranking {
  readonly id: Under<'choice'>;
  readonly title: PlainKey;
  /** The custom id of a button that lets anyone play for a place. */
  readonly playId: string;
}

export interface StatsPage {
  readonly id: string;
  readonly emoji: string;
  readonly title: string;
  /** A few words, for when another page is open. */
  readonly summary: string;
  readonly lines: readonly Line[];
}

/** What a feature adds to the cards that others draw. */
interface Contributions {
  /** Its lines in `/games`. Without this, each of its mode's open sessions has one. */
  listOpen?(tx: Transaction, player: Player, context: Context): Promise<OpenItem[]>;
  /** For a finished session of its mode. Undefined if there are no results, yet or any more. */
  sharedEnding?(
    tx: Transaction,
    context: Context,
    session: Session,
  ): Promise<SharedEnding | undefined>;
  /** Private messages that follow a player's next command. What is told must be marked as told. */
  news?(tx: Transaction, player: Player, say: Say): Promise<MessageBody[]>;
  readonly leaderboards?: readonly Leaderboard[];
  /** Undefined while it has no figures for this player. */
  statsPage?(say: Say, player: Player, today: Day): StatsPage | undefined;
  /** What it offers on a game's page of a player's own `/stats`. */
  offerOnStats?(context: Context, player: Player, game: Game): Button[];
  personalBest?(say: Say, player: Player): string | false;
  /** What it offers beside a mistake in a review, whatever that game's mode. */
  offerOnReview?(context: Context, play: Play, mistake: Decision): Button[];
  /** A finished game that it keeps for longer than the player's record does. */
  recall?(tx: Transaction, user: string, occasion: string): Promise<Session | undefined>;
}

/** What a feature does without being asked. */
interface Background {
  /** Done every minute, such as closing the records that have fallen due. */
  readonly chores?: readonly Chore<Services>[];
  readonly postKinds?: readonly PostKind[];
  /** In the commit in which a manager takes a player off a server's leaderboards, or puts them back. */
  afterRemoval?(tx: Transaction, services: Services, server: string): Promise<void>;
}

/** For a feature with records of its own. Notes and sessions are exported and erased without this. */
interface PersonalData {
  exportData?(
    tx: Transaction,
    user: string,
    recordsOf: RecordsOf,
  ): Promise<Record<string, unknown>>;
  /** Takes a user out of some of its records. It is called again for as long as it says true. */
  eraseSome?(tx: Transaction, services: Services, user: string): Promise<boolean>;
}

/** A part of the bot: a way of playing, or a screen. */
export interface Feature extends Contributions, Background, PersonalData {
  /** What its buttons do, by the action in their custom ids. */
  readonly actions: Readonly<Record<string, Action>>;
  /** For a feature whose games are stored as sessions. */
  readonly mode?: Mode;
}
