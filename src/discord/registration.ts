// Registers Tavern's commands, and leaves those of any other program on the same token.

import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type REST,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import { HostError, messageOf } from '../base/errors.ts';
import type { Warn } from '../base/warnings.ts';
import { gamesOf } from '../games/index.ts';
import type { Kind } from '../store/codec.ts';
import type { Store } from '../store/store.ts';
import { type Application, installTypes } from './application.ts';
import type { Definition } from './definitions.ts';
import { LongLimit, retryAfter } from './rest.ts';

const { Guild, BotDM, PrivateChannel } = InteractionContextType;
const { ChatInput, PrimaryEntryPoint } = ApplicationCommandType;

/** The parts of a registered command that can be sent back. */
const commandSchema = z.object({
  id: z.string(),
  type: z.int(),
  name: z.string(),
  name_localizations: z.unknown().optional(),
  description: z.string().optional(),
  description_localizations: z.unknown().optional(),
  options: z.unknown().optional(),
  default_member_permissions: z.unknown().optional(),
  dm_permission: z.unknown().optional(),
  integration_types: z.unknown().optional(),
  contexts: z.unknown().optional(),
  nsfw: z.unknown().optional(),
  handler: z.unknown().optional(),
});

type Registered = z.infer<typeof commandSchema>;

/** The ids of another program's commands that have a name of Tavern's, such as `/help`. */
const NAMESAKES: Kind<string[]> = { name: 'namesakes', version: 1, schema: z.array(z.string()) };

/** Once Tavern has registered, another program's `/help` looks like its own, so its id is remembered. */
async function othersAmong(
  registered: Registered[],
  own: readonly Definition[],
  store: Store,
): Promise<Registered[]> {
  const slashCommands = registered.filter(({ type }) => type === ChatInput);
  const namedAlike = slashCommands.filter(({ name }) => own.some((each) => each.name === name));
  // Another bot may have one of these games, and a release may add one.
  const hasGames = namedAlike.filter(({ name }) => gamesOf(name).length > 0).length > 1;
  const namesakes = await store.update(NAMESAKES.name, async (tx) => {
    const handle = await tx.open(NAMESAKES, 'commands');
    if (!hasGames && namedAlike.length > 0) handle.set(namedAlike.map(({ id }) => id));
    return handle.value ?? [];
  });
  return registered.filter((each) => !namedAlike.includes(each) || namesakes.includes(each.id));
}

/**
 * Puts the names of other programs' commands in `foreign`. A long rate limit does not hold up the
 * start, as the last start's commands still work.
 */
export async function registerCommands(
  rest: REST,
  application: Application,
  { commands, store }: { readonly commands: readonly Definition[]; readonly store: Store },
  foreign: Set<string>,
  warn: Warn,
): Promise<void> {
  const route = Routes.applicationCommands(application.id);
  const types = installTypes(application);
  const contexts = types.includes(ApplicationIntegrationType.UserInstall)
    ? [Guild, BotDM, PrivateChannel]
    : [Guild, BotDM];

  /** One request replaces the whole list, so starting twice changes nothing. */
  async function replace(): Promise<void> {
    const query = new URLSearchParams({ with_localizations: 'true' });
    const registered = z.array(commandSchema).parse(await rest.get(route, { query }));
    const others = await othersAmong(registered, commands, store);
    const isTaken = (name: string): boolean =>
      others.some((each) => each.type === ChatInput && each.name === name);
    const ours = commands
      .map((data) => ({
        ...data,
        integration_types: data.integration_types?.filter((type) => types.includes(type)) ?? types,
        contexts: data.contexts ?? contexts,
      }))
      .filter(({ name, integration_types }) => integration_types.length > 0 && !isTaken(name));

    // Discord itself makes the command that launches an Activity.
    for (const { type, name } of others)
      if (type !== PrimaryEntryPoint) foreign.add(type === ChatInput ? `/${name}` : name);
    if (foreign.size > 0) {
      warn(
        `Another program seems to use this token, as it has commands that are not Tavern's: ${[...foreign].join(', ')}. Tavern leaves them to it, even where it has one of the same name. That program may erase Tavern's commands when it starts, so give Tavern an application of its own.`,
      );
    }
    await rest.put(route, { body: [...ours, ...others] });
  }

  const refused = (error: unknown): string =>
    `Discord refused Tavern's commands: ${messageOf(error)}`;
  await replace().catch((error) => {
    if (!(error instanceof LongLimit)) throw new HostError(refused(error));
    retryAfter(error, replace, warn).catch((later) => warn(refused(later)));
  });
}
