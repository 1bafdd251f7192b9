import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  DiscordAPIError,
  InteractionContextType,
  OAuth2Routes,
  type REST,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import { COMMANDS } from '../../commands/index.ts';
import { HostError, messageOf } from '../errors.ts';
import type { Warn } from '../log.ts';
import { LongLimit, outwait, Rest, retryAfter } from './rest.ts';

const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const { Guild, BotDM, PrivateChannel } = InteractionContextType;

export const PORTAL = 'https://discord.com/developers/applications';
export const TOKEN_REJECTED = `Discord rejected DISCORD_TOKEN: get a new one with Bot > Reset Token at ${PORTAL}.`;

export const ENDPOINT_SET = `The application has an Interactions Endpoint URL, so Discord sends nothing to the gateway: clear it under General Information at ${PORTAL}, or run \`tavern serve\`.`;

const applicationSchema = z.object({
  id: z.string(),
  name: z.string(),
  verify_key: z.string(),
  interactions_endpoint_url: z.string().nullish(),
  integration_types_config: z.record(z.string(), z.unknown()).nullish(),
});

/** The parts of a registered command that can be sent back, if it is an Entry Point. */
const commandSchema = z.object({
  id: z.string(),
  type: z.int(),
  name: z.string(),
  name_localizations: z.unknown().optional(),
  description: z.string().optional(),
  description_localizations: z.unknown().optional(),
  default_member_permissions: z.unknown().optional(),
  integration_types: z.unknown().optional(),
  contexts: z.unknown().optional(),
  nsfw: z.unknown().optional(),
  handler: z.unknown().optional(),
});

export type Application = z.infer<typeof applicationSchema>;

export class TokenError extends HostError {}

/** What else the portal shows that people paste in the token's place. */
const LOOKALIKES: readonly (readonly [RegExp, string])[] = [
  [/^[0-9a-f]{64}$/i, 'public key'],
  [/^[\w-]{32}$/, 'client secret'],
  [/^\d{17,20}$/, 'id'],
];

function rejected(token: string): TokenError {
  const [, lookalike] = LOOKALIKES.find(([shape]) => shape.test(token)) ?? [];
  if (!lookalike) return new TokenError(TOKEN_REJECTED);
  return new TokenError(
    `DISCORD_TOKEN looks like the application's ${lookalike}, not its token: get the token with Bot > Reset Token at ${PORTAL}.`,
  );
}

/** Checks the token by looking up the application that it belongs to. */
export async function logIn(
  token: string,
  api: string,
  warn: Warn,
): Promise<{ rest: REST; application: Application }> {
  const rest = new Rest(api).setToken(token);
  try {
    const found = await outwait(() => rest.get(Routes.currentApplication()), warn);
    return { rest, application: applicationSchema.parse(found) };
  } catch (error) {
    if (error instanceof DiscordAPIError && error.status === 401) throw rejected(token);
    throw new HostError(`Cannot reach Discord (${messageOf(error)}): check the network.`);
  }
}

/** The ways to install the application that are switched on in the portal. */
export function installTypes(application: Application): ApplicationIntegrationType[] {
  const config = application.integration_types_config ?? {};
  const enabled = [GuildInstall, UserInstall].filter((type) => type in config);
  return enabled.length > 0 ? enabled : [GuildInstall];
}

/** One request replaces the whole list, so starting twice changes nothing. */
async function replaceCommands(rest: REST, application: Application): Promise<void> {
  const types = installTypes(application);
  const contexts = types.includes(UserInstall) ? [Guild, BotDM, PrivateChannel] : [Guild, BotDM];
  const ours = COMMANDS.map(({ data }) => ({
    ...data.toJSON(),
    integration_types: data.integration_types?.filter((type) => types.includes(type)) ?? types,
    contexts: data.contexts ?? contexts,
  })).filter(({ integration_types }) => integration_types.length > 0);
  const route = Routes.applicationCommands(application.id);
  const query = new URLSearchParams({ with_localizations: 'true' });
  // With Activities on, Discord refuses a list that leaves out the command that launches them.
  const entryPoints = z
    .array(commandSchema)
    .parse(await rest.get(route, { query }))
    .filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  await rest.put(route, { body: [...ours, ...entryPoints] });
}

/** A long rate limit does not hold up the start, as the last start's commands still work. */
export async function registerCommands(
  rest: REST,
  application: Application,
  warn: Warn,
): Promise<void> {
  const replace = (): Promise<void> => replaceCommands(rest, application);
  const refused = (error: unknown): string =>
    `Discord refused Tavern's commands: ${messageOf(error)}`;
  await replace().catch((error) => {
    if (!(error instanceof LongLimit)) throw new HostError(refused(error));
    retryAfter(error, replace, warn).catch((later) => warn(refused(later)));
  });
}

export const inviteLines = (application: Application): string[] =>
  installTypes(application).map((type) => {
    const link = `${OAuth2Routes.authorizationURL}?client_id=${application.id}&integration_type=${type}&scope=applications.commands`;
    return type === GuildInstall
      ? `Invite it to a server: ${link}+bot&permissions=0`
      : `Add it to your account: ${link}`;
  });
