// Builds the interaction that Discord sends for each thing a user can do.
import { randomUUID } from 'node:crypto';
import {
  type APIApplicationCommand,
  type APIApplicationCommandInteractionDataBasicOption,
  type APIApplicationCommandOption,
  type APIApplicationCommandSubcommandOption,
  type APIBaseInteraction,
  type APIInteraction,
  type APIModalSubmissionComponent,
  ApplicationCommandType,
  ApplicationIntegrationType,
  ComponentType,
  InteractionContextType,
  InteractionType,
  Locale,
  ApplicationCommandOptionType as OptionType,
} from 'discord.js';
import { apiMember, apiMessage, apiUser, botPermissions, channelType } from './resources.ts';
import { nextSnowflake } from './snowflake.ts';
import type { Message, Modal, OptionValues, Place, User } from './types.ts';
import { APPLICATION_ID } from './world.ts';

type Envelope = Omit<APIBaseInteraction<InteractionType, never>, 'type' | 'data' | 'message'> &
  Required<Pick<APIBaseInteraction<InteractionType, never>, 'channel' | 'channel_id'>>;

const ATTACHMENT_SIZE_LIMIT = 10 * 1024 * 1024;

function contextOf({ guildId, userInstall }: Place): InteractionContextType {
  if (guildId) return InteractionContextType.Guild;
  return userInstall ? InteractionContextType.PrivateChannel : InteractionContextType.BotDM;
}

function envelope(user: User, place: Place, installer: User = user): Envelope {
  const { channelId, guildId } = place;
  return {
    id: nextSnowflake(),
    application_id: APPLICATION_ID,
    token: randomUUID(),
    version: 1,
    guild_id: guildId,
    channel_id: channelId,
    channel: { id: channelId, type: channelType(place) },
    member: guildId
      ? { user: apiUser(user), deaf: false, mute: false, ...apiMember(user, place) }
      : undefined,
    user: guildId ? undefined : apiUser(user),
    app_permissions: botPermissions(place),
    locale: user.locale ?? Locale.EnglishUS,
    context: contextOf(place),
    entitlements: [],
    authorizing_integration_owners: place.userInstall
      ? { [ApplicationIntegrationType.UserInstall]: installer.id }
      : { [ApplicationIntegrationType.GuildInstall]: guildId ?? '0' },
    attachment_size_limit: ATTACHMENT_SIZE_LIMIT,
  };
}

const isUser = (value: OptionValues[string]): value is User =>
  typeof value === 'object' && 'id' in value;
export const isPlace = (value: OptionValues[string]): value is Place =>
  typeof value === 'object' && 'channelId' in value;

function typedOption(
  command: { name: string; options?: APIApplicationCommandOption[] },
  name: string,
  value: OptionValues[string],
): APIApplicationCommandInteractionDataBasicOption<InteractionType.ApplicationCommand> {
  const type = command.options?.find((option) => option.name === name)?.type;
  if (type === undefined) throw new Error(`/${command.name} has no option "${name}"`);
  if (typeof value === 'string' && type === OptionType.String) return { name, type, value };
  if (typeof value === 'boolean' && type === OptionType.Boolean) return { name, type, value };
  if (isUser(value) && type === OptionType.User) return { name, type, value: value.id };
  if (isPlace(value) && type === OptionType.Channel) return { name, type, value: value.channelId };
  if (typeof value === 'number') {
    if (type === OptionType.Number) return { name, type, value };
    if (type === OptionType.Integer && Number.isInteger(value)) return { name, type, value };
  }
  throw new Error(`Option "${name}" of /${command.name} cannot be ${JSON.stringify(value)}`);
}

/** Discord sends a subcommand as the one option, with the real options inside it. */
const under = <Option>(
  subcommand: APIApplicationCommandSubcommandOption | undefined,
  options: Option[],
): Option[] | { name: string; type: OptionType.Subcommand; options: Option[] }[] =>
  subcommand ? [{ name: subcommand.name, type: subcommand.type, options }] : options;

function subcommandOf(
  command: APIApplicationCommand,
  wanted: string | undefined,
): APIApplicationCommandSubcommandOption | undefined {
  const subcommands =
    command.options?.filter((option) => option.type === OptionType.Subcommand) ?? [];
  const subcommand = subcommands.find(({ name }) => name === wanted);
  if (!subcommand && (wanted || subcommands.length > 0))
    throw new Error(`/${command.name} has no subcommand "${wanted ?? ''}"`);
  return subcommand;
}

/** Discord sends what has been typed as text, even for a number. */
export function autocompleteInteraction(
  user: User,
  command: APIApplicationCommand,
  typed: { name: string; value: string },
  place: Place,
  subcommandName?: string,
): APIInteraction {
  const subcommand = subcommandOf(command, subcommandName);
  const offered: APIApplicationCommandOption[] = (subcommand ?? command).options ?? [];
  const option = offered.find(({ name }) => name === typed.name);
  if (!option || !('autocomplete' in option) || !option.autocomplete)
    throw new Error(`/${command.name} has no option "${typed.name}" with autocomplete`);
  const given = [{ ...typed, type: option.type, focused: true }];
  return {
    ...envelope(user, place),
    type: InteractionType.ApplicationCommandAutocomplete,
    data: {
      id: command.id,
      name: command.name,
      type: ApplicationCommandType.ChatInput,
      options: under(subcommand, given),
    },
  };
}

export function commandInteraction(
  user: User,
  command: APIApplicationCommand,
  values: OptionValues,
  place: Place,
  subcommandName?: string,
): APIInteraction {
  const subcommand = subcommandOf(command, subcommandName);
  const given = Object.entries(values).map(([name, value]) =>
    typedOption(subcommand ?? command, name, value),
  );
  const options = under(subcommand, given);
  const channels = Object.values(values)
    .filter(isPlace)
    .map((each) => [
      each.channelId,
      {
        id: each.channelId,
        type: channelType(each),
        name: 'tavern',
        permissions: botPermissions(each),
        app_permissions: botPermissions(each),
      },
    ]);
  const named = Object.values(values).filter(isUser);
  const byId = <Value>(describe: (user: User) => Value): Record<string, Value> =>
    Object.fromEntries(named.map((each) => [each.id, describe(each)]));
  const members = place.guildId ? byId((each) => apiMember(each, place)) : undefined;
  return {
    ...envelope(user, place),
    type: InteractionType.ApplicationCommand,
    data: {
      id: command.id,
      name: command.name,
      type: ApplicationCommandType.ChatInput,
      guild_id: command.guild_id,
      options: options.length > 0 ? options : undefined,
      resolved:
        named.length + channels.length > 0
          ? { users: byId(apiUser), members, channels: Object.fromEntries(channels) }
          : undefined,
    },
  };
}

export function clickInteraction(
  user: User,
  message: Message,
  customId: string,
  values?: string[],
): APIInteraction {
  return {
    type: InteractionType.MessageComponent,
    message: apiMessage(message),
    data: values
      ? { custom_id: customId, component_type: ComponentType.StringSelect, values }
      : { custom_id: customId, component_type: ComponentType.Button },
    ...envelope(user, message.place, message.origin.user),
  };
}

function submittedFields(
  { data }: Modal,
  values: Record<string, string>,
): APIModalSubmissionComponent[] {
  return data.components.map((field) => {
    if (field.type === ComponentType.TextDisplay) return { type: field.type, id: field.id };
    if (field.type === ComponentType.Label) {
      const { type, id, custom_id } = field.component;
      const value = values[custom_id];
      if (type === ComponentType.TextInput) {
        return {
          type: field.type,
          id: field.id,
          component: { type, id, custom_id, value: value ?? '' },
        };
      }
      if (type === ComponentType.StringSelect) {
        const chosen = value === undefined ? [] : [value];
        return {
          type: field.type,
          id: field.id,
          component: { type, id, custom_id, values: chosen },
        };
      }
    }
    throw new Error('The stand-in can submit only labelled text inputs and string selects');
  });
}

export function submitInteraction(
  user: User,
  modal: Modal,
  values: Record<string, string>,
): APIInteraction {
  return {
    ...envelope(user, modal.place, modal.message?.origin.user),
    type: InteractionType.ModalSubmit,
    ...(modal.message && { message: apiMessage(modal.message) }),
    data: { custom_id: modal.data.custom_id, components: submittedFields(modal, values) },
  };
}
