import { type Client, GatewayDispatchEvents } from 'discord.js';
import type { Warn } from '../base/warnings.ts';
import type { Delivery } from './delivery.ts';
import { interactionSchema } from './interaction.ts';

/** Carries a client's interactions, as Discord sent them. Returns the way to stop. */
export function listenOn(client: Client, delivery: Delivery, warn?: Warn): () => void {
  function take(payload: unknown): void {
    const interaction = interactionSchema.safeParse(payload).data;
    if (interaction) void delivery.carry(interaction);
    else warn?.('Ignored an interaction of an unknown shape');
  }
  client.ws.on(GatewayDispatchEvents.InteractionCreate, take);
  return () => void client.ws.off(GatewayDispatchEvents.InteractionCreate, take);
}
