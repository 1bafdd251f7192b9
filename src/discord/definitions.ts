// The commands as Discord wants them, with their descriptions in every language that has a catalog.

import {
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Command, CommandOption, Services } from '../play/context.ts';
import { translationFor } from '../text/languages.ts';
import type { PlainKey } from '../text/say.ts';

export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

const FOR_MANAGERS = {
  default_member_permissions: `${PermissionFlagsBits.ManageGuild}`,
  integration_types: [ApplicationIntegrationType.GuildInstall],
  contexts: [InteractionContextType.Guild],
};

export function definitionsOf({ commands, sayIn }: Services): Definition[] {
  const say = sayIn('en');
  const translated = (key: PlainKey): Record<string, string> =>
    Object.fromEntries(
      Object.values(Locale).flatMap((locale) => {
        const said = translationFor(locale)?.[key];
        return said ? [[locale, said]] : [];
      }),
    );

  const described = ({
    description,
    options,
  }: Pick<Command, 'description' | 'options'>): Omit<Definition, 'name'> => ({
    description: say(description),
    description_localizations: translated(description),
    // Discord's types have a variant for each type of option, and this is any of them.
    options: options?.map(optionOf) as Definition['options'],
  });

  const optionOf = ({ suggest, ...option }: CommandOption): object => ({
    ...option,
    ...(suggest && { autocomplete: true }),
    ...described(option),
    choices: option.choices?.map((value) => ({
      value,
      name: say(`choice.${value}`),
      name_localizations: translated(`choice.${value}`),
    })),
  });

  return [...commands].map(([name, command]) => ({
    name,
    ...described(command),
    ...(command.isForManagers && FOR_MANAGERS),
  }));
}
