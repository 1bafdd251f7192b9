import { InteractionType } from 'discord-api-types/v10';
import { z } from 'zod';

const snowflake = z.string().regex(/^\d{1,20}$/);
const user = z.object({ id: snowflake });

const common = {
  id: snowflake,
  application_id: snowflake,
  token: z.string().min(1),
  member: z.object({ user }).optional(),
  user: user.optional(),
  message: z.object({ id: snowflake, components: z.unknown() }).optional(),
};

/** The parts of Discord's interactions that the bot reads. */
export const interactionSchema = z.discriminatedUnion('type', [
  z.object({
    ...common,
    type: z.literal(InteractionType.ApplicationCommand),
    data: z.object({
      name: z.string(),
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

export const userOf = (interaction: Interaction): string | undefined =>
  (interaction.member?.user ?? interaction.user)?.id;
