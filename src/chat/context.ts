import type { RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord-api-types/v10';
import type { Calendar } from '../calendar.ts';
import { Player } from '../sessions/player.ts';
import type { Store } from '../store/store.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Reply } from './reply.ts';

export interface Services {
  readonly store: Store;
  /** Markup by name; empty until the upload is done, or if it failed. */
  readonly emojis: ReadonlyMap<string, string>;
  readonly newSeed: () => string;
  readonly calendar: Calendar;
  readonly dailySecret: string;
  readonly privacyUrl: string | undefined;
}

/** Who is asking, and what there is to answer them with. */
export interface Context {
  readonly services: Services;
  readonly interactionId: string;
  readonly user: string;
  readonly server: string | undefined;
  /** Why nobody else would see a public reply here, if that is so. */
  readonly hidden: 'bot-dm' | 'no-external-apps' | undefined;
  /** Whether a user given in an option is a bot. */
  isBot(user: string): boolean;
  /** The message that was clicked. */
  readonly message: { readonly id: string; readonly components: unknown } | undefined;
}

export type Options = Readonly<Record<string, string | undefined>>;

/** Answers a click or a modal. `args` come from its custom id, and `value` from the player. */
export type Action = (
  context: Context,
  args: readonly string[],
  value: string | undefined,
) => Promise<Reply> | Reply;

export interface Command {
  readonly definition: RESTPostAPIChatInputApplicationCommandsJSONBody;
  /** A few lines for `/help`. */
  readonly help?: string;
  run(context: Context, options: Options): Promise<Reply> | Reply;
  /** The actions of the components that only this command shows, by name. */
  readonly actions?: Readonly<Record<string, Action>>;
}

/** Decides on the asker's own record. What `decide` changes is saved before its reply is sent. */
export const asPlayer = <Result>(
  { services, user }: Context,
  decide: (player: Player, tx: Transaction) => Promise<Result> | Result,
): Promise<Result> =>
  services.store.update(user, async (tx) => decide(await Player.open(tx, user), tx));
