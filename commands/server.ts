import {
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
  SlashCommandBuilder,
  SlashCommandSubcommandBuilder,
} from 'discord.js';
import type { Command, Context } from '../src/context.ts';
import { previewRecap, setRecap } from '../src/modes/daily/recap-settings.ts';
import { setRemoval } from '../src/players/removal.ts';
import { userOption } from '../src/ui/options.ts';
import { NOT_UNDERSTOOD, type Reply, whisper } from '../src/ui/reply.ts';

const { GuildText, GuildAnnouncement, PublicThread, PrivateThread, AnnouncementThread } =
  ChannelType;

const subcommand = (name: string, description: string): SlashCommandSubcommandBuilder =>
  new SlashCommandSubcommandBuilder().setName(name).setDescription(description);

const PLAYER = userOption('player', 'Who').setRequired(true);

/** A server's settings can show the command to anyone, so the permission is checked here too. */
const asManager = (
  context: Context,
  act: (server: string) => Promise<Reply> | Reply,
): Promise<Reply> | Reply =>
  context.server && context.managesServer
    ? act(context.server)
    : whisper('That needs the **Manage Server** permission.');

export const server: Command = {
  data: new SlashCommandBuilder()
    .setName('server')
    .setDescription("Manage this server's recap and leaderboards")
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
    .setContexts(InteractionContextType.Guild)
    .addSubcommand(
      subcommand('recap', "Post the daily's podium in a channel each morning").addChannelOption(
        (option) =>
          option
            .setName('channel')
            .setDescription('Where to post. Leave it out to switch the recap off')
            .addChannelTypes(
              GuildText,
              GuildAnnouncement,
              PublicThread,
              PrivateThread,
              AnnouncementThread,
            ),
      ),
    )
    .addSubcommand(
      subcommand('remove', "Take a player off this server's boards").addUserOption(PLAYER),
    )
    .addSubcommand(subcommand('restore', 'Put a removed player back').addUserOption(PLAYER)),
  help: 'For members with Manage Server.',
  run: (context, { subcommand: asked, channel, player }) =>
    asManager(context, (id) => {
      if (asked === 'recap') return setRecap(context, id, channel);
      return player ? setRemoval(context, id, player, asked === 'remove') : NOT_UNDERSTOOD;
    }),
  actions: { 'server-preview': (context) => asManager(context, (id) => previewRecap(context, id)) },
};
