import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/context.ts';
import { challengePlayer } from '../src/modes/challenge/issuing.ts';
import { openSolo, typeMove } from '../src/modes/solo/clicks.ts';
import { LONGEST_TYPED_MOVE } from '../src/play/moves.ts';
import { OPPONENT_OPTION } from '../src/ui/options.ts';
import { whisper } from '../src/ui/reply.ts';

export const hilo: Command = {
  data: new SlashCommandBuilder()
    .setName('hilo')
    .setDescription('Find the hidden number from 1 to 100')
    // Text, not an integer, so that 'quit' works here as it does in the modal.
    .addStringOption((option) =>
      option
        .setName('guess')
        .setDescription("A number from 1 to 100, or 'quit'")
        .setMaxLength(LONGEST_TYPED_MOVE),
    )
    .addUserOption(OPPONENT_OPTION),
  help: 'Find a number from 1 to 100. Each miss tells you high or low.',
  run(context, { guess, opponent }) {
    if (guess !== undefined && opponent)
      return whisper('Pick either `guess` or `opponent`, not both.');
    if (opponent) return challengePlayer(context, 'hilo', undefined, opponent);
    return guess === undefined
      ? openSolo(context, 'hilo')
      : typeMove(context, 'hilo', undefined, guess);
  },
};
