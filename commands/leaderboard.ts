import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/context.ts';
import { MODES } from '../src/modes/index.ts';
import { PERIODS } from '../src/players/averages.ts';
import {
  LEADERBOARD_ACTIONS,
  leaderboardsOf,
  showLeaderboard,
} from '../src/players/leaderboard.ts';
import { choiceOption } from '../src/ui/options.ts';
import { post } from '../src/ui/reply.ts';

const RANKINGS = leaderboardsOf(MODES).map(({ id }) => id);

export const leaderboard: Command = {
  data: new SlashCommandBuilder()
    .setName('leaderboard')
    .setDescription('See who plays best in this server')
    .addStringOption(choiceOption('game', 'The daily, or one game', RANKINGS))
    .addStringOption(choiceOption('period', 'Which days to rank', PERIODS)),
  help: "This server's ten best, by the quality of their choices.",
  run: (context, { game, period }) => showLeaderboard(context, post, game, period),
  actions: LEADERBOARD_ACTIONS,
};
