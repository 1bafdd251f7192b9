import { bestOf } from '../../src/games/coach.ts';
import { heldBy, isHeld } from '../../src/games/yahtzee/rules.ts';
import { OpenGames } from '../../src/players/open-games.ts';
import { resume } from '../../src/players/session.ts';
import { boxesOf, buttonsOf, labelsOf } from './messages.ts';

/** Opens the daily's first, second or third event. */
export async function openEvent(player, index) {
  const card = await player.command('daily');
  return player.send(card, buttonsOf(card)[index].custom_id);
}

export async function endEveryEventEarly(player) {
  for (const index of [0, 1, 2]) await player.endEarly(await openEvent(player, index));
}

/** Makes the coach's move, by clicks, until the player's latest game is over. */
export async function playPerfectly({ bot }, player, opened) {
  let board = opened;
  while (!labelsOf(board).includes('Review')) {
    const saved = await bot.store.update('test', (tx) => OpenGames.open(tx, player.user.id));
    const { game, state } = resume(saved.sessions.at(-1));
    const { move } = bestOf(game.rules, game.coach.appraise(state));
    const held = heldBy(move);
    if (game.command === 'hilo') board = await player.type(board, move);
    else if (game.command === 'ogre')
      board = await player.send(
        board,
        buttonsOf(board).find(({ custom_id }) => custom_id.endsWith(`:${move}`)).custom_id,
      );
    else if (held === undefined)
      board = await player.score(
        board,
        boxesOf(board).find(({ box }) => box === move),
      );
    else if (held === 0) board = await player.press(board, 'Roll all');
    else board = await player.keep(board, ...[0, 1, 2, 3, 4].filter((die) => isHeld(held, die)));
  }
  return board;
}
