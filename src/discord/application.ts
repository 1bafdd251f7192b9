import {
  ApplicationIntegrationType,
  DiscordAPIError,
  OAuth2Routes,
  type REST,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import { HostError, messageOf } from '../base/errors.ts';
import type { Warn } from '../base/warnings.ts';
import { outwait, TavernRest } from './rest.ts';

const { GuildInstall, UserInstall } = ApplicationIntegrationType;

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
  const rest = new TavernRest(api).setToken(token);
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

export const inviteLines = (application: Application): string[] =>
  installTypes(application).map((type) => {
    const link = `${OAuth2Routes.authorizationURL}?client_id=${application.id}&integration_type=${type}&scope=applications.commands`;
    return type === GuildInstall
      ? `Invite it to a server: ${link}+bot&permissions=0`
      : `Add it to your account: ${link}`;
  });
