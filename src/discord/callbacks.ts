import {
  type APIRequest,
  DiscordAPIError,
  type RawFile,
  type REST,
  RESTEvents,
  RESTJSONErrorCodes,
  RequestMethod,
  Routes,
} from 'discord.js';
import type { Reply } from '../ui/reply.ts';
import type { Interaction } from './interaction.ts';

const isAnswered = (error: unknown): boolean =>
  error instanceof DiscordAPIError &&
  error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;

/** discord.js retries a connection that was reset, but not one that the other side closed. */
const isHangUp = (error: unknown): boolean =>
  error instanceof Error && 'code' in error && error.code === 'UND_ERR_SOCKET';

/** False if the interaction had been answered already. */
export type CallBack = (interaction: Interaction, reply: Reply) => Promise<boolean>;

/** Responds by Discord's callback route. `rest` may be a host's, and is let go of at `ended`. */
export function callBack(rest: REST, ended: AbortSignal): CallBack {
  const retried = new WeakSet<object>();
  const noteRetry = ({ retries, data: { body } }: APIRequest): void => {
    if (retries > 0 && body instanceof Object) retried.add(body);
  };
  rest.on(RESTEvents.Response, noteRetry);
  ended.addEventListener('abort', () => rest.off(RESTEvents.Response, noteRetry));

  async function send(route: `/${string}`, body: object, files?: RawFile[]): Promise<boolean> {
    try {
      // `post` would also read the empty answer, at a fifth of the request's CPU.
      await rest.queueRequest({
        method: RequestMethod.Post,
        fullRoute: route,
        body,
        files,
        auth: false,
      });
      return true;
    } catch (error) {
      // After a retry, "already answered" means that the first try worked, so follow-ups are still due.
      if (isAnswered(error)) return retried.has(body);
      if (!isHangUp(error) || retried.has(body)) throw error;
      retried.add(body);
      return send(route, body, files);
    }
  }

  // The copy tells this request from others that have the same response.
  return ({ id, token }, { response, files }) =>
    send(Routes.interactionCallback(id, token), { ...response }, files);
}
