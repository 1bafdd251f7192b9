// Clearing a deleted player's id out of an unencrypted SQLite file, while others play.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { User } from '../../src/playground/stand-in/types.ts';
import { openArena, scratchFolder } from '../harness/arena.ts';
import { tavernOn } from '../harness/contenders.ts';
import { figure, megabytes } from '../harness/figures.ts';
import type { Options } from '../harness/options.ts';
import { hasAny, openSql, secondsUntil, secondsUntilGone } from '../harness/sql.ts';
import { after, having, offer, usersFor } from '../harness/traffic.ts';
import { buttonsFor } from '../interactions/boards.ts';
import { fillStore, playHistories, SERVERS } from '../interactions/stores.ts';
import { dealIn } from '../players/hasty.ts';
import { Seat, userNumbered } from '../players/seat.ts';

export const MOVES_PER_SECOND = 20;
const SCRUB_KEY = "key = 'scrub:file'";
const SCRUB = `tavern_keyv WHERE ${SCRUB_KEY}`;

async function deleteData(seat: Seat): Promise<void> {
  const { user, arena } = seat;
  const stats = await seat.command('stats');
  const [button] = buttonsFor(stats, 'data-ask');
  const asked = button && (await arena.discord.click(user, stats, button.custom_id));
  if (!asked?.modal) throw seat.failure('did not ask to confirm a deletion');
  seat.shown(await arena.discord.submit(user, asked.modal, { confirm: 'delete' }));
}

const withWal = (file: string): string[] => [file, `${file}-wal`].filter(existsSync);

const sizeOf = (file: string): string =>
  megabytes(withWal(file).reduce((sum, path) => sum + statSync(path).size, 0));

/** In another process, as closing a file gives up every lock that its process holds on it. */
async function holds(file: string, id: string): Promise<string> {
  const [status] = await once(execFile('grep', ['-qF', id, ...withWal(file)]), 'close');
  if (status > 1) throw new Error(`grep could not read ${file}`);
  return status === 0 ? 'yes' : 'no';
}

/** Few ids have the stray copies that outlast a deletion, and those that occur most are likeliest to. */
async function mostCopied(file: string, players: number): Promise<User> {
  const copies = new Map<string, number>();
  const { stdout } = spawn('grep', ['-aoE', '30{9}[0-9]{8}', file], {
    env: { PATH: process.env.PATH, LC_ALL: 'C' },
  });
  for await (const id of createInterface(stdout)) copies.set(id, (copies.get(id) ?? 0) + 1);
  const copiesOf = ({ id }: User): number => copies.get(id) ?? 0;
  // The first server's players are on more boards, which would pass for stray copies.
  return Array.from({ length: players }, (_, at) => userNumbered(at))
    .filter((_, at) => at % SERVERS > 0)
    .reduce((most, user) => (copiesOf(user) > copiesOf(most) ? user : most));
}

export const SCRUB_HEADINGS = [
  'seconds',
  'moves',
  'refused',
  'failed otherwise',
  'slowest ms',
  'MB before',
  'after',
  'id before deletion',
  'after',
  'at the end',
];

export async function scrub(players: number, { seconds, patience }: Options): Promise<string[]> {
  await using stack = new AsyncDisposableStack();
  const folder = await scratchFolder(stack);
  const file = join(folder, 'tavern.sqlite');
  const url = `sqlite://${file}`;
  await fillStore(
    url,
    await playHistories(`sqlite://${join(folder, 'histories')}`, 1),
    players,
    [],
  );
  const sql = await openSql(stack, url);
  const leaver = await mostCopied(file, players);
  const atFirst = await holds(file, leaver.id);

  await using dayBefore = new AsyncDisposableStack();
  const earlier = await openArena(dayBefore, tavernOn(url));
  const movers = await dealIn(earlier, usersFor(MOVES_PER_SECOND));
  const seat = new Seat(earlier, leaver);
  await deleteData(seat);
  if (Number.isNaN(await secondsUntil(() => hasAny(sql, SCRUB), patience)))
    throw seat.failure('scheduled no scrub');
  await dayBefore.disposeAsync();
  await sql(
    `UPDATE tavern_keyv SET value = json_set(value, '$.value.data.due', 0) WHERE ${SCRUB_KEY}`,
  );
  const [sizeBefore, onceDeleted] = [sizeOf(file), await holds(file, leaver.id)];

  const arena = await openArena(stack, tavernOn(url));
  const isLongEnough = after(seconds);
  let isWaiting = true;
  const [took, moves] = await Promise.all([
    secondsUntilGone(sql, SCRUB, patience).finally(() => {
      isWaiting = false;
    }),
    offer(arena, movers, MOVES_PER_SECOND, () => !isWaiting && isLongEnough()),
  ]);
  const refused = having(moves, 'refused').length;
  return [
    figure(took, 1),
    figure(moves.length),
    figure(refused),
    figure(moves.length - refused - having(moves, 'answered').length),
    figure(Math.max(...moves.map(({ ms }) => ms))),
    sizeBefore,
    sizeOf(file),
    atFirst,
    onceDeleted,
    await holds(file, leaver.id),
  ];
}
