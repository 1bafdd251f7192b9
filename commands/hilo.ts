import { ApplicationCommandOptionType } from 'discord-api-types/v10';
import { challengePlayer } from '../src/chat/challenges.ts';
import type { Command } from '../src/chat/context.ts';
import { LONGEST_TYPED_MOVE } from '../src/chat/moves.ts';
import { OPPONENT_OPTION } from '../src/chat/options.ts';
import { whisper } from '../src/chat/reply.ts';
import { openSolo, typeMove } from '../src/chat/solo.ts';
import { hilo as game } from '../src/games/hilo/index.ts';

export const hilo: Command = {
  definition: {
    name: 'hilo',
    description: 'Find the hidden number from 1 to 100',
    options: [
      {
        // Text, not an integer, so that 'quit' works here as it does in the modal.
        type: ApplicationCommandOptionType.String,
        name: 'guess',
        description: "A number from 1 to 100, or 'quit'",
        max_length: LONGEST_TYPED_MOVE,
      },
      OPPONENT_OPTION,
    ],
  },
  help: 'Find a number from 1 to 100. Each miss tells you high or low. Tap a number, or type one with `/hilo guess:50`.',
  run(context, { guess, opponent }) {
    if (guess !== undefined && opponent)
      return whisper('Pick either `guess` or `opponent`, not both.');
    if (opponent) return challengePlayer(context, 'hilo', undefined, opponent);
    return guess === undefined ? openSolo(context, 'hilo') : typeMove(context, game, guess);
  },
};
