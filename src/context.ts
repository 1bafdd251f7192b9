import type { SharedSlashCommand } from 'discord.js';
import type { Calendar } from './calendar.ts';
import type { Mode } from './play/mode.ts';
import type { Store } from './store/store.ts';
import type { MessageBody, Reply } from './ui/reply.ts';

export interface Services {
  readonly store: Store;
  /** Markup by name; empty until the upload is done, or if it failed. */
  readonly emojis: ReadonlyMap<string, string>;
  readonly newSeed: () => string;
  readonly calendar: Calendar;
  /** The database's own secret, for seeds that players share and for hashes. */
  readonly secret: string;
  readonly modes: readonly Mode[];
  /** Tells the host, at most once a minute for each message. */
  warn(message: string): void;
  readonly privacyUrl: string | undefined;
}

export interface Person {
  readonly user: string;
  /** The display name here and now. It is the user's own text: show it with `nameOf`. */
  readonly name: string;
}

/** Who is asking, and what there is to answer them with. */
export interface Context extends Person {
  readonly services: Services;
  readonly interactionId: string;
  readonly server: string | undefined;
  readonly channel: string | undefined;
  /** Why nobody else would see a public reply here, if that is so. */
  readonly hidden: 'bot-dm' | 'no-external-apps' | undefined;
  readonly managesServer: boolean;
  /** What keeps Tavern from posting unasked here, or in a channel given as an option. */
  barToPosting(channel?: string): string | undefined;
  /** A user who was given in one of the command's options. */
  mentioned(user: string): Person & { readonly isBot: boolean; readonly isTavern: boolean };
  /** For a command: collects private messages about what happened while the player was away. */
  readonly news: MessageBody[] | undefined;
  /** The message that was clicked. */
  readonly message: { readonly id: string } | undefined;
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

export interface Command {
  readonly data: SharedSlashCommand;
  /** A few lines for `/help`. */
  readonly help?: string;
  run(context: Context, options: Options): Promise<Reply> | Reply;
  /** The actions of the components that only this command shows, by name. */
  readonly actions?: Readonly<Record<string, Action>>;
}
