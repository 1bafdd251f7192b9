import type { Message } from '../../src/playground/stand-in/types.ts';
import type { Seat } from '../players/seat.ts';
import { buttonsFor, press, saying } from './boards.ts';
import type { Time } from './stopwatch.ts';

/** Opens a review's first two mistakes, if it has that many. */
export async function readMistakes(seat: Seat, time: Time, review: Message): Promise<void> {
  if (buttonsFor(review, 'mistakes').length === 0) return;
  const first = await time('review: first mistake', () =>
    saying(seat, /Mistake 1 of/, press(seat, review, 'mistakes')),
  );
  if (buttonsFor(first, 'mistake').length === 0) return;
  await time('review: next mistake', () =>
    saying(seat, /Mistake 2 of/, press(seat, first, 'mistake')),
  );
}

export async function practise(seat: Seat, time: Time): Promise<void> {
  const ask = (name: string, act: () => Promise<Message>): Promise<Message> =>
    time(name, () => saying(seat, /What is the best move/, act()));

  // Only the first has finished games to go through for mistakes.
  await ask('/practice: first', () => seat.command('practice'));
  const question = await ask('/practice: again', () => seat.command('practice'));
  const marked = await time('practice: answer', () =>
    saying(seat, /[✅❌]/u, press(seat, question, 'practice-move')),
  );
  await ask('practice: next', () => press(seat, marked, 'practice-next'));
}
