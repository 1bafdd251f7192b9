// All that the benchmark knows of challenges.
import type { Message } from '../../src/playground/stand-in/types.ts';
import { nextMessage } from '../players/next-message.ts';
import { type Seat, textOf } from '../players/seat.ts';
import { finish, press, saying } from './boards.ts';
import { type Time, untimed } from './stopwatch.ts';

export { MOST_PLAYERS as MOST_CHALLENGERS } from '../../src/modes/challenge/record.ts';

async function sitDown(seat: Seat, card: Message): Promise<Message> {
  const isOwnBoard = ({ visibleTo }: Message): boolean => visibleTo === seat.user.id;
  const [board] = await Promise.all([
    nextMessage(seat.arena.discord, isOwnBoard),
    press(seat, card, 'challenge-play'),
  ]);
  return board;
}

/** On classic dice, whose long games are the most work to close. */
export async function challenge(seat: Seat, time: Time, rivals: readonly Seat[]): Promise<void> {
  const options = { rules: 'classic', opponent: (rivals[0] ?? seat).user };
  const card = await time('challenge: make', () =>
    saying(seat, /challenges/, seat.command('yahtzee', options)),
  );
  const board = await time('challenge: sit down', () => sitDown(seat, card));
  await Promise.all(
    rivals.map(async (rival) => finish(rival, await sitDown(rival, card), untimed, 'rival')),
  );
  await Promise.all([
    nextMessage(seat.arena.discord, (message) => textOf(message).includes('challenge over')),
    finish(seat, board, time, `challenge of ${rivals.length + 1}`),
  ]);
}
