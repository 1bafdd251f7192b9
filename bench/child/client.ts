import { Client, Events, GatewayIntentBits, type SlashCommandBuilder } from 'discord.js';

/** Logs a peer in to the stand-in, and registers its one command. */
export async function logIn(command: SlashCommandBuilder): Promise<Client> {
  const { DISCORD_API_URL: api, DISCORD_TOKEN: token } = process.env;
  if (!api) throw new Error('A peer runs only against the stand-in: set DISCORD_API_URL');
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api } });
  client.once(Events.ClientReady, async ({ application, user }) => {
    await application.commands.set([command]);
    console.log(`${user.tag} is ready.`);
  });
  await client.login(token);
  return client;
}
