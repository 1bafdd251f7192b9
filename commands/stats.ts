import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/context.ts';
import { PRIVACY_ACTIONS } from '../src/players/privacy.ts';
import { showOwnStats, showStatsOf } from '../src/players/stats.ts';
import { userOption } from '../src/ui/options.ts';
import { post, whisper } from '../src/ui/reply.ts';

export const stats: Command = {
  data: new SlashCommandBuilder()
    .setName('stats')
    .setDescription("See your statistics, or another player's")
    .addUserOption(userOption('player', 'Whose statistics to show')),
  help: "Your results in every game, or another player's. Your own card can export or delete your data.",
  run: (context, { player }) =>
    player && player !== context.user
      ? showStatsOf(context, context.mentioned(player))
      : showOwnStats(context, post),
  actions: { ...PRIVACY_ACTIONS, stats: (context) => showOwnStats(context, whisper) },
};
