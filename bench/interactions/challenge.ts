// All that the benchmark knows of challenges.
import type { Message } from '../../src/playground/stand-in/types.ts';
import type { Seat } from '../players/seat.ts';
import { finish, press, saying } from './boards.ts';
import { type Time, untimed } from './stopwatch.ts';

export { MOST_PLAYERS as MOST_CHALLENGERS } from '../../src/modes/challenge/record.ts';

const sitDown = (seat: Seat, card: Message): Promise<Message> =>
  press(seat, card, 'challenge-play');

/** On classic dice, whose long games are the most work to close. */
export async function challenge(seat: Seat, time: Time, rivals: readonly Seat[]): Promise<void> {
  const card = await time('challenge: make', () =>
    saying(seat, /challenged/, seat.command('challenge', { game: 'dice-classic' })),
  );
  const board = await time('challenge: sit down', () => sitDown(seat, card));
  await Promise.all(
    rivals.map(async (rival) => finish(rival, await sitDown(rival, card), untimed, 'rival')),
  );
  await finish(seat, board, time, 'challenge');
  await time(`challenge of ${rivals.length + 1}: close`, () =>
    saying(seat, /challenge over/, press(seat, card, 'challenge-close')),
  );
}
