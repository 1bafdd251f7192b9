// Only Flood: other games of this package call outside hosts.
import { Events, SlashCommandBuilder } from 'discord.js';
import gamecord from 'discord-gamecord';
import { logIn } from './client.ts';

/** A game must outlast the other bots' rounds. */
const IDLE_LIMIT_MS = 3_600_000;

const client = await logIn(new SlashCommandBuilder().setName('flood').setDescription('Play Flood'));

client.on(Events.InteractionCreate, async (message) => {
  if (!message.isChatInputCommand()) return;
  await new gamecord.Flood({ message, isSlashGame: true, timeoutTime: IDLE_LIMIT_MS }).startGame();
});
