import { Player } from '../players/player.ts';
import { openStanding } from '../players/standings.ts';
import { type Transaction, unlessUnreadable } from '../store/transaction.ts';
import type { Context } from './context.ts';

/** Decides on the asker's own records. What `decide` changes is saved before its reply is sent. */
export async function asPlayer<Result>(
  { services, user, name, server, news, say, locale }: Context,
  decide: (player: Player, tx: Transaction) => Promise<Result> | Result,
): Promise<Result> {
  const { result, told } = await services.store.update(user, async (tx) => {
    const [player, standing] = await Promise.all([
      Player.open(tx, user),
      server === undefined ? undefined : unlessUnreadable(openStanding(tx, services, server, user)),
    ]);
    const before = player.games.record;
    const result = await decide(player, tx);
    // A server learns a name when its owner first plays there, and keeps up with it afterwards.
    const isKnown = standing?.handle.value !== undefined || player.games.record !== before;
    if (isKnown && standing?.handle.value?.name !== name) standing?.change({ name });
    player.games.noteLocale(locale);
    const features = news ? services.features : [];
    return {
      result,
      told: await Promise.all(features.map((each) => each.news?.(tx, player, say) ?? [])),
    };
  });
  news?.push(...told.flat());
  return result;
}
