// What Discord demands of slash commands beyond its schema.
import {
  type APIApplicationCommandOption,
  ApplicationCommandType,
  ApplicationIntegrationType,
  RESTJSONErrorCodes as Code,
  InteractionContextType,
} from 'discord.js';
import type { CommandBody } from './bodies.ts';
import { checkUnique, invalidField, Refusal } from './refusal.ts';

const NAME = /^[-_'\p{L}\p{N}]+$/u;
const IN_CONTEXT_MENU: number[] = [ApplicationCommandType.User, ApplicationCommandType.Message];
const MAX_COMMANDS = 100;
const MAX_CHARACTERS = 8000;

type Entry = CommandBody | APIApplicationCommandOption;

export function checkCommands(
  commands: CommandBody[],
  switchedOn: ApplicationIntegrationType[],
): void {
  if (commands.length > MAX_COMMANDS) {
    throw new Refusal(400, Code.MaximumNumberOfApplicationCommandsReached, 'Too many commands');
  }
  checkEntries(commands, '');
  for (const [index, command] of commands.entries()) {
    const installs = command.integration_types ?? switchedOn;
    if (installs.some((type) => !switchedOn.includes(type))) {
      throw invalidField(`${index}.integration_types`, 'NOT_SUPPORTED', 'one is switched off');
    }
    if (
      command.contexts?.includes(InteractionContextType.PrivateChannel) &&
      !installs.includes(ApplicationIntegrationType.UserInstall)
    ) {
      throw invalidField(`${index}.contexts`, 'NOT_SUPPORTED', 'other DMs need user install');
    }
    if ([...textOf(command)].length > MAX_CHARACTERS) {
      throw invalidField(`${index}`, 'TOO_LARGE', `at most ${MAX_CHARACTERS} characters`);
    }
  }
}

const optionsOf = (entry: Entry): Entry[] => ('options' in entry && entry.options) || [];

/** A command in a context menu may share its name with one of another type. */
export const checkNames = (entries: Entry[], prefix = ''): void =>
  checkUnique(
    entries,
    ({ name, type = ApplicationCommandType.ChatInput }) =>
      prefix ? name : `${name} (type ${type})`,
    (_entry, index) => `${prefix}${index}.name`,
  );

function checkEntries(entries: Entry[], prefix: string): void {
  let optionalSeen = false;
  for (const [index, entry] of entries.entries()) {
    const path = prefix + index;
    // A command in a context menu may have any name, and has no description.
    if (!prefix && IN_CONTEXT_MENU.includes(entry.type ?? 0)) continue;
    if (!NAME.test(entry.name) || entry.name !== entry.name.toLowerCase()) {
      throw invalidField(`${path}.name`, 'INVALID_NAME', "takes lowercase letters, digits and -_'");
    }
    if (!entry.description) {
      throw invalidField(`${path}.description`, 'BASE_TYPE_REQUIRED', 'is required');
    }
    const required = 'required' in entry && entry.required;
    if (required && optionalSeen) {
      throw invalidField(`${path}.required`, 'OPTION_ORDER', 'required options come first');
    }
    optionalSeen ||= !required;
    checkNames(optionsOf(entry), `${path}.options.`);
    checkEntries(optionsOf(entry), `${path}.options.`);
  }
}

/** Everything that counts towards a command's size. */
function textOf(entry: Entry): string {
  const choices = ('choices' in entry && entry.choices) || [];
  return [
    entry.name,
    entry.description,
    ...choices.map(({ name, value }) => name + value),
    ...optionsOf(entry).map(textOf),
  ].join('');
}
