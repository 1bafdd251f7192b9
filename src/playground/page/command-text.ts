import {
  type APIApplicationCommandOption,
  ApplicationCommandOptionType as OptionType,
} from 'discord-api-types/v10';
import type { Action, ChannelView, OptionValue } from '../protocol.ts';

export type Vocabulary = Pick<
  ChannelView,
  'id' | 'name' | 'commands' | 'withheld' | 'players' | 'bot'
>;

interface Choice {
  label: string;
  /** What to type for it. */
  text: string;
  value: OptionValue;
}

interface Parts {
  name: string;
  /** Whatever stands between the name and the first option. */
  stray: string;
  options: { name: string; text: string }[];
}

const anyOf = new Intl.ListFormat('en', { type: 'disjunction' });

/** Cuts `/name one:a two: b c` into its name and options, whether or not they exist. */
export function splitCommand(text: string, { commands }: Vocabulary): Parts {
  const [head = '', ...options] = text.trimStart().split(/\s+(?=[\p{L}\p{N}_'-]+:)/u);
  const words = head.replace(/^\//, '').trimEnd().split(/\s+/);
  const hasSubcommands = commands.some(({ name }) =>
    name.startsWith(`${words[0]?.toLowerCase()} `),
  );
  const nameLength = hasSubcommands ? 2 : 1;
  return {
    name: words.slice(0, nameLength).join(' ').toLowerCase(),
    stray: words.slice(nameLength).join(' '),
    options: options.map((option) => {
      const colon = option.indexOf(':');
      return {
        name: option.slice(0, colon).toLowerCase(),
        text: option.slice(colon + 1).trimStart(),
      };
    }),
  };
}

/** Every value the option takes; empty when it takes free text or any number. */
export function choicesOf(option: APIApplicationCommandOption, vocabulary: Vocabulary): Choice[] {
  if (option.type === OptionType.User) {
    return [...vocabulary.players, vocabulary.bot].map(({ id, name }) => ({
      label: `@${name}`,
      text: `@${name}`,
      value: { userId: id },
    }));
  }
  if (option.type === OptionType.Channel) {
    const text = `#${vocabulary.name}`;
    return [{ label: text, text, value: { channelId: vocabulary.id } }];
  }
  if (option.type === OptionType.Boolean) {
    return [true, false].map((value) => ({ label: String(value), text: String(value), value }));
  }
  const choices = 'choices' in option ? (option.choices ?? []) : [];
  return choices.map(({ name, value }) => ({ label: name, text: String(value), value }));
}

/** Reads typed text as a command, refusing what Discord's own client would not send. */
export function parseCommand(text: string, vocabulary: Vocabulary): Action | Error {
  const parts = splitCommand(text, vocabulary);
  if (!text.trimStart().startsWith('/') || !parts.name) {
    return new Error('The bot reads only commands. Type / to see them.');
  }
  const command = vocabulary.commands.find(({ name }) => name === parts.name);
  if (vocabulary.withheld.includes(parts.name)) {
    const managers = vocabulary.players.filter(({ manager }) => manager).map(({ name }) => name);
    return new Error(
      `/${parts.name} is for managers. Play as ${anyOf.format(managers)} to use it.`,
    );
  }
  if (!command) {
    const names = vocabulary.commands.map(({ name }) => `/${name}`);
    return new Error(`There is no /${parts.name} command. Try ${anyOf.format(names)}.`);
  }

  const known = command.options;
  const takes = anyOf.format(known.map(({ name }) => `${name}:`)) || 'no options.';
  const usage = `/${command.name} takes ${takes}`;
  if (parts.stray) return new Error(`“${parts.stray}” is not an option. ${usage}`);

  const options = new Map<string, OptionValue>();
  for (const typed of parts.options) {
    const option = known.find(({ name }) => name === typed.name);
    if (!option) return new Error(`“${typed.name}” is not an option. ${usage}`);
    if (options.has(option.name)) return new Error(`Give ${option.name} only once.`);
    const value = parseValue(option, typed.text.trim(), vocabulary);
    if (value instanceof Error) return value;
    options.set(option.name, value);
  }

  const missing = known.find(({ name, required }) => required && !options.has(name));
  if (missing) return new Error(`/${command.name} needs its ${missing.name} option.`);
  return { kind: 'command', name: command.name, options: Object.fromEntries(options) };
}

function parseValue(
  option: APIApplicationCommandOption,
  text: string,
  vocabulary: Vocabulary,
): OptionValue | Error {
  const refuse = (wanted: string): Error => new Error(`${option.name} must be ${wanted}.`);
  if (!text) return new Error(`Give ${option.name} a value.`);

  const choices = choicesOf(option, vocabulary);
  if (choices.length > 0) {
    const plain = (word: string): string => word.replace(/^[@#]/, '').toLowerCase();
    const choice = choices.find((each) => [each.text, each.label].map(plain).includes(plain(text)));
    return choice?.value ?? refuse(anyOf.format(choices.map((each) => each.text)));
  }

  if (option.type === OptionType.String) {
    const { min_length: shortest = 1, max_length: longest = 6000 } = option;
    const fits = text.length >= shortest && text.length <= longest;
    return fits ? text : refuse(`${shortest} to ${longest} characters long`);
  }
  if (option.type === OptionType.Integer || option.type === OptionType.Number) {
    const whole = option.type === OptionType.Integer;
    const { min_value: least = Number.MIN_SAFE_INTEGER } = option;
    const { max_value: most = Number.MAX_SAFE_INTEGER } = option;
    if (!(whole ? /^-?\d+$/ : /^-?\d*\.?\d+$/).test(text)) {
      return refuse(whole ? 'a whole number' : 'a number');
    }
    const number = Number(text);
    return number >= least && number <= most ? number : refuse(`from ${least} to ${most}`);
  }
  return new Error(`The playground cannot fill in ${option.name}.`);
}
