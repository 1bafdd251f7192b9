import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/context.ts';
import { openDaily } from '../src/modes/daily/clicks.ts';

export const daily: Command = {
  data: new SlashCommandBuilder()
    .setName('daily')
    .setDescription("Play today's three events, the same for everyone"),
  help: 'One try a day at three short events. They score your choices, not your results.',
  run: openDaily,
};
