import { InteractionType } from 'discord.js';
import { stackOf } from '../base/errors.ts';
import type { Logger } from '../base/logger.ts';
import { within } from '../base/within.ts';
import type { Action, Context, Services } from '../play/context.ts';
import { unplayableCard } from '../play/discard.ts';
import { BOARD_ACTIONS } from '../play/moves.ts';
import { UnplayableSessionError } from '../players/session.ts';
import { UnreadableRecordError } from '../store/codec.ts';
import { DatabaseGoneError, StorageFault, tooSlow } from '../store/database.ts';
import { ANYONE, parseCustomId } from '../ui/custom-id.ts';
import { followedBy, notUnderstood, oldButton, privately, type Reply } from '../ui/reply.ts';
import { Admission, rateLimiter } from './admission.ts';
import type { Refuse } from './host-check.ts';
import { askHost } from './host-check.ts';
import type { HourlySummary } from './hourly-summary.ts';
import { type Autocomplete, contextOf, type Interaction, optionsOf } from './interaction.ts';
import { suggestionsFor } from './suggestions.ts';

/** Always resolves, and in time for Discord's three seconds. Undefined leaves it unanswered. */
export type Handler = (interaction: Interaction) => Promise<Reply | undefined>;

const ANSWER_WITHIN_MS = 2400;

function explain(error: unknown, context: Context): Reply {
  const { say } = context;
  if (error instanceof DatabaseGoneError) return privately(say('refusal.databaseGone'));
  if (error instanceof StorageFault) return privately(say('refusal.tryAgain'));
  if (error instanceof UnreadableRecordError) return privately(say('refusal.unreadable'));
  if (error instanceof UnplayableSessionError)
    return privately(unplayableCard(context, error.sessionId));
  return privately(say('refusal.ourFault'));
}

async function route(
  interaction: Exclude<Interaction, Autocomplete>,
  context: Context,
  actions: ReadonlyMap<string, Action>,
): Promise<Reply> {
  const { services, say } = context;
  if (interaction.type === InteractionType.ApplicationCommand) {
    const { name, options } = interaction.data;
    const reply = await services.commands.get(name)?.run(context, optionsOf(options));
    return followedBy(reply ?? notUnderstood(say), context.news ?? []);
  }

  const id = parseCustomId(interaction.data.custom_id);
  const action = id && actions.get(id.action);
  if (!action) return oldButton(say);
  if (id.owner !== ANYONE && id.owner !== context.user) return privately(say('refusal.notYours'));
  const value =
    interaction.type === InteractionType.ModalSubmit
      ? interaction.data.components.find(({ component }) => component)?.component?.value
      : interaction.data.values?.join();
  return action(context, id.args, value);
}

interface HandlerOptions {
  readonly clicksPerSecond: number;
  readonly log: Logger;
  readonly summary: HourlySummary;
  readonly refuse: Refuse | undefined;
}

const actionsOf = (features: Services['features']): ReadonlyMap<string, Action> =>
  new Map(
    [BOARD_ACTIONS, ...features.map(({ actions }) => actions)].flatMap((group) =>
      Object.entries(group),
    ),
  );

export function createHandler(
  services: Services,
  { clicksPerSecond, log, summary, refuse }: HandlerOptions,
): Handler {
  const withinPace = rateLimiter(clicksPerSecond);
  const admission = new Admission();
  const actions = actionsOf(services.features);

  return async (interaction) => {
    const admittance = admission.judge(interaction.id);
    // It saves nothing, and one comes with each key, so it does not count towards a player's pace.
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete)
      return admittance === 'begin' ? suggestionsFor(interaction, services) : undefined;
    const say = services.sayIn(interaction.locale);
    if (admittance !== 'begin') {
      summary.turnedAway();
      services.warn(
        'Clicks are being turned away, as they reach Tavern too late or faster than it can save them.',
      );
      return admittance === 'refuse' ? privately(say('refusal.busy')) : undefined;
    }
    const context = contextOf(interaction, services, say);
    if (!context) return notUnderstood(say);
    if (!withinPace(context.user)) return privately(say('refusal.slowDown'));

    const began = performance.now();
    const refusal = refuse && (await askHost(refuse, interaction, context, log));
    if (refusal) return refusal === true ? undefined : refusal;

    const leave = admission.enter();
    context.stepAside = leave;
    try {
      const left = ANSWER_WITHIN_MS - Math.round(performance.now() - began);
      return await within(left, route(interaction, context, actions), tooSlow);
    } catch (error) {
      summary.failed();
      log.error({ cause: stackOf(error), interaction: interaction.id }, 'An interaction failed');
      return explain(error, context);
    } finally {
      leave();
      summary.answered(performance.now() - began);
    }
  };
}
