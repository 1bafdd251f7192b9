import type { Action, Outcome } from '../protocol.ts';
import { choicesOf, splitCommand, type Vocabulary } from './command-text.ts';

export interface Suggestion {
  label: string;
  description?: string;
  /** The whole command text once this is picked. */
  completed: string;
}

export interface Suggestions {
  title: string;
  items: Suggestion[];
}

export type Question = Extract<Action, { kind: 'autocomplete' }>;

/** Set while the text ends in an option whose values the bot suggests. */
export function questionIn(text: string, vocabulary: Vocabulary): Question | undefined {
  const { name, options } = splitCommand(text, vocabulary);
  const last = options.at(-1);
  const option = vocabulary.commands
    .find((command) => command.name === name)
    ?.options.find((each) => each.name === last?.name);
  return last && option && 'autocomplete' in option && option.autocomplete && !text.endsWith(' ')
    ? { kind: 'autocomplete', name, option: option.name, typed: last.text }
    : undefined;
}

/** What could come next at the end of the text: a command, an option, or an option's value. */
export function suggest(
  text: string,
  vocabulary: Vocabulary,
  fromBot: Outcome['choices'],
): Suggestions | undefined {
  if (!text.startsWith('/')) return undefined;
  const parts = splitCommand(text, vocabulary);
  const complete = (partial: string, whole: string): string =>
    text.slice(0, text.length - partial.length) + whole;

  const typed = text.slice(1).toLowerCase();
  const commands = vocabulary.commands
    .filter(({ name }) => name.startsWith(typed))
    .map(({ name, description }) => ({ label: `/${name}`, description, completed: `/${name} ` }));
  if (commands.length > 0) return { title: 'Commands', items: commands };

  const known = vocabulary.commands.find(({ name }) => name === parts.name)?.options ?? [];
  const last = parts.options.at(-1);
  const filling = known.find(({ name }) => name === last?.name);
  if (last && filling && fromBot) {
    const items = fromBot.map(({ name, value }) => ({
      label: name,
      completed: complete(last.text, `${value} `),
    }));
    return { title: `${filling.name}: ${filling.description}`, items };
  }
  if (last && filling && !/\s/.test(last.text)) {
    const partial = last.text.toLowerCase();
    const items = choicesOf(filling, vocabulary)
      .filter((choice) => `${choice.label} ${choice.text}`.toLowerCase().includes(partial))
      .map((choice) => ({
        label: choice.label,
        completed: complete(last.text, `${choice.text} `),
      }));
    return { title: `${filling.name}: ${filling.description}`, items };
  }

  const word = text.split(/\s/).at(-1) ?? '';
  const items = known
    .filter(({ name }) => name.startsWith(word.toLowerCase()))
    .filter(({ name }) => !parts.options.some((given) => given.name === name))
    .map(({ name, description }) => ({
      label: `${name}:`,
      description,
      completed: complete(word, `${name}:`),
    }));
  return items.length > 0 ? { title: `Options for /${parts.name}`, items } : undefined;
}
