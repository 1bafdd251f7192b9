import { expect } from 'vitest';
import { roundedCost } from '../../../src/games/coach.ts';
import { analysisOf, gradeOf } from '../../../src/play/session.ts';
import { Player } from '../../../src/players/player.ts';
import { parseCustomId } from '../../../src/ui/custom-id.ts';
import { componentsOf, textOf } from '../../support/messages.ts';
import { oneIn } from './choices.ts';
import { movesOn, totalOn } from './dice.ts';

const offers = (message, action) =>
  componentsOf(message).some(({ custom_id }) => custom_id?.startsWith(`${action}:`));

export const isOpen = (message) => offers(message, 'move');
const isBoard = (message) => isOpen(message) || offers(message, 'review');

/** Plays to the end, at times with two moves at once, and checks each against what was stored. */
export async function playOut(cluster, user, opened, beforeLastMove?) {
  const { discord, seen, insist, read } = cluster;
  const [, sessionId] = parseCustomId(movesOn(opened)[0].id).args;
  const turns = [];
  let board = opened;
  while (isOpen(board)) {
    const racing = movesOn(board).slice(0, oneIn(4) ? 2 : 1);
    if (racing.some(({ isLast }) => isLast)) await beforeLastMove?.();
    seen.clicks += racing.length;
    const answers = await Promise.all(
      racing.map(({ id, values }) => insist(() => discord.click(user, board, id, values), isBoard)),
    );
    const answered = racing.filter(({ shows }, at) => {
      const text = textOf(answers[at]);
      return text.includes(shows) && !text.includes('changed nothing');
    });
    turns.push({ racing, answered });
    seen.answeredMoves += answered.length;
    [board] = answers;
  }

  const play = await read(async (tx) => (await Player.open(tx, user.id)).find(sessionId));
  const { moves, mode } = play.session;
  expect(moves).toHaveLength(turns.length);
  for (const [at, { racing, answered }] of turns.entries()) {
    expect(racing.map(({ stored }) => stored)).toContain(moves[at]);
    for (const { stored } of answered) expect(moves[at]).toBe(stored);
  }
  expect(totalOn(board)).toBe(play.state.total);
  seen[mode]++;
  return {
    user,
    mode,
    total: totalOn(board),
    grade: gradeOf(play),
    cost: roundedCost(play.game.coach, analysisOf(play).cost),
  };
}
