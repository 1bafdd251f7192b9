import {
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  RESTJSONErrorCodes as Code,
  EntryPointCommandHandlerType,
} from 'discord.js';
import { readCommands, readEmoji } from './bodies.ts';
import { checkCommands, checkNames } from './command-rules.ts';
import { checkUpload } from './emoji-rules.ts';
import { Refusal } from './refusal.ts';
import { nextSnowflake } from './snowflake.ts';
import type { Emoji } from './types.ts';
import { APPLICATION_ID } from './world.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const MAX_DAILY_CREATES = 200;
const ENTRY_POINT_REMOVED = 50240;

const isEntryPoint = ({ type }: { type?: ApplicationCommandType }): boolean =>
  type === ApplicationCommandType.PrimaryEntryPoint;

/** What the bot has registered: its commands and its emojis. */
export class Application {
  commands: APIApplicationCommand[] = [];
  emojis: Emoji[] = [];
  readonly integrationTypes: ApplicationIntegrationType[];
  readonly validate: boolean;
  #creationTimes: number[] = [];

  constructor(validate: boolean, userInstall: boolean) {
    const { GuildInstall, UserInstall } = ApplicationIntegrationType;
    this.validate = validate;
    this.integrationTypes = userInstall ? [GuildInstall, UserInstall] : [GuildInstall];
  }

  /** Discord makes the Entry Point command itself. */
  switchOnActivities(): void {
    this.commands.push({
      id: nextSnowflake(),
      application_id: APPLICATION_ID,
      version: nextSnowflake(),
      type: ApplicationCommandType.PrimaryEntryPoint,
      name: 'launch',
      description: 'Launch an activity',
      default_member_permissions: null,
      integration_types: this.integrationTypes,
      handler: EntryPointCommandHandlerType.DiscordLaunchActivity,
    });
  }

  replaceCommands(text: string): APIApplicationCommand[] {
    const commands = readCommands(text, this.validate) ?? [];
    checkNames(commands);
    if (this.validate) checkCommands(commands, this.integrationTypes);
    if (this.commands.some(isEntryPoint) && !commands.some(isEntryPoint)) {
      throw new Refusal(400, ENTRY_POINT_REMOVED, 'A bulk update cannot remove the Entry Point');
    }
    const knownIds = new Map(this.commands.map(({ name, id }) => [name, id]));
    this.#countCreations(commands.filter(({ name }) => !knownIds.has(name)).length);
    this.commands = commands.map((command) => ({
      ...command,
      id: knownIds.get(command.name) ?? nextSnowflake(),
      application_id: APPLICATION_ID,
      version: nextSnowflake(),
      type: command.type ?? ApplicationCommandType.ChatInput,
      default_member_permissions: command.default_member_permissions ?? null,
      integration_types: command.integration_types ?? this.integrationTypes,
    }));
    return this.commands;
  }

  addEmoji(text: string): Emoji {
    // Uploads are not on the timed path, so they are always checked.
    const upload = readEmoji(text, true);
    checkUpload(upload, this.emojis);
    const emoji = { id: nextSnowflake(), ...upload };
    this.emojis.push(emoji);
    return emoji;
  }

  #countCreations(count: number): void {
    const now = Date.now();
    const today = this.#creationTimes.filter((time) => now - time < DAY_MS);
    if (today.length + count > MAX_DAILY_CREATES) {
      const code = Code.MaximumDailyApplicationCommandCreatesReached;
      throw new Refusal(400, code, 'Too many commands created today');
    }
    this.#creationTimes = [...today, ...Array<number>(count).fill(now)];
  }
}
