// Standings and their lists, as release 0fc640e stored them.
import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { mondayOf } from '../../src/base/calendar.ts';
import { FULL_GRADE } from '../../src/games/coach.ts';
import { GUILD_ID } from '../../src/playground/stand-in/world.ts';
import type { Kind } from '../../src/store/codec.ts';
import type { Listing } from '../../src/store/lists.ts';
import type { Transaction } from '../../src/store/transaction.ts';
import type { Sql } from '../harness/sql.ts';
import {
  calendar,
  forEachPlayer,
  MOST_GAMES_CREDITED,
  RANKED_GAME,
  SERVERS,
  withStore,
} from '../interactions/stores.ts';
import { userNumbered } from '../players/seat.ts';

/** By letters alone, as a database's collation may ignore punctuation. */
export const OLD_LISTINGS = "tavern_lists WHERE list > 'rank' AND list < 'ranl'";

function put(
  tx: Transaction,
  [name, ...ids]: [name: string, ...ids: string[]],
  value: unknown,
  listings: Listing[],
): Promise<void> {
  const kind: Kind<unknown> = { name, version: 2, schema: z.unknown(), listings: () => listings };
  return tx.open(kind, ...ids).then((handle) => handle.set(value));
}

function putStanding(tx: Transaction, at: number): Promise<void> {
  const { id: user } = userNumbered(at);
  // The asker's server sorts last, so that its boards do not happen to be ready first.
  const server = String(BigInt(GUILD_ID) - BigInt(at % SERVERS));
  const { day } = calendar.today();
  const games = 1 + randomInt(MOST_GAMES_CREDITED);
  const sum = randomInt(games * FULL_GRADE + 1);
  const averages = Object.entries({ today: day, week: mondayOf(day), all: '' }).map(
    ([period, since]) => ({ board: RANKED_GAME, period, since, sum, games }),
  );
  return put(tx, ['standing', server, user], { user, server, averages }, [
    { list: `about:standing:${user}`, score: 0 },
    ...averages.map(({ board, period, since }) => ({
      list: `rank:${server}:${board}:${period}:${since}`,
      score: Math.round((sum * 10) / games),
    })),
  ]);
}

export async function fillOldStore(url: string, sql: Sql, players: number): Promise<void> {
  await withStore(url, (store) => forEachPlayer(store, players, putStanding));
  await sql(
    `INSERT INTO tavern_counts SELECT list, score, COUNT(*) FROM ${OLD_LISTINGS} GROUP BY list, score`,
  );
}
