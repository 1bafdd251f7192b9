import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/context.ts';
import { GAMES_LIST_ACTIONS, showGames } from '../src/players/games-list.ts';
import { whisper } from '../src/ui/reply.ts';

export const games: Command = {
  data: new SlashCommandBuilder()
    .setName('games')
    .setDescription('Open any of your games, or review a finished one'),
  help: 'Everything that you have open, and your last 50 games.',
  run: (context) => showGames(context, whisper),
  actions: GAMES_LIST_ACTIONS,
};
