import {
  ApplicationIntegrationType,
  InteractionContextType,
  InteractionType,
  PermissionFlagsBits,
} from 'discord.js';
import { z } from 'zod';
import type { Context, Services } from '../context.ts';

const snowflake = z.string().regex(/^\d{1,20}$/);
const user = z.object({ id: snowflake });

const common = {
  id: snowflake,
  application_id: snowflake,
  token: z.string().min(1),
  guild_id: snowflake.optional(),
  context: z.int().optional(),
  authorizing_integration_owners: z.record(z.string(), z.unknown()).optional(),
  member: z.object({ user, permissions: z.string().regex(/^\d+$/).optional() }).optional(),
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
          users: z.record(z.string(), z.object({ bot: z.boolean().optional() })).optional(),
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

export function contextOf(interaction: Interaction, services: Services): Context | undefined {
  const user = (interaction.member?.user ?? interaction.user)?.id;
  if (!user) return undefined;
  return {
    services,
    user,
    interactionId: interaction.id,
    server: interaction.guild_id,
    message: interaction.message,
    hidden: whyHidden(interaction),
    isBot: (id) =>
      interaction.type === InteractionType.ApplicationCommand &&
      interaction.data.resolved?.users?.[id]?.bot === true,
  };
}
