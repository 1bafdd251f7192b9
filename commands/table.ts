import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/context.ts';
import { openLobby } from '../src/modes/table/opening.ts';
import { DICE_RULES_OPTION } from '../src/ui/options.ts';

export const table: Command = {
  data: new SlashCommandBuilder()
    .setName('table')
    .setDescription('Play dice in turns, with friends or the computer')
    .addStringOption(DICE_RULES_OPTION),
  help: 'Two to six people and computers take turns at dice on one board.',
  run: (context, { rules }) => openLobby(context, rules),
};
