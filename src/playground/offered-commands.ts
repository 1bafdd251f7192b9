import {
  type APIApplicationCommand,
  ApplicationCommandOptionType as OptionType,
  PermissionFlagsBits,
} from 'discord.js';
import type { OfferedCommand } from './protocol.ts';
import type { User } from './stand-in/types.ts';

const isForManagers = ({ default_member_permissions }: APIApplicationCommand): boolean =>
  (BigInt(default_member_permissions ?? 0) & PermissionFlagsBits.ManageGuild) !== 0n;

/** As Discord's client lists them: by permission, and with each subcommand on its own. */
export const commandsOfferedTo = (
  player: User,
  commands: APIApplicationCommand[],
): OfferedCommand[] =>
  commands
    .filter((command) => player.manager || !isForManagers(command))
    .flatMap(({ name, description, options = [] }) => {
      const subcommands = options.filter((option) => option.type === OptionType.Subcommand);
      if (subcommands.length === 0) return [{ name, description, options }];
      return subcommands.map((each) => ({
        name: `${name} ${each.name}`,
        description: each.description,
        options: each.options ?? [],
      }));
    });
