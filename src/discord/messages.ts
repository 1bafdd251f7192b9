// The messages that follow a response.

import { DiscordAPIError, type REST, Routes } from 'discord.js';
import { z } from 'zod';
import { messageOf } from '../base/errors.ts';
import type { Messages } from '../ui/reply.ts';
import { isPrivate } from '../ui/reply.ts';
import type { Interaction } from './interaction.ts';

export const messageSchema = z.object({ id: z.string(), flags: z.int().default(0) });

/** Only the message that Discord returns says for sure who sees it. */
function publicIdOf(sent: unknown): string | undefined {
  const message = messageSchema.parse(sent);
  return isPrivate(message) ? undefined : message.id;
}

/** An older message may be deleted or out of Tavern's reach, which stops nothing else. */
export function ignoreRefusal(error: unknown): false {
  if (error instanceof DiscordAPIError) return false;
  throw error;
}

export function messagesAfter(rest: REST, { application_id, token }: Interaction): Messages {
  const response = Routes.webhookMessage(application_id, token);
  return {
    send: ({ files, ...body }) =>
      rest
        .post(Routes.webhook(application_id, token), { body, files, auth: false })
        .then(publicIdOf),
    responseId: () => rest.get(response, { auth: false }).then(publicIdOf),
    editResponse: (body) => rest.patch(response, { body, auth: false }),
    edit: ({ channel, message }, body) =>
      rest.patch(Routes.channelMessage(channel, message), { body }).then(() => true, ignoreRefusal),
    token,
    editFollowUp: (earlier, message, body) =>
      rest
        .patch(Routes.webhookMessage(application_id, earlier, message), { body, auth: false })
        .then(() => true, ignoreRefusal)
        .catch((error) => {
          // A host's REST client may quote the URL, and the error is logged.
          throw new Error(messageOf(error).replaceAll(earlier, '…'));
        }),
    remove: (channel, message) =>
      rest.delete(Routes.channelMessage(channel, message)).catch(ignoreRefusal),
  };
}
