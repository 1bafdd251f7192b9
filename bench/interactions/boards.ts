// Plays any of Tavern's boards by what it shows.
import { DICE } from '../../src/games/yahtzee/dice.ts';
import type { Message } from '../../src/playground/stand-in/types.ts';
import { parseCustomId } from '../../src/ui/custom-id.ts';
import { type Choice, chooseInDice } from '../players/dice.ts';
import { tavernBoard } from '../players/dice-boards.ts';
import { type Button, controlsOf, type Seat, textOf } from '../players/seat.ts';
import type { Time } from './stopwatch.ts';

const MOST_CLICKS_IN_A_GAME = 500;

export const buttonsFor = (message: Message, action: string): Button[] =>
  controlsOf(message).buttons.filter(
    ({ custom_id, disabled }) => !disabled && parseCustomId(custom_id)?.action === action,
  );

export function press(seat: Seat, message: Message, action: string): Promise<Message> {
  const [button] = buttonsFor(message, action);
  if (!button) throw seat.failure(`offered no ${action}: ${textOf(message)}`);
  return seat.click(message, button.custom_id);
}

/** An apology is quick, and must not pass for the real answer. */
export async function saying(
  seat: Seat,
  expected: RegExp,
  answer: Promise<Message>,
): Promise<Message> {
  const message = await answer;
  if (!expected.test(textOf(message))) throw seat.failure(`answered: ${textOf(message)}`);
  return message;
}

const isFinished = (board: Message): boolean => buttonsFor(board, 'review').length > 0;

/** The middle button halves HiLo's range, and is as good as any against the ogre. */
function choose(board: Message): Choice | undefined {
  if (tavernBoard.dice(board).length === DICE) return chooseInDice(tavernBoard, board);
  const moves = buttonsFor(board, 'move');
  const middle = moves[Math.floor(moves.length / 2)];
  return middle && [middle.custom_id];
}

export async function finish(
  seat: Seat,
  opened: Message,
  time: Time,
  name: string,
): Promise<Message> {
  let board = opened;
  for (let clicks = 0; !isFinished(board); clicks++) {
    const choice = clicks < MOST_CLICKS_IN_A_GAME && choose(board);
    if (!choice) throw seat.failure(`did not let the game end: ${textOf(board)}`);
    board = await time(
      (answer) => `${name}: ${isFinished(answer) ? 'last move' : 'move'}`,
      () => seat.click(board, ...choice),
    );
  }
  return board;
}
