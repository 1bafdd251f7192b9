import type { Context } from '../context.ts';
import { nameOf } from '../ui/names.ts';
import { type Reply, whisper } from '../ui/reply.ts';
import { openStanding, setRemoved } from './standings.ts';

/** Takes a player off a server's boards, or puts them back. Their statistics are not touched. */
export const setRemoval = (
  context: Context,
  server: string,
  user: string,
  isRemoved: boolean,
): Promise<Reply> =>
  context.services.store.update(user, async (tx) => {
    const changed = setRemoved(await openStanding(tx, context.services, server, user), isRemoved);
    const name = nameOf(context.mentioned(user));
    if (isRemoved)
      return whisper(
        `${name} is ${changed ? 'now' : 'already'} off this server's boards, until \`/server restore\`.`,
      );
    return whisper(
      changed ? `${name} is back on this server's boards.` : `${name} had not been removed.`,
    );
  });
