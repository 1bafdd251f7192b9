// Many people do one costly thing at the same moment, while others go on playing.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer, User } from '../../src/playground/stand-in/types.ts';
import type { Arena } from '../harness/arena.ts';
import { openArena } from '../harness/arena.ts';
import { tavern } from '../harness/contenders.ts';
import { figure, printTable } from '../harness/figures.ts';
import type { Options } from '../harness/options.ts';
import { after, having, offer, outcomeOf, usersFor } from '../harness/traffic.ts';
import { buttonsFor } from '../interactions/boards.ts';
import { tavernBoard } from '../players/dice-boards.ts';
import { dealIn } from '../players/hasty.ts';
import { controlsOf, newUsers, Seat } from '../players/seat.ts';

const MOVES_PER_SECOND = 100;
const FINISHED_AT_ONCE = 25;

/** Plays a game to its end, and gives the way to open its review. */
async function withFinishedGame(arena: Arena, user: User): Promise<() => Promise<Answer>> {
  const seat = new Seat(arena, user);
  let board = await seat.command(...tavernBoard.command);
  for (;;) {
    const [review] = buttonsFor(board, 'review');
    if (review) return () => arena.discord.click(user, board, review.custom_id);
    const box = controlsOf(board).menus.at(-1);
    const [move] = buttonsFor(board, 'move');
    board = await (box
      ? seat.click(
          board,
          box.custom_id,
          box.options.slice(0, 1).map(({ value }) => value),
        )
      : seat.click(board, move?.custom_id ?? ''));
  }
}

async function reviews(size: number, { seconds }: Options): Promise<string[]> {
  await using stack = new AsyncDisposableStack();
  const arena = await openArena(stack, tavern);
  const [users, reviewers] = [newUsers(size), [] as (() => Promise<Answer>)[]];
  while (users.length > 0)
    reviewers.push(
      ...(await Promise.all(
        users.splice(0, FINISHED_AT_ONCE).map((user) => withFinishedGame(arena, user)),
      )),
    );
  const players = await dealIn(arena, usersFor(MOVES_PER_SECOND));

  const [moves, answers] = await Promise.all([
    offer(arena, players, MOVES_PER_SECOND, after(2 * seconds)),
    sleep(seconds * 250).then(() => Promise.all(reviewers.map((open) => open()))),
  ]);
  const shown = answers.filter((each) => outcomeOf(each, () => true) === 'answered');
  const pictured = shown.filter(({ message }) =>
    JSON.stringify(message?.components).includes('"media"'),
  );
  const failed = moves.length - having(moves, 'answered').length;
  return [
    size,
    shown.length,
    pictured.length,
    moves.length,
    failed,
    Math.max(...moves.map(({ ms }) => ms)),
  ].map((each) => figure(each));
}

export async function rush(options: Options): Promise<void> {
  const rows = [];
  for (const size of [3 * options.players, 10 * options.players])
    rows.push(await reviews(size, options));
  printTable(
    `Reviews opened at once, while others make ${MOVES_PER_SECOND} moves a second`,
    ['reviews', 'answered', 'with a picture', 'moves', 'moves refused', 'slowest move ms'],
    rows,
  );
}
