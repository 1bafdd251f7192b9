import { InteractionType } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { COMMANDS } from '../../commands/index.ts';
import { CHALLENGE_ACTIONS } from '../chat/challenges.ts';
import { COACH_ACTIONS } from '../chat/coaching.ts';
import type { Action, Context, Services } from '../chat/context.ts';
import { MOVE_ACTIONS } from '../chat/moves.ts';
import { NOT_UNDERSTOOD, type Reply, UNREADABLE, whisper } from '../chat/reply.ts';
import { SOLO_ACTIONS } from '../chat/solo.ts';
import { stackOf } from '../errors.ts';
import { UnreadableRecordError } from '../store/codec.ts';
import { StoreBusyError } from '../store/database.ts';
import { ANYONE, parseCustomId } from '../ui/custom-id.ts';
import { mention } from '../ui/words.ts';
import { contextOf, type Interaction } from './interaction.ts';
import { paceKeeper } from './pace.ts';

/** Always resolves, and in time for Discord's three seconds. */
export type Handler = (interaction: Interaction) => Promise<Reply>;

const ANSWER_WITHIN_MS = 2400;

const SLOW_DOWN = whisper('Slow down a little: that click did not count.');
const TRY_AGAIN = whisper(
  'I could not reach the saved games just now. Your game is safe: please try again.',
);

const commands = new Map(COMMANDS.map((command) => [command.definition.name, command]));
const actions = new Map<string, Action>(
  [
    MOVE_ACTIONS,
    SOLO_ACTIONS,
    COACH_ACTIONS,
    CHALLENGE_ACTIONS,
    ...COMMANDS.map((command) => command.actions ?? {}),
  ].flatMap((group) => Object.entries(group)),
);

async function route(interaction: Interaction, context: Context): Promise<Reply> {
  if (interaction.type === InteractionType.ApplicationCommand) {
    const { name, options = [] } = interaction.data;
    const values = Object.fromEntries(options.map((option) => [option.name, option.value]));
    return commands.get(name)?.run(context, values) ?? NOT_UNDERSTOOD;
  }

  const id = parseCustomId(interaction.data.custom_id);
  const action = id && actions.get(id.action);
  if (!action) return NOT_UNDERSTOOD;
  if (id.owner !== ANYONE && id.owner !== context.user) {
    return whisper(
      `That belongs to ${mention(id.owner)}. Type \`/help\` to start a game of your own.`,
    );
  }
  const value =
    interaction.type === InteractionType.ModalSubmit
      ? interaction.data.components[0]?.component.value
      : interaction.data.values?.[0];
  return action(context, id.args, value);
}

export function createHandler(services: Services, clicksPerSecond: number, log: Logger): Handler {
  const withinPace = paceKeeper(clicksPerSecond);

  return async (interaction) => {
    const context = contextOf(interaction, services);
    if (!context) return NOT_UNDERSTOOD;
    if (!withinPace(context.user)) return SLOW_DOWN;

    const { promise, resolve, reject } = Promise.withResolvers<Reply>();
    const timer = setTimeout(() => reject(new StoreBusyError()), ANSWER_WITHIN_MS);
    route(interaction, context).then(resolve, reject);
    try {
      return await promise;
    } catch (error) {
      log.error({ cause: stackOf(error), interaction: interaction.id }, 'An interaction failed');
      return error instanceof UnreadableRecordError ? whisper(UNREADABLE) : TRY_AGAIN;
    } finally {
      clearTimeout(timer);
    }
  };
}
