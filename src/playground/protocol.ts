// What the page and its server say to each other. The page imports only the types.
import type {
  APIApplicationCommandOption,
  APIApplicationCommandOptionChoice,
  APIModalInteractionResponseCallbackData,
} from 'discord-api-types/v10';
import { z } from 'zod';
import type { Message, User } from './stand-in/types.ts';

const id = z.string().min(1).max(100);
const text = z.string().max(6000);
const optionValue = z.union([
  text,
  z.number(),
  z.boolean(),
  z.strictObject({ userId: id }),
  z.strictObject({ channelId: id }),
]);

const action = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('command'), name: id, options: z.record(id, optionValue) }),
  z.strictObject({
    kind: z.literal('click'),
    messageId: id,
    customId: id,
    values: z.array(id).max(25).optional(),
  }),
  z.strictObject({ kind: z.literal('submit'), modalId: id, values: z.record(id, text) }),
  z.strictObject({ kind: z.literal('autocomplete'), name: id, option: id, typed: text }),
  z.strictObject({ kind: z.literal('dismiss'), messageId: id }),
]);

export const actionRequest = z.strictObject({ id, action });

export type OptionValue = z.infer<typeof optionValue>;
export type Action = z.infer<typeof action>;
export type ActionRequest = z.infer<typeof actionRequest>;

export interface OfferedCommand {
  /** With its subcommand, if it has one. */
  name: string;
  description: string;
  options: APIApplicationCommandOption[];
}

/** The channel as one player sees it. */
export interface ChannelView {
  id: string;
  name: string;
  player: User;
  players: User[];
  /** What a player can switch to. */
  locales: string[];
  bot: User;
  commands: OfferedCommand[];
  /** The names of the commands that this player lacks the permission for. */
  withheld: string[];
  emojis: { id: string; name: string; image: string }[];
  messages: Message[];
}

export interface OpenModal {
  id: string;
  data: APIModalInteractionResponseCallbackData;
}

export interface Outcome {
  modal?: OpenModal;
  choices?: APIApplicationCommandOptionChoice[];
  failure?: string;
}

/** Outcomes share the socket with messages, so an answer always arrives before its outcome. */
export type ChannelEvent =
  | { kind: 'channel'; channel: ChannelView }
  | { kind: 'message'; message: Message }
  | { kind: 'outcome'; requestId: string; outcome: Outcome };
