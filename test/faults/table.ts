// Random players at one dice table, where everyone clicks whether it is their turn or not.
import { expect } from 'vitest';
import { buttonOf, buttonsOf, labelsOf, selectOf, textOf } from '../support/messages.ts';
import { randomMove } from './boards.ts';
import { GAMES } from './model.ts';

export const TABLE_FEATURES = ['table', 'out of turn'];

const revisionOf = (board) => Number(buttonOf(board, /^(Leave|Review)$/).custom_id.split(':')[3]);

/** A command whose answer was lost may have opened one too, and `/games` then finds it. */
async function openLobby(host) {
  const lobby = await host.commandOnce('table', { rules: 'ten' });
  if (lobby) return lobby;
  const list = await host.command('games');
  const open = buttonsOf(list).find(({ custom_id }) => custom_id.includes('table-open'));
  return open ? host.send(list, open.custom_id) : openLobby(host);
}

async function takeTurn(players, board) {
  const up = players.find(({ user }) => textOf(board).includes(`${user.name} is up`));
  const others = players.filter((player) => player !== up && player.luck.oneIn(4));
  const [next] = await Promise.all(
    [up, ...others].map((player) => player.send(board, ...randomMove(player, board))),
  );
  for (const other of others) other.count('out of turn');
  expect(revisionOf(next), 'the table after one move').toBe(revisionOf(board) + 1);
  return next;
}

export async function playTable([host, guest]) {
  const lobby = await openLobby(host);
  const joined = await guest.press(lobby, 'Join');
  await host.send(joined, selectOf(joined).custom_id, ['medium']);
  let board = await host.press(joined, 'Start');
  while (!labelsOf(board).includes('Review')) board = await takeTurn([host, guest], board);

  const totalOf = ({ user }) =>
    Number(new RegExp(`${user.name} · \\*\\*(\\d+)`).exec(textOf(board))[1]);
  for (const [player, rival] of [
    [host, guest],
    [guest, host],
  ]) {
    player.model.countUnranked(
      GAMES.find(({ id }) => id === 'dice-ten'),
      `TOTAL = ${totalOf(player)}`,
    );
    player.model.countMeeting(rival.user, totalOf(rival) - totalOf(player));
  }
  host.count('table');
}
