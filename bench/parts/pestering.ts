import { join } from 'node:path';
import type { Message, User } from '../../src/playground/stand-in/types.ts';
import { type Arena, openArena, scratchFolder } from '../harness/arena.ts';
import { tavern, tavernOn } from '../harness/contenders.ts';
import { figure, megabytes, printTable } from '../harness/figures.ts';
import type { Options } from '../harness/options.ts';
import { countOf, openSql, secondsUntil } from '../harness/sql.ts';
import { type Attempt, after, having, offer, outcomeOf, usersFor } from '../harness/traffic.ts';
import { buttonsFor, press } from '../interactions/boards.ts';
import { playedTable } from '../interactions/table.ts';
import { Seat, userNumbered } from '../players/seat.ts';

/** The default of CLICKS_PER_SECOND. */
const PRESSES_PER_SECOND = 20;
const LONGEST_PRESSING_SECONDS = 3;
/** A bot that uses less CPU than this between two readings has nothing left to do. */
const IDLE_CPU_MS = 10;
const GUESTS = 5;

/** Gives how often there was something to undo, as a limit may refuse the rest. */
async function doAndUndo(
  seat: Seat,
  loops: number,
  act: () => Promise<Message>,
  undo: string,
): Promise<number> {
  let undone = 0;
  for (let loop = 0; loop < loops; loop++) {
    const card = await act();
    if (buttonsFor(card, undo).length === 0) continue;
    await press(seat, card, undo);
    undone++;
  }
  if (undone === 0) throw seat.failure(`never offered ${undo}`);
  return undone;
}

async function keepExporting(arena: Arena, user: User, options: Options): Promise<string[]> {
  const { discord, bot } = arena;
  const seat = new Seat(arena, user);
  const stats = await seat.command('stats');
  const [button] = buttonsFor(stats, 'data-export');
  if (!button) throw seat.failure('offered no export');
  const pressIt: Attempt = async () =>
    outcomeOf(await discord.click(user, stats, button.custom_id), () => true);

  const before = await bot.usage();
  const start = performance.now();
  const arrivals: number[] = [];
  discord.on('message', ({ files }) => files?.length && arrivals.push(performance.now() - start));
  const isOver = after(Math.min(LONGEST_PRESSING_SECONDS, options.rounds * options.seconds));
  let [latest, mostRss] = [before, before.rss];
  async function isIdle(): Promise<boolean> {
    const { cpuMs } = latest;
    const wasOver = isOver();
    latest = await bot.usage();
    mostRss = Math.max(mostRss, latest.rss);
    return wasOver && latest.cpuMs - cpuMs < IDLE_CPU_MS;
  }
  const hands = Array.from({ length: usersFor(PRESSES_PER_SECOND) }, () => pressIt);
  const [presses, busySeconds] = await Promise.all([
    offer(arena, hands, PRESSES_PER_SECOND, isOver),
    secondsUntil(isIdle, options.patience),
  ]);
  return [
    figure(presses.length),
    figure(presses.length - having(presses, 'answered').length),
    figure(arrivals.length),
    figure(Math.min(...arrivals)),
    figure(busySeconds, 1),
    figure((latest.cpuMs - before.cpuMs) / 1000, 2),
    megabytes(before.rss),
    megabytes(mostRss),
  ];
}

async function invitations(loops: number, options: Options): Promise<string[]> {
  await using stack = new AsyncDisposableStack();
  const url = `sqlite://${join(await scratchFolder(stack), 'tavern.sqlite')}`;
  const arena = await openArena(stack, tavernOn(url));
  const [host, guest] = [new Seat(arena, userNumbered(0)), userNumbered(1)];
  const invite = (): Promise<Message> => host.command('hilo', { opponent: guest });
  const made = await doAndUndo(host, loops, invite, 'challenge-cancel');
  const naming = `tavern_keyv WHERE key || value LIKE '%${guest.id}%'`;
  const records = await countOf(await openSql(stack, url), naming);
  return [figure(made), figure(records), ...(await keepExporting(arena, guest, options))];
}

async function rematches(loops: number, options: Options): Promise<string[]> {
  await using stack = new AsyncDisposableStack();
  const arena = await openArena(stack, tavern);
  const host = new Seat(arena, userNumbered(0));
  const guests = Array.from({ length: GUESTS }, (_, at) => new Seat(arena, userNumbered(1 + at)));
  const ended = await playedTable(host, guests);
  const notified: string[] = [];
  // Discord notifies nobody of an edit.
  arena.discord.on(
    'message',
    ({ edited, pinged, content }) =>
      !edited && content.includes('rematch') && notified.push(...pinged),
  );
  const made = await doAndUndo(
    host,
    loops,
    () => press(host, ended, 'table-rematch'),
    'table-leave',
  );
  // A notification follows the response that it belongs to.
  await secondsUntil(async () => notified.length > 0, options.patience);
  const each = guests.map(({ user }) => notified.filter((id) => id === user.id).length);
  return [made, notified.length, Math.max(...each)].map((value) => figure(value));
}

export async function pestering(options: Options): Promise<void> {
  const invited = [];
  const rematched = [];
  for (const loops of [options.loops, 10 * options.loops]) {
    invited.push([`${loops}`, ...(await invitations(loops, options))]);
    rematched.push([`${loops}`, ...(await rematches(loops, options))]);
  }
  printTable(
    'Inviting one guest and cancelling, after which the guest keeps pressing Export',
    [
      'loops',
      'made',
      'records of guest',
      'presses',
      'failed',
      'files',
      'ms to first',
      's busy',
      'CPU s',
      'RSS MB before',
      'most',
    ],
    invited,
  );
  printTable(
    `Rematch and Leave, at a table with ${GUESTS} others`,
    ['loops', 'made', 'notifications', 'most for one person'],
    rematched,
  );
}
