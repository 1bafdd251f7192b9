import {
  type APIApplicationCommand,
  type APIApplicationCommandOption,
  Locale,
  ApplicationCommandOptionType as OptionType,
  PermissionFlagsBits,
} from 'discord.js';
import type { OfferedCommand } from './protocol.ts';
import type { User } from './stand-in/types.ts';

const isForManagers = ({ default_member_permissions }: APIApplicationCommand): boolean =>
  (BigInt(default_member_permissions ?? 0) & PermissionFlagsBits.ManageGuild) !== 0n;

function inLocale<Part extends APIApplicationCommand | APIApplicationCommandOption>(
  part: Part,
  locale: Locale,
): Part {
  return {
    ...part,
    description: part.description_localizations?.[locale] ?? part.description,
    options:
      'options' in part ? part.options?.map((option) => inLocale(option, locale)) : undefined,
    choices:
      'choices' in part
        ? part.choices?.map((each) => ({
            ...each,
            name: each.name_localizations?.[locale] ?? each.name,
          }))
        : undefined,
  };
}

export const commandsWithheldFrom = (player: User, commands: APIApplicationCommand[]): string[] =>
  player.manager ? [] : commands.filter(isForManagers).map(({ name }) => name);

/** As Discord's client lists them: by permission, in the player's language, and with each subcommand on its own. */
export const commandsOfferedTo = (
  player: User,
  commands: APIApplicationCommand[],
): OfferedCommand[] =>
  commands
    .filter((command) => player.manager || !isForManagers(command))
    .map((command) => inLocale(command, player.locale ?? Locale.EnglishUS))
    .flatMap(({ name, description, options = [] }) => {
      const subcommands = options.filter((option) => option.type === OptionType.Subcommand);
      if (subcommands.length === 0) return [{ name, description, options }];
      return subcommands.map((each) => ({
        name: `${name} ${each.name}`,
        description: each.description,
        options: each.options ?? [],
      }));
    });
