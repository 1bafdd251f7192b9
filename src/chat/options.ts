import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
} from 'discord-api-types/v10';
import { gamesOf } from '../games/index.ts';

export const userOption = (
  name: string,
  description: string,
): APIApplicationCommandBasicOption => ({
  type: ApplicationCommandOptionType.User,
  name,
  description,
});

export const choiceOption = (
  name: string,
  description: string,
  values: readonly string[],
): APIApplicationCommandBasicOption => ({
  type: ApplicationCommandOptionType.String,
  name,
  description,
  choices: values.map((value) => ({ name: value, value })),
});

export const variantsOf = (command: string): string[] =>
  gamesOf(command).map(({ variant }) => variant);

export const OPPONENT_OPTION = userOption('opponent', 'Challenge someone to the same luck');
