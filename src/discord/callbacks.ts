import { DiscordAPIError, type REST } from '@discordjs/rest';
import { RESTJSONErrorCodes, Routes } from 'discord-api-types/v10';
import { Lanes } from '../lanes.ts';
import type { Respond } from './courier.ts';

/** How long a response may hold up the next one for the same game. */
const ORDER_PATIENCE_MS = 400;

/** A repeated delivery, or a retry of a request that did arrive, finds its answer already there. */
function unlessAnswered(error: unknown): void {
  const code = error instanceof DiscordAPIError && error.code;
  if (code !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) throw error;
}

/**
 * Responds by Discord's callback route. A game's responses wait for each other, as requests on
 * separate connections can overtake, and would leave an old board showing.
 */
export function callBack(rest: REST): Respond {
  const lanes = new Lanes();
  return ({ id, token }, { session, response }) => {
    const send = (): Promise<unknown> =>
      rest
        .post(Routes.interactionCallback(id, token), { body: response, auth: false })
        .catch(unlessAnswered);
    return session ? lanes.run(session, send, ORDER_PATIENCE_MS) : send();
  };
}
