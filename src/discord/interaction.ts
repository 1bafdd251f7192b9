import {
  ApplicationIntegrationType,
  InteractionContextType,
  InteractionType,
  PermissionFlagsBits,
} from 'discord.js';
import { z } from 'zod';
import type { Context, Services } from '../context.ts';

const snowflake = z.string().regex(/^\d{1,20}$/);
const user = z.object({
  id: snowflake,
  username: z.string(),
  global_name: z.string().nullish(),
  bot: z.boolean().optional(),
});
const nick = z.string().nullish();

const common = {
  id: snowflake,
  application_id: snowflake,
  token: z.string().min(1),
  guild_id: snowflake.optional(),
  channel: z.object({ id: snowflake }).optional(),
  context: z.int().optional(),
  authorizing_integration_owners: z.record(z.string(), z.unknown()).optional(),
  member: z.object({ user, nick, permissions: z.string().regex(/^\d+$/).optional() }).optional(),
  user: user.optional(),
  message: z.object({ id: snowflake }).optional(),
};

/** The parts of Discord's interactions that the bot reads. */
export const interactionSchema = z.discriminatedUnion('type', [
  z.object({
    ...common,
    type: z.literal(InteractionType.ApplicationCommand),
    data: z.object({
      name: z.string(),
      resolved: z
        .object({
          users: z.record(z.string(), user).optional(),
          members: z.record(z.string(), z.object({ nick })).optional(),
        })
        .optional(),
      options: z.array(z.object({ name: z.string(), value: z.coerce.string() })).optional(),
    }),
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
      components: z.array(z.object({ component: z.object({ value: z.string() }) })),
    }),
  }),
]);

export type Interaction = z.infer<typeof interactionSchema>;

function whyHidden(interaction: Interaction): Context['hidden'] {
  const { context, member, authorizing_integration_owners: installs = {} } = interaction;
  if (context === InteractionContextType.BotDM) return 'bot-dm';
  if (!member?.permissions || ApplicationIntegrationType.GuildInstall in installs) return undefined;
  const allowing = PermissionFlagsBits.UseExternalApps | PermissionFlagsBits.Administrator;
  return BigInt(member.permissions) & allowing ? undefined : 'no-external-apps';
}

const displayName = (who?: z.infer<typeof user>, member?: { nick?: string | null }): string =>
  member?.nick ?? who?.global_name ?? who?.username ?? '';

export function contextOf(interaction: Interaction, services: Services): Context | undefined {
  const asker = interaction.member?.user ?? interaction.user;
  if (!asker) return undefined;
  const { users, members } = ('resolved' in interaction.data && interaction.data.resolved) || {};
  return {
    services,
    user: asker.id,
    name: displayName(asker, interaction.member),
    interactionId: interaction.id,
    server: interaction.guild_id,
    channel: interaction.channel?.id,
    news: interaction.type === InteractionType.ApplicationCommand ? [] : undefined,
    message: interaction.message,
    hidden: whyHidden(interaction),
    mentioned: (id) => ({
      user: id,
      name: displayName(users?.[id], members?.[id]),
      isBot: users?.[id]?.bot === true,
      isTavern: id === interaction.application_id,
    }),
  };
}
