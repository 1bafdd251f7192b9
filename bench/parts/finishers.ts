// A whole server completes the daily within a minute, and today's card must keep up.
import { setTimeout as sleep } from 'node:timers/promises';
import { DRAW_EVERY_MS } from '../../src/modes/daily/today-live.ts';
import type { Message, User } from '../../src/playground/stand-in/types.ts';
import { type Arena, openArena } from '../harness/arena.ts';
import { tavern } from '../harness/contenders.ts';
import { figure, printTable } from '../harness/figures.ts';
import type { Options } from '../harness/options.ts';
import { buttonsFor, press } from '../interactions/boards.ts';
import { newUsers, Seat, textOf } from '../players/seat.ts';

const FINISHERS_A_MINUTE = 500;
const READIED_AT_ONCE = 25;

/** Ends each event early but for the last tap, and gives the way to make that tap and time it. */
async function beforeLastMove(arena: Arena, user: User): Promise<() => Promise<number>> {
  const seat = new Seat(arena, user);
  let shown = await seat.command('daily');
  for (let left = buttonsFor(shown, 'daily-play').length; left > 0; left--) {
    shown = await press(seat, await press(seat, shown, 'daily-play'), 'ask-quit');
    if (left > 1) shown = await press(seat, shown, 'quit');
  }
  return async () => {
    const began = performance.now();
    const board = await press(seat, shown, 'quit');
    if (buttonsFor(board, 'review').length === 0) throw seat.failure(`answered: ${textOf(board)}`);
    return performance.now() - began;
  };
}

export async function finishers({ players }: Options): Promise<void> {
  await using stack = new AsyncDisposableStack();
  const arena = await openArena(stack, tavern);
  const [users, lastMoves] = [newUsers(10 * players), [] as (() => Promise<number>)[]];
  while (users.length > 0) {
    const some = users.splice(0, READIED_AT_ONCE);
    lastMoves.push(...(await Promise.all(some.map((user) => beforeLastMove(arena, user)))));
  }

  const drawings: Message[] = [];
  arena.discord.on('message', (message) => message.visibleTo || drawings.push(message));
  const times = await Promise.all(
    lastMoves.map((move, at) => sleep((at * 60_000) / FINISHERS_A_MINUTE).then(move)),
  );
  await sleep(2 * DRAW_EVERY_MS);
  const last = drawings.map(textOf).at(-1) ?? '';
  printTable(
    `Today's card, at ${FINISHERS_A_MINUTE} finishers a minute`,
    ['finishers', 'counted on the card', 'cards', 'requests', 'lines', 'slowest last move ms'],
    [
      [
        times.length,
        Number(/(\d+) players have/.exec(last)?.[1]),
        new Set(drawings.map(({ id }) => id)).size,
        drawings.length,
        last.split('\n').length,
        Math.max(...times),
      ].map((each) => figure(each)),
    ],
  );
}
