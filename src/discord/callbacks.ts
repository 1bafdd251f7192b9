import { DiscordAPIError, type REST, RESTEvents, RESTJSONErrorCodes, Routes } from 'discord.js';
import { Lanes } from '../lanes.ts';
import type { Respond } from './courier.ts';

/** How long a response may hold up the next one for the same game. */
const ORDER_PATIENCE_MS = 400;

const isAnswered = (error: unknown): boolean =>
  error instanceof DiscordAPIError &&
  error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;

/** discord.js retries a connection that was reset, but not one that the other side closed. */
const isHangUp = (error: unknown): boolean =>
  error instanceof Error && 'code' in error && error.code === 'UND_ERR_SOCKET';

/**
 * Responds by Discord's callback route. A game's responses wait for each other, as requests on
 * separate connections can overtake, and would leave an old board showing.
 */
export function callBack(rest: REST): Respond {
  const lanes = new Lanes();
  const retried = new WeakSet<object>();
  rest.on(RESTEvents.Response, ({ retries, data: { body } }) => {
    if (retries > 0 && body instanceof Object) retried.add(body);
  });

  async function send(route: `/${string}`, body: object): Promise<boolean> {
    try {
      await rest.post(route, { body, auth: false });
      return true;
    } catch (error) {
      // A retry may find its own first try's answer, whose follow-ups are still to be sent.
      if (isAnswered(error)) return retried.has(body);
      if (!isHangUp(error) || retried.has(body)) throw error;
      retried.add(body);
      return send(route, body);
    }
  }

  return ({ id, token }, { session, response }) => {
    // The copy tells this request from others that have the same response.
    const task = (): Promise<boolean> =>
      send(Routes.interactionCallback(id, token), { ...response });
    return session ? lanes.run(session, task, ORDER_PATIENCE_MS) : task();
  };
}
