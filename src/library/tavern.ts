// Puts the parts together. A host's bot and the standalone one both run this.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { ApplicationCommandType, type Client, Events, type REST } from 'discord.js';
import { FEATURES } from '../../commands/features.ts';
import { COMMANDS } from '../../commands/index.ts';
import { Calendar } from '../base/calendar.ts';
import type { ClockSource } from '../base/clock.ts';
import { Clock } from '../base/clock.ts';
import { HostError, messageOf, stackOf } from '../base/errors.ts';
import type { Logger } from '../base/logger.ts';
import { randomSeed } from '../base/random.ts';
import { warnSparingly } from '../base/warnings.ts';
import type { Definition } from '../discord/definitions.ts';
import { definitionsOf } from '../discord/definitions.ts';
import { Delivery } from '../discord/delivery.ts';
import { uploadEmojis } from '../discord/emojis.ts';
import { FRAME_PAUSE_MS } from '../discord/frames.ts';
import type { Handler } from '../discord/handler.ts';
import { createHandler } from '../discord/handler.ts';
import { HourlySummary } from '../discord/hourly-summary.ts';
import type { Interaction } from '../discord/interaction.ts';
import { listenOn } from '../discord/listen.ts';
import { sendPosts } from '../discord/post-sender.ts';
import { DRAW_EVERY_MS } from '../modes/daily/today-live.ts';
import type { Services } from '../play/context.ts';
import { BRING_BACK_POSTS } from '../play/posts.ts';
import { prepareCoaches } from '../play/preparing.ts';
import type { EndedGame } from '../players/results.ts';
import { gradeOf, isOver } from '../players/session.ts';
import { runChores } from '../store/chores.ts';
import { type EntryPoint, LIBRARY } from '../store/entry-point.ts';
import { loadSecret } from '../store/secret.ts';
import { openStore, type Store } from '../store/store.ts';
import { languagesWith } from '../text/languages.ts';
import { isOwnCustomId } from '../ui/custom-id.ts';
import type { CheckedOptions } from './options.ts';
import { checkOptions } from './options.ts';
import type { GameOver, Tavern, TavernOptions } from './types.ts';

/** What a test may want to fix or hurry. */
export interface Overrides extends ClockSource {
  readonly newSeed?: () => string;
  readonly framePauseMs?: number;
  readonly drawEveryMs?: number;
}

const ANSWERED_BY_HOST =
  "Something else answered one of Tavern's interactions first, so its player did not get Tavern's reply. If your listener replies to or defers every interaction, have it return early when `tavern.owns(interaction)` is true.";

type Listener = (event: GameOver) => unknown;

function eventOf({ user, server, channel, match, play }: EndedGame): GameOver {
  const { game, state, session } = play;
  const { result = null, won = false, quit = false } = game.rules.outcome(state) ?? {};
  const grade = game.hasChoices && isOver(play) ? gradeOf(play) : null;
  return {
    id: `${user}-${session.id}`,
    user,
    server,
    channel,
    game: game.id,
    mode: session.mode,
    result: { score: result, won, endedEarly: quit, assisted: session.assisted, grade },
    match,
  };
}

export class OpenTavern implements Tavern {
  readonly commands: Definition[];
  readonly store: Store;
  readonly #services: Services;
  readonly #log: Logger;
  readonly #handle: Handler;
  readonly #framePauseMs: number;
  readonly #emojis = new Map<string, string>();
  readonly #listeners = new Set<Listener>();
  /** Undone in reverse, so that nothing new arrives while the rest finishes. */
  readonly #opened = new AsyncDisposableStack();
  #closed: Promise<void> | undefined;
  #isAttached = false;

  static async open(
    options: TavernOptions,
    overrides: Overrides = {},
    entryPoint: EntryPoint = LIBRARY,
  ): Promise<OpenTavern> {
    const checked = checkOptions(options);
    const warn = warnSparingly(checked.logger);
    const { store, description } = await openStore(
      checked.database,
      checked.dataKey,
      warn,
      entryPoint,
    );
    try {
      checked.logger.info(description);
      return new OpenTavern(checked, overrides, { store, warn, secret: await loadSecret(store) });
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  private constructor(
    { commands: names, timeZone, privacyUrl, clicksPerSecond, refuse, logger: log }: CheckedOptions,
    {
      newSeed = randomSeed,
      framePauseMs = FRAME_PAUSE_MS,
      drawEveryMs = DRAW_EVERY_MS,
      ...time
    }: Overrides,
    storage: Pick<Services, 'store' | 'warn' | 'secret'>,
  ) {
    const sayIn = languagesWith(names);
    const offered = COMMANDS.flatMap((command) => {
      const name = sayIn('en').command(command.name);
      return name ? [[name, command] as const] : [];
    });
    this.#services = {
      ...storage,
      emojis: this.#emojis,
      newSeed,
      drawEveryMs,
      calendar: new Calendar(timeZone, new Clock(time)),
      features: FEATURES,
      commands: new Map(offered),
      sayIn,
      sendPosts: () => undefined,
      privacyUrl,
      onGameEnded: (ended) => this.#tell(ended),
    };
    void prepareCoaches();
    this.store = this.#opened.adopt(storage.store, (store) => store.close());
    const summary = this.#opened.adopt(new HourlySummary(log), (open) => open.stop());
    this.#handle = createHandler(this.#services, { clicksPerSecond, log, summary, refuse });
    this.#log = log;
    this.#framePauseMs = framePauseMs;
    this.commands = definitionsOf(this.#services);
  }

  attach(client: Client): void {
    if (typeof client?.ws?.on !== 'function')
      throw new HostError('attach takes a discord.js Client.');
    if (this.#isAttached || this.#closed)
      throw new HostError('A Tavern is attached once. Make another with createTavern.');
    this.#isAttached = true;
    const delivery = this.deliverThrough(
      client.rest,
      (interaction) => this.answers(interaction),
      () => this.#services.warn(ANSWERED_BY_HOST),
    );
    const start = ({ application, rest }: Client<true>): void =>
      void this.startBackground(rest, application.id);
    this.#opened.defer(listenOn(client, delivery));
    if (client.isReady()) start(client);
    else client.once(Events.ClientReady, start);
    this.#opened.defer(() => void client.off(Events.ClientReady, start));
  }

  owns({ commandName = '', commandType, customId = '' }: Parameters<Tavern['owns']>[0]): boolean {
    if (this.#closed) return false;
    return commandType === ApplicationCommandType.ChatInput
      ? this.#services.commands.has(commandName)
      : isOwnCustomId(customId);
  }

  /** `owns`, for an interaction as Discord sent it. */
  answers({ type, data }: Interaction): boolean {
    return this.owns(
      'name' in data
        ? { type, commandName: data.name, commandType: data.type }
        : { type, customId: data.custom_id },
    );
  }

  /** Answers the interactions that are `wanted`, for a transport to carry. */
  deliverThrough(
    rest: REST,
    wanted: (interaction: Interaction) => boolean,
    onAnswered?: () => void,
  ): Delivery {
    const handle: Handler = (interaction) =>
      wanted(interaction) ? this.#handle(interaction) : Promise.resolve(undefined);
    const options = { rest, log: this.#log, framePauseMs: this.#framePauseMs, onAnswered };
    return this.#opened.adopt(new Delivery(handle, options), (open) => open.drain());
  }

  /** Starts the chores, and settles when the dice emojis are in use or given up on. */
  startBackground(rest: REST, applicationId: string): Promise<void> {
    const chores = [...FEATURES.flatMap((feature) => feature.chores ?? []), BRING_BACK_POSTS];
    const running = runChores(this.#services, chores, sendPosts(rest), this.#log);
    this.#services.sendPosts = running.sendPosts;
    this.#opened.defer(async () => void (await running.stop()));
    const { signal } = this.#opened.adopt(new AbortController(), (upload) => upload.abort());
    return uploadEmojis(rest, applicationId, this.#emojis, this.#services.warn, signal).catch(
      (error) => {
        if (this.#closed) return;
        this.#log.warn(
          `Dice will be drawn as text, as their emojis failed to upload: ${messageOf(error)}`,
        );
      },
    );
  }

  on(event: 'gameOver', listener: Listener): this {
    if (event !== 'gameOver') throw new HostError(`Tavern's only event is gameOver, not ${event}.`);
    if (typeof listener !== 'function') throw new HostError('A listener must be a function.');
    this.#listeners.add(listener);
    return this;
  }

  off(_event: 'gameOver', listener: Listener): this {
    this.#listeners.delete(listener);
    return this;
  }

  close(): Promise<void> {
    this.#closed ??= this.#opened.disposeAsync();
    return this.#closed;
  }

  /** In a later turn of the event loop, so that no listener holds up the player's reply. */
  #tell(ended: EndedGame): void {
    for (const listener of this.#listeners) {
      nextTurn()
        .then(() => listener(eventOf(ended)))
        .catch((error) => this.#log.error({ cause: stackOf(error) }, 'A gameOver listener failed'));
    }
  }
}
