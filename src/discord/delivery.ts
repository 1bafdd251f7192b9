import { type APIInteractionResponse, DiscordAPIError, type REST } from 'discord.js';
import { messageOf } from '../base/errors.ts';
import type { Logger } from '../base/logger.ts';
import type { Reply } from '../ui/reply.ts';
import { freeingMenu, isPrivate } from '../ui/reply.ts';
import type { CallBack } from './callbacks.ts';
import { callBack } from './callbacks.ts';
import { FrameSender } from './frames.ts';
import type { Handler } from './handler.ts';
import type { Interaction } from './interaction.ts';
import { messagesAfter } from './messages.ts';
import { describeRefusal } from './refusals.ts';

export interface Transport {
  /** Rejects if the transport stops for good by itself. */
  readonly failure: Promise<never>;
  /** The port that it listens on, if it listens. */
  readonly port?: number;
  /** True while every shard is ready. Only the gateway has it. */
  isConnected?(): boolean;
  close(): Promise<void>;
}

export interface DeliveryOptions {
  readonly rest: REST;
  readonly log: Logger;
  readonly framePauseMs: number;
  /** Called when Discord says that an interaction had been answered already. */
  readonly onAnswered?: () => void;
}

/** A response for the transport to give inline, or what became of it instead. */
type Carried = APIInteractionResponse | 'posted' | 'unanswered';

/** For some seconds after an inline response, Discord may refuse whatever follows it. */
const needsRequests = ({ response: _, ...more }: Reply): boolean =>
  Object.values(more).some((part) => (Array.isArray(part) ? part.length > 0 : part));

/** Carries an interaction to the handler, and all of its reply to Discord. Never throws. */
export class Delivery {
  readonly #callBack: CallBack;
  readonly #drained = new AbortController();
  readonly #handle: Handler;
  readonly #options: DeliveryOptions;
  readonly #frames: FrameSender;
  readonly #underWay = new Map<string, { carried?: Promise<Carried>; done: Promise<void> }>();

  constructor(handle: Handler, options: DeliveryOptions) {
    this.#handle = handle;
    this.#options = options;
    this.#callBack = callBack(options.rest, this.#drained.signal);
    this.#frames = new FrameSender(options.rest, options.framePauseMs);
  }

  /** A repeat of an interaction that is still under way is not carried, and shares its outcome. */
  carry(interaction: Interaction, mayInline = false): Promise<Carried> {
    const repeated = this.#underWay.get(interaction.id)?.carried;
    if (repeated) return repeated;
    const { promise: carried, resolve } = Promise.withResolvers<Carried>();
    this.#underWay.set(interaction.id, {
      carried,
      done: this.#deliver(interaction, mayInline, resolve),
    });
    return carried;
  }

  /** Lets the clicks in flight finish, and skips any fight on show to its end. */
  async drain(): Promise<void> {
    this.#frames.stop();
    await Promise.all([...this.#underWay.values()].map(({ done }) => done));
    this.#drained.abort();
  }

  async #deliver(
    interaction: Interaction,
    mayInline: boolean,
    settle: (carried: Carried) => void,
  ): Promise<void> {
    try {
      const decided = await this.#handle(interaction);
      if (!decided) return;
      const freeing = 'values' in interaction.data && freeingMenu(decided);
      if (mayInline && !needsRequests(freeing || decided)) return settle(decided.response);
      const sent = await this.#respond(interaction, decided, freeing);
      settle('posted');
      if (sent) await this.#follow(interaction, sent);
      else this.#options.onAnswered?.();
      await this.#frames.show(interaction, decided);
    } catch (error) {
      this.#warn(interaction, error);
    } finally {
      settle('unanswered');
      // V8 frees what a busy Map once held only in a full collection, so the entry is emptied first.
      const entry = this.#underWay.get(interaction.id);
      if (entry) entry.carried = undefined;
      this.#underWay.delete(interaction.id);
    }
  }

  /** Gives the reply that was sent. If Discord refuses to free the menu, the answer goes by itself. */
  async #respond(
    interaction: Interaction,
    reply: Reply,
    freeing: Reply | false,
  ): Promise<Reply | false> {
    try {
      return (await this.#callBack(interaction, freeing || reply)) && (freeing || reply);
    } catch (error) {
      if (freeing && error instanceof DiscordAPIError)
        return this.#respond(interaction, reply, false);
      throw error;
    }
  }

  async #follow(
    interaction: Interaction,
    { afterwards, followUps = [], ifUnseen }: Reply,
  ): Promise<void> {
    if (!afterwards && followUps.length === 0) return;
    const messages = messagesAfter(this.#options.rest, interaction);
    await afterwards?.(messages).catch((error) => this.#warn(interaction, error));
    let isUnseen = false;
    for (const body of followUps)
      if (!(await messages.send(body)) && !isPrivate(body)) isUnseen = true;
    if (isUnseen) await ifUnseen?.();
  }

  /** A host's REST client may quote values, or the URL with its token. */
  #warn({ token }: Interaction, error: unknown): void {
    const cause =
      error instanceof DiscordAPIError ? describeRefusal(error) : messageOf(error) || `${error}`;
    this.#options.log.warn(`Discord did not take a response: ${cause.replaceAll(token, '…')}`);
  }
}
