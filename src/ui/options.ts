import { SlashCommandStringOption, SlashCommandUserOption } from 'discord.js';
import { gamesOf } from '../games/index.ts';

export const userOption = (name: string, description: string): SlashCommandUserOption =>
  new SlashCommandUserOption().setName(name).setDescription(description);

export const choiceOption = (
  name: string,
  description: string,
  values: readonly string[],
): SlashCommandStringOption =>
  new SlashCommandStringOption()
    .setName(name)
    .setDescription(description)
    .setChoices(values.map((value) => ({ name: value, value })));

export const variantsOf = (command: string): string[] =>
  gamesOf(command).map(({ variant }) => variant);

export const OPPONENT_OPTION = userOption('opponent', 'A private duel on the same luck');

export const DICE_RULES_OPTION = choiceOption(
  'rules',
  'Ten boxes, or thirteen with bonuses',
  variantsOf('yahtzee'),
);
