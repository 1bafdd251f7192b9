import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Message } from '../../src/playground/stand-in/types.ts';
import { nextMessage } from './next-message.ts';
import { controlsOf, type NewPlayer } from './seat.ts';

/** Flood listens to its buttons only once it has heard that its board was posted. */
const LISTENING_AFTER_MS = 250;

export const floodPlayer: NewPlayer = async (seat) => {
  const { discord } = seat.arena;

  /** Flood defers every interaction, and draws the board with a second request. */
  async function boardAfter(act: () => Promise<unknown>): Promise<Message> {
    const isOwnBoard = ({ origin, components }: Message): boolean =>
      origin.user.id === seat.user.id && components.length > 0;
    const [drawn] = await Promise.all([nextMessage(discord, isOwnBoard), act()]);
    return drawn;
  }

  async function newGame(): Promise<Message> {
    const opened = await boardAfter(() => seat.command('flood'));
    await sleep(LISTENING_AFTER_MS);
    return opened;
  }

  let board = await newGame();
  return async () => {
    // Choosing the corner's own colour would not be a move.
    const [corner] = board.embeds?.[0]?.description ?? '';
    const colours = controlsOf(board).buttons.filter(
      ({ emoji, disabled }) => !disabled && emoji?.name !== corner,
    );
    const colour = colours[randomInt(colours.length || 1)];
    board = await (colour
      ? boardAfter(() => discord.click(seat.user, board, colour.custom_id))
      : newGame());
    // Flood is measured by the click, so a round need not wait for its games to end.
    return { isMidGame: false };
  };
};
