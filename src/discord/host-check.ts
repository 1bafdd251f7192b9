// A host's `refuse` option, which is asked before Tavern acts.

import { stackOf } from '../base/errors.ts';
import type { Logger } from '../base/logger.ts';
import { within } from '../base/within.ts';
import type { Context } from '../play/context.ts';
import { parseCustomId } from '../ui/custom-id.ts';
import type { Reply } from '../ui/reply.ts';
import { privately } from '../ui/reply.ts';
import type { Interaction } from './interaction.ts';

/** With the two seconds that the database gets, an answer is still in time. */
const PATIENCE_MS = 400;

/** `command` is undefined for a button, a menu or a modal. */
type Attempt = Pick<Context, 'user' | 'server' | 'channel'> & {
  readonly command: string | undefined;
};

export type Refuse = (attempt: Attempt) => unknown;

/** False lets it through, and true leaves the answer to the host. A check that fails has not said yes. */
export async function askHost(
  refuse: Refuse,
  { data }: Interaction,
  { user, server, channel, say }: Context,
  log: Logger,
): Promise<Reply | boolean> {
  // Anyone may export or delete their data.
  if ('custom_id' in data && parseCustomId(data.custom_id)?.action.startsWith('data-'))
    return false;
  const attempt = { user, server, channel, command: 'name' in data ? data.name : undefined };
  try {
    const said = await within(
      PATIENCE_MS,
      Promise.try(refuse, attempt),
      () => new Error(`It took over ${PATIENCE_MS} ms`),
    );
    return typeof said === 'string' && said.trim() ? privately(said) : Boolean(said);
  } catch (error) {
    log.error({ cause: stackOf(error) }, 'The `refuse` option failed');
    return privately(say('refusal.hostFailed'));
  }
}
