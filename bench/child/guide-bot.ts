// A dice bot made the way the discord.js guide teaches: Client, builders, and keyv on SQLite.
import { KeyvSqlite } from '@keyv/sqlite';
import { Events, type MessageComponentInteraction, SlashCommandBuilder } from 'discord.js';
import { Keyv } from 'keyv';
import { logIn } from './client.ts';
import { draw, type Game, newTurn, roll, score, toggle } from './guide-game.ts';

const store = new KeyvSqlite({ uri: 'sqlite://games.sqlite', wal: process.argv.includes('--wal') });
const games = new Keyv<Game>({ store });
games.on('error', (error) => {
  console.error(error);
  process.exit(1);
});

function afterClick(game: Game, click: MessageComponentInteraction): Game {
  if (click.isStringSelectMenu()) return score(game, click.values.join());
  if (click.customId === 'roll') return roll(game);
  return toggle(game, Number(click.customId.split(':')[1]));
}

const client = await logIn(new SlashCommandBuilder().setName('dice').setDescription('Play dice'));

client.on(Events.InteractionCreate, async (interaction) => {
  const { id } = interaction.user;
  if (interaction.isMessageComponent() && interaction.customId !== 'again') {
    const saved = await games.get(id);
    if (!saved) throw new Error('A game was not saved');
    const game = afterClick(saved, interaction);
    await games.set(id, game);
    await interaction.update(draw(game));
  } else if (interaction.isRepliable()) {
    const game = newTurn();
    await games.set(id, game);
    await interaction.reply(draw(game));
  }
});
