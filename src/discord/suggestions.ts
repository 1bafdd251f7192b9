// Answers autocomplete. Discord takes nothing but a list here, so an unknown option gets an empty one.

import { InteractionResponseType } from 'discord.js';
import type { Services } from '../play/context.ts';
import type { Reply } from '../ui/reply.ts';
import type { Autocomplete } from './interaction.ts';

const MOST_SUGGESTED = 25;

export async function suggestionsFor(
  { data, locale = 'en' }: Autocomplete,
  { commands, calendar }: Services,
): Promise<Reply> {
  let [given, offered] = [data.options, commands.get(data.name)?.options];
  const [first] = given;
  if (first && 'options' in first)
    [given, offered] = [first.options, offered?.find(({ name }) => name === first.name)?.options];
  const focused = given.filter((each) => 'value' in each).find((each) => each.focused);
  const suggest = offered?.find(({ name }) => name === focused?.name)?.suggest;
  const choices = await suggest?.(`${focused?.value}`, { locale, now: calendar.now() });
  return {
    response: {
      type: InteractionResponseType.ApplicationCommandAutocompleteResult,
      data: { choices: choices?.slice(0, MOST_SUGGESTED) ?? [] },
    },
  };
}
