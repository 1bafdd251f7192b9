import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  ChannelType,
  Constants,
  InteractionContextType,
  InteractionType,
  PermissionFlagsBits,
} from 'discord.js';
import { z } from 'zod';
import type { Context, Obstacle, Options, Services } from '../play/context.ts';
import type { Say, Under } from '../text/say.ts';
import { isVisible } from '../ui/names.ts';
import { isPrivate } from '../ui/reply.ts';

const snowflake = z.string().regex(/^\d{1,20}$/);
const user = z.object({
  id: snowflake,
  username: z.string(),
  global_name: z.string().nullish(),
  bot: z.boolean().optional(),
});
const bits = z.string().regex(/^\d+$/).optional();
const channel = z.object({ id: snowflake, type: z.int(), app_permissions: bits });
const option = z.object({
  name: z.string(),
  value: z.union([z.string(), z.number(), z.boolean()]),
  focused: z.boolean().optional(),
});
const subcommand = z.object({ name: z.string(), options: z.array(option).default([]) });
const nick = z.string().nullish();

const command = z.object({
  name: z.string(),
  type: z.literal(ApplicationCommandType.ChatInput),
  /** Set if the command was registered for this server alone. */
  guild_id: snowflake.optional(),
  options: z.array(z.union([option, subcommand])).default([]),
});

const common = {
  id: snowflake,
  application_id: snowflake,
  token: z.string().min(1),
  guild_id: snowflake.optional(),
  channel: channel.optional(),
  app_permissions: bits,
  context: z.int().optional(),
  locale: z
    .string()
    .regex(/^[\w-]{2,12}$/)
    .optional(),
  authorizing_integration_owners: z.record(z.string(), z.unknown()).optional(),
  member: z.object({ user, nick, permissions: bits }).optional(),
  user: user.optional(),
  message: z.object({ id: snowflake, flags: z.int().default(0) }).optional(),
};

/** The parts of Discord's interactions that the bot reads. */
export const interactionSchema = z.compile(
  z.discriminatedUnion('type', [
    z.object({
      ...common,
      type: z.literal(InteractionType.ApplicationCommand),
      data: command.extend({
        resolved: z
          .object({
            users: z.record(z.string(), user).optional(),
            members: z.record(z.string(), z.object({ nick })).optional(),
            channels: z.record(z.string(), channel).optional(),
          })
          .optional(),
      }),
    }),
    z.object({
      ...common,
      type: z.literal(InteractionType.ApplicationCommandAutocomplete),
      data: command,
    }),
    z.object({
      ...common,
      type: z.literal(InteractionType.MessageComponent),
      data: z.object({ custom_id: z.string(), values: z.array(z.string()).optional() }),
    }),
    z.object({
      ...common,
      type: z.literal(InteractionType.ModalSubmit),
      data: z.object({
        custom_id: z.string(),
        components: z.array(z.object({ component: z.object({ value: z.string() }).optional() })),
      }),
    }),
  ]),
);

export type Interaction = z.infer<typeof interactionSchema>;
export type Autocomplete = Extract<
  Interaction,
  { type: InteractionType.ApplicationCommandAutocomplete }
>;

const allows = (granted: string | undefined, bit: bigint): boolean =>
  (BigInt(granted ?? 0) & (bit | PermissionFlagsBits.Administrator)) !== 0n;

function whyHidden(interaction: Interaction): Context['hidden'] {
  const { context, member, authorizing_integration_owners: installs = {} } = interaction;
  if (context === InteractionContextType.BotDM) return 'bot-dm';
  if (!member?.permissions || ApplicationIntegrationType.GuildInstall in installs) return undefined;
  return allows(member.permissions, PermissionFlagsBits.UseExternalApps)
    ? undefined
    : 'no-external-apps';
}

function obstacleToPosting(
  { guild_id, authorizing_integration_owners: installs = {} }: Interaction,
  { type, app_permissions: granted }: Partial<z.infer<typeof channel>> = {},
  isOption = false,
): Obstacle | undefined {
  if (!guild_id || !(ApplicationIntegrationType.GuildInstall in installs)) return 'absent';
  const { ViewChannel, SendMessages, SendMessagesInThreads, ManageThreads } = PermissionFlagsBits;
  const needed: [bigint, Under<'permission'>][] = [
    [ViewChannel, 'viewChannel'],
    Constants.ThreadChannelTypes.some((each) => each === type)
      ? [SendMessagesInThreads, 'sendMessagesInThreads']
      : [SendMessages, 'sendMessages'],
  ];
  // A member of a private thread can post too, but Discord does not say whether Tavern is one.
  // So a single post here is worth a try, but a channel that is chosen must be sure to work.
  if (isOption && type === ChannelType.PrivateThread) needed.push([ManageThreads, 'manageThreads']);
  const missing = needed.filter(([bit]) => !allows(granted, bit)).map(([, name]) => name);
  return missing.length > 0 ? missing : undefined;
}

export const optionsOf = (given: readonly z.infer<typeof option | typeof subcommand>[]): Options =>
  Object.fromEntries(
    given.flatMap((each) =>
      'value' in each
        ? [[each.name, `${each.value}`]]
        : [['subcommand', each.name], ...Object.entries(optionsOf(each.options))],
    ),
  );

const displayName = (who?: z.infer<typeof user>, member?: { nick?: string | null }): string =>
  [member?.nick, who?.global_name, who?.username].find((name) => name && isVisible(name)) ?? '';

export function contextOf(
  interaction: Interaction,
  services: Services,
  say: Say,
): Context | undefined {
  const asker = interaction.member?.user ?? interaction.user;
  if (!asker) return undefined;
  const { users, members, channels } =
    ('resolved' in interaction.data && interaction.data.resolved) || {};
  return {
    services,
    say,
    locale: interaction.locale,
    user: asker.id,
    name: displayName(asker, interaction.member),
    interactionId: interaction.id,
    server: interaction.guild_id,
    channel: interaction.channel?.id,
    news: interaction.type === InteractionType.ApplicationCommand ? [] : undefined,
    message: interaction.message && {
      id: interaction.message.id,
      isPrivate: isPrivate(interaction.message),
    },
    hidden: whyHidden(interaction),
    managesServer: allows(interaction.member?.permissions, PermissionFlagsBits.ManageGuild),
    obstacleToPosting: (id) =>
      obstacleToPosting(
        interaction,
        id && channels
          ? channels[id]
          : { ...interaction.channel, app_permissions: interaction.app_permissions },
        id !== undefined,
      ),
    mentioned: (id) => ({
      user: id,
      name: displayName(users?.[id], members?.[id]),
      isBot: users?.[id]?.bot === true,
      isTavern: id === interaction.application_id,
    }),
  };
}
