import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/context.ts';
import { MODES } from '../src/modes/index.ts';
import { rankingsOf, showLeaderboard } from '../src/players/leaderboard.ts';
import { PERIODS } from '../src/players/standings.ts';
import { choiceOption } from '../src/ui/options.ts';

const RANKINGS = rankingsOf(MODES).map(({ id }) => id);

export const leaderboard: Command = {
  data: new SlashCommandBuilder()
    .setName('leaderboard')
    .setDescription('See who plays best in this server')
    .addStringOption(choiceOption('game', 'The daily, or one game', RANKINGS))
    .addStringOption(choiceOption('period', 'Today, this week, or all time', PERIODS)),
  help: "This server's ten best, by the quality of their choices.",
  run: (context, { game, period }) => showLeaderboard(context, game, period),
};
