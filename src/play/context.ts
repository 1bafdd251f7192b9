import type { ApplicationCommandOptionType, ChannelType } from 'discord.js';
import type { ResultServices } from '../players/results.ts';
import type { Storage } from '../store/chores.ts';
import type { PlainKey, Say, SayIn, Under } from '../text/say.ts';
import type { MessageBody, Reply } from '../ui/reply.ts';
import type { Feature } from './feature.ts';

export interface Services extends Storage, ResultServices {
  /** Markup by name; empty until the upload is done, or if it failed. */
  readonly emojis: ReadonlyMap<string, string>;
  readonly newSeed: () => string;
  /** The least time between two drawings of today's card. */
  readonly drawEveryMs: number;
  readonly features: readonly Feature[];
  /** The commands that the host offers, by the names that it gives them. */
  readonly commands: ReadonlyMap<string, Command>;
  readonly sayIn: SayIn;
  /** Tells the host, at most once a minute for each message. */
  warn(message: string): void;
  /** Sends the posts that are due, without waiting for the next minute. */
  sendPosts(): void;
  readonly privacyUrl: string | undefined;
}

export interface Person {
  readonly user: string;
  /** The display name here and now. It is the user's own text: show it with `nameOf`. */
  readonly name: string;
}

/** Tavern is not in the server, or lacks these permissions. */
export type Obstacle = 'absent' | readonly Under<'permission'>[];

/** Who is asking, and what there is to answer them with. */
export interface Context extends Person {
  readonly services: Services;
  /** The asker's locale, which a card that they open keeps, and the language for it. */
  readonly locale: string | undefined;
  readonly say: Say;
  readonly interactionId: string;
  readonly server: string | undefined;
  readonly channel: string | undefined;
  /** Why nobody else would see a public reply here, if that is so. */
  readonly hidden: 'bot-dm' | 'no-external-apps' | undefined;
  readonly managesServer: boolean;
  /** What keeps Tavern from posting unasked here, or in a channel that is chosen for regular posts. */
  obstacleToPosting(channel?: string): Obstacle | undefined;
  /** A user who was given in one of the command's options. */
  mentioned(user: string): Person & { readonly isBot: boolean; readonly isTavern: boolean };
  /** For a command: collects private messages about what happened while the player was away. */
  readonly news: MessageBody[] | undefined;
  /** For work that has a queue of its own: the click no longer takes up room that others need. */
  stepAside?(): void;
  /** The message that was clicked. */
  readonly message: { readonly id: string; readonly isPrivate: boolean } | undefined;
}

/** A subcommand's name is under `subcommand`. */
export type Options = Readonly<Record<string, string | undefined>>;

/**
 * Answers a click or a modal. `args` come from its custom id, and `value` from the player: what
 * they typed, or what they chose, with commas between.
 */
export type Action = (
  context: Context,
  args: readonly string[],
  value: string | undefined,
) => Promise<Reply> | Reply;

interface Suggestion {
  readonly name: string;
  readonly value: string | number;
}

/** Autocomplete, best first. People can still send a value that it did not suggest. */
export type Suggest = (
  typed: string,
  asker: { readonly locale: string; readonly now: number },
) => Suggestion[] | Promise<Suggestion[]>;

/** One of a command's options or subcommands. */
export interface CommandOption {
  readonly type: ApplicationCommandOptionType;
  readonly name: string;
  readonly description: PlainKey;
  readonly required?: boolean;
  readonly choices?: readonly Under<'choice'>[];
  readonly options?: readonly CommandOption[];
  readonly max_length?: number;
  readonly min_value?: number;
  readonly max_value?: number;
  readonly channel_types?: readonly ChannelType[];
  readonly suggest?: Suggest;
}

export interface Command {
  readonly name: string;
  readonly description: PlainKey;
  readonly options?: readonly CommandOption[];
  /** Shown only to those with Manage Server, in servers that have the bot. */
  readonly isForManagers?: boolean;
  /** A few lines for `/help`. */
  readonly help?: PlainKey;
  run(context: Context, options: Options): Promise<Reply> | Reply;
}
