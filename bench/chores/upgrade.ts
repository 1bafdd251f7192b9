// The first start on a store that release 0fc640e wrote, while somebody watches a board.
import { join } from 'node:path';
import { openArena, scratchFolder } from '../harness/arena.ts';
import { FAR_DATABASE_MS, tavernOn } from '../harness/contenders.ts';
import { figure } from '../harness/figures.ts';
import type { Options } from '../harness/options.ts';
import { openSql, scratchSchema, secondsUntilGone } from '../harness/sql.ts';
import { type Attempt, having, offer, outcomeOf } from '../harness/traffic.ts';
import { RANKED_GAME } from '../interactions/stores.ts';
import { Seat, textOf, userNumbered } from '../players/seat.ts';
import { fillOldStore, OLD_LISTINGS } from './old-store.ts';

const ASKS_PER_SECOND = 5;
const BOARD = ['leaderboard', { game: RANKED_GAME, period: 'all' }] as const;

const rankedRows = (board: string): string | undefined => board.match(/^\*\*#\d.*/gm)?.join('\n');

export const UPGRADE_HEADINGS = [
  's to relisting',
  'boards asked for',
  'failed',
  'without rows',
  'false',
];

/** On SQLite, unless it is given a PostgreSQL database. */
export async function upgrade(
  players: number,
  { patience }: Options,
  postgres?: string,
): Promise<string[]> {
  await using stack = new AsyncDisposableStack();
  const url = postgres
    ? (await scratchSchema(stack, postgres)).url
    : `sqlite://${join(await scratchFolder(stack), 'tavern.sqlite')}`;
  const sql = await openSql(stack, url);
  await fillOldStore(url, sql, players);
  const arena = await openArena(stack, tavernOn(url, postgres ? FAR_DATABASE_MS : 0));

  const asker = userNumbered(players);
  const boards: string[] = [];
  const ask: Attempt = async ({ discord }) =>
    outcomeOf(await discord.command(asker, ...BOARD), (shown) => boards.push(textOf(shown)) > 0);
  let isWaiting = true;
  const [seconds, asks] = await Promise.all([
    secondsUntilGone(sql, OLD_LISTINGS, patience).finally(() => {
      isWaiting = false;
    }),
    offer(arena, [ask], ASKS_PER_SECOND, () => !isWaiting),
  ]);

  // Until the relisting is done there is no final board, and only an empty one is known to be false.
  const isRelisted = Number.isFinite(seconds);
  const final = isRelisted && rankedRows(textOf(await new Seat(arena, asker).command(...BOARD)));
  if (final === undefined) throw new Error('The final board ranks nobody');
  const isFalse = (board: string): boolean =>
    board.includes('Nobody') || (final !== false && (rankedRows(board) ?? final) !== final);
  return [
    figure(seconds, 1),
    figure(asks.length),
    figure(asks.length - having(asks, 'answered').length),
    figure(boards.filter((board) => !rankedRows(board)).length),
    `${isRelisted ? '' : '≥'}${boards.filter(isFalse).length}`,
  ];
}
