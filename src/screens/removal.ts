import type { Context } from '../play/context.ts';
import { openStanding, setRemoved } from '../players/standings.ts';
import { nameOf } from '../ui/names.ts';
import { privately, type Reply } from '../ui/reply.ts';

/** Takes a player off a server's leaderboards, or puts them back. Their statistics are not touched. */
export const setRemoval = (
  context: Context,
  server: string,
  user: string,
  isRemoved: boolean,
): Promise<Reply> =>
  context.services.store.update(user, async (tx) => {
    const { say, services } = context;
    const changed = setRemoved(await openStanding(tx, services, server, user), isRemoved);
    if (changed)
      await Promise.all(services.features.map((each) => each.afterRemoval?.(tx, services, server)));
    const name = nameOf(say, context.mentioned(user));
    if (isRemoved) return privately(say(changed ? 'removal.done' : 'removal.already', { name }));
    return privately(say(changed ? 'removal.undone' : 'removal.never', { name }));
  });
