import { DiscordAPIError, type REST } from '@discordjs/rest';
import { RESTJSONErrorCodes, Routes } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import type { Reply } from '../chat/reply.ts';
import { messageOf } from '../errors.ts';
import { Lanes } from '../lanes.ts';
import { Projector } from './frames.ts';
import type { Handler } from './handler.ts';
import type { Interaction } from './interaction.ts';

/** How long a response may hold up the next one for the same game. */
const ORDER_PATIENCE_MS = 400;

/** A repeated delivery, or a retry of a request that did arrive, finds its answer already there. */
function unlessAnswered(error: unknown): false {
  const code = error instanceof DiscordAPIError && error.code;
  if (code !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) throw error;
  return false;
}

/** Carries an interaction to the handler and its reply to Discord. Never throws. */
export class Courier {
  readonly #handle: Handler;
  readonly #rest: REST;
  readonly #log: Logger;
  readonly #projector: Projector;
  readonly #lanes = new Lanes();
  readonly #underWay = new Map<string, Promise<void>>();

  constructor(handle: Handler, rest: REST, log: Logger, framePauseMs: number) {
    this.#handle = handle;
    this.#rest = rest;
    this.#log = log;
    this.#projector = new Projector(rest, framePauseMs);
  }

  carry(interaction: Interaction): void {
    if (this.#underWay.has(interaction.id)) return;
    const work = this.#answer(interaction)
      // The message alone: the error object holds the interaction's token.
      .catch((error) => this.#log.warn(`Discord did not take a response: ${messageOf(error)}`))
      .finally(() => this.#underWay.delete(interaction.id));
    this.#underWay.set(interaction.id, work);
  }

  /** Lets the clicks in flight finish. Frames are dropped, as what they show is saved. */
  async drain(): Promise<void> {
    this.#projector.stop();
    await Promise.all(this.#underWay.values());
  }

  async #answer(interaction: Interaction): Promise<void> {
    const reply = await this.#handle(interaction);
    const sent = this.#callBackInOrder(interaction, reply).then(async (first) => {
      // Only whoever answered follows up, or a repeated delivery would post everything twice.
      for (const body of (first && reply.followUps) || []) {
        const route = Routes.webhook(interaction.application_id, interaction.token);
        await this.#rest.post(route, { body, auth: false });
      }
    });
    await this.#projector.show(interaction, reply, sent);
  }

  /** Requests on separate connections can overtake each other, and leave an old board showing. */
  #callBackInOrder({ id, token }: Interaction, { session, response }: Reply): Promise<boolean> {
    const send = (): Promise<boolean> =>
      this.#rest
        .post(Routes.interactionCallback(id, token), { body: response, auth: false })
        .then(() => true, unlessAnswered);
    if (!session) return send();

    const giveWayAt = performance.now() + ORDER_PATIENCE_MS;
    return new Promise((resolve, reject) => {
      void this.#lanes.run(session, () => {
        const turn = Promise.withResolvers<void>();
        const timer = setTimeout(turn.resolve, Math.max(1, giveWayAt - performance.now()) | 0);
        send()
          .then(resolve, reject)
          .then(() => {
            clearTimeout(timer);
            turn.resolve();
          });
        return turn.promise;
      });
    });
  }
}
