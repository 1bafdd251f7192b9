import { once } from 'node:events';
import { Client, GatewayIntentBits } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { SERVER } from '../../src/playground/stand-in/stand-in.ts';
import { ADA, BEN, button, input, label, modal, row, select, start, text, v2 } from './harness.ts';

async function logIn(intents = []) {
  const { discord } = await start();
  const client = new Client({ intents, rest: { api: discord.apiUrl } });
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);

  /** Does `act` as a user and `respond` as the bot. */
  async function exchange(act, respond) {
    const received = once(client, 'interactionCreate');
    const answer = act();
    const [interaction] = await received;
    const result = await respond(interaction);
    return { ...(await answer), interaction, result };
  }
  return { discord, exchange };
}

test.each([
  ['a server', SERVER],
  ['a DM', { channelId: '7' }],
  ['a server without the bot', { channelId: '7', guildId: '8', userInstall: true }],
])('a Client runs a command, a select, a button and a modal in %s', async (_name, place) => {
  const { discord, exchange } = await logIn();
  const board = v2(text(), row(button({ emoji: { name: '🎲' } })), row(select()));
  const options = { mode: 'hard', rounds: 3, quiet: true, rival: BEN, odds: 0.5 };

  const started = await exchange(
    () => discord.command(ADA, 'play', options, place),
    (interaction) => interaction.reply({ ...board, withResponse: true }),
  );
  expect(started.interaction.user.id).toBe(ADA.id);
  expect(started.interaction.options.getInteger('rounds')).toBe(3);
  expect(started.interaction.options.getUser('rival').username).toBe('Ben');
  expect(started.result.resource.message.id).toBe(started.message.id);

  const picked = await exchange(
    () => discord.click(ADA, started.message, 'pick', ['a']),
    (interaction) => interaction.update(board),
  );
  expect([picked.type, picked.interaction.values]).toEqual([7, ['a']]);

  const opened = await exchange(
    () => discord.click(ADA, picked.message, 'go'),
    (interaction) => interaction.showModal(modal(text(), label(input()), label(select()))),
  );
  const submitted = await exchange(
    () => discord.submit(ADA, opened.modal, { guess: '42', pick: 'a' }),
    async (interaction) => {
      await interaction.deferReply();
      await interaction.editReply('Right');
      return interaction.followUp('Again?');
    },
  );
  expect(submitted.interaction.isFromMessage()).toBe(true);
  expect(submitted.interaction.fields.getTextInputValue('guess')).toBe('42');
  expect(submitted.interaction.fields.getStringSelectValues('pick')).toEqual(['a']);
  expect([...discord.messages.values()].map(({ content }) => content)).toEqual([
    '',
    'Right',
    'Again?',
  ]);
  expect(discord.refusals).toEqual([]);
});

test('a Client that caches guilds can collect clicks and edit through the channel', async () => {
  const { discord, exchange } = await logIn([GatewayIntentBits.Guilds]);
  const { message, result: sent } = await exchange(
    () => discord.command(ADA, 'play'),
    async (interaction) => {
      await interaction.deferReply();
      return interaction.editReply({ embeds: [{ title: 'One' }], components: [row(button())] });
    },
  );
  const collected = sent.awaitMessageComponent();
  const answer = discord.click(ADA, discord.messages.get(message.id), 'go');
  await (await collected).deferUpdate();
  await sent.edit({ embeds: [{ title: 'Two' }] });
  expect((await answer).type).toBe(6);
  expect(discord.messages.get(message.id).embeds).toEqual([{ title: 'Two' }]);
});
