import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/context.ts';
import { openPractice } from '../src/modes/practice/clicks.ts';
import { PRACTICE_GAMES } from '../src/modes/practice/positions.ts';
import { choiceOption } from '../src/ui/options.ts';
import { NOT_UNDERSTOOD } from '../src/ui/reply.ts';

const IDS = PRACTICE_GAMES.map(({ id }) => id);

export const practice: Command = {
  data: new SlashCommandBuilder()
    .setName('practice')
    .setDescription('Try your own mistakes again, and learn why the best move is best')
    .addStringOption(choiceOption('game', 'Keep to one game', IDS)),
  help: 'One position at a time, starting with your own costliest mistakes.',
  run: (context, { game }) =>
    game && !IDS.includes(game) ? NOT_UNDERSTOOD : openPractice(context, { game }),
};
