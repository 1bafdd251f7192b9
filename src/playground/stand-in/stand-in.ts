import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import type { APIApplicationCommand, APIInteraction } from 'discord.js';
import { Application } from './application.ts';
import { Channels } from './channels.ts';
import { EndpointClient } from './endpoint.ts';
import { Exchanges } from './exchanges.ts';
import { Gateway, RESUME_PATH } from './gateway.ts';
import { checkLocal, readBody, refuseUpgrade, writeReply } from './http.ts';
import {
  autocompleteInteraction,
  clickInteraction,
  commandInteraction,
  isPlace,
  submitInteraction,
} from './interactions.ts';
import { MessageStore, type Source } from './message-store.ts';
import { Refusal } from './refusal.ts';
import { type Backend, DAILY_LOGINS, pathOf, route } from './routes.ts';
import type {
  Answer,
  Emoji,
  Message,
  Modal,
  OptionValues,
  Place,
  RefusedRequest,
  Reply,
  StandInOptions,
  User,
} from './types.ts';
import { splitMultipart } from './uploads.ts';
import { APPLICATION_ID, SERVER } from './world.ts';

export type * from './types.ts';
export { SERVER };

const KEPT_MESSAGES = 1000;

/** A strict local Discord: a bot connects to `apiUrl`, and the methods here act as its users. */
export class StandIn extends EventEmitter<{ message: [Message]; commands: []; deletion: [] }> {
  readonly apiUrl: string;
  readonly applicationId: string = APPLICATION_ID;
  readonly token: string = newToken();
  readonly publicKey: string;
  /** The current version of each message, oldest first. */
  readonly messages: Map<string, Message>;
  /** Everything refused, except by `fault`. */
  refusals: RefusedRequest[] = [];
  /** REST requests, whatever their outcome. */
  requestCount = 0;
  /** Connections opened, to the REST API or the gateway. */
  connectionCount = 0;
  /** Takes over first deliveries, to delay, repeat, reorder or drop them. */
  intercept?: (interaction: APIInteraction, send: () => void) => void;
  /** May answer in place of a route. The path is like `/applications/@me`, with no query. */
  fault?: (request: { method: string; path: string }) => Reply | undefined;
  /** May give an HTTP status with which one of the gateway's addresses refuses a connection. */
  gatewayFault?: (address: 'original' | 'resume') => number | undefined;
  /** When set, interactions are POSTed to the URL it gives, and bypass the gateway. */
  endpoint?: () => string;

  readonly #server: Server;
  readonly #backend: Backend;
  readonly #endpointClient = new EndpointClient();

  static async start(options: StandInOptions = {}): Promise<StandIn> {
    // Like Discord, it keeps an idle connection and does not say for how long.
    const server = createServer({ keepAliveTimeout: 0 }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    return new StandIn(server, options);
  }

  private constructor(server: Server, options: StandInOptions) {
    super();
    const address = server.address();
    if (!address || typeof address === 'string') throw new Error('The stand-in has no port');
    this.apiUrl = `http://127.0.0.1:${address.port}/api`;
    this.publicKey = this.#endpointClient.publicKey;

    const application = new Application(options.validate ?? true, options.userInstall ?? true);
    if (options.activities) application.switchOnActivities();
    const messages = new MessageStore(
      application,
      options.keepMessages ?? KEPT_MESSAGES,
      (message) => this.emit('message', message),
    );
    this.messages = messages.current;
    this.#backend = {
      token: this.token,
      publicKey: this.publicKey,
      shards: options.shards ?? 1,
      application,
      messages,
      channels: new Channels(messages, application.validate),
      exchanges: new Exchanges(application, messages),
      gateway: new Gateway(this.token, options.remainingLogins ?? DAILY_LOGINS),
      endpointUrl: () => this.endpoint?.(),
      announceCommands: () => this.emit('commands'),
      announceDeletion: () => this.emit('deletion'),
    };
    this.#server = server
      .on('connection', () => this.connectionCount++)
      .on('request', async (request, response) => writeReply(response, await this.#serve(request)))
      .on('upgrade', (request, stream, head) => this.#upgrade(request, stream, head));
  }

  get commands(): APIApplicationCommand[] {
    return this.#backend.application.commands;
  }

  set commands(commands: APIApplicationCommand[]) {
    this.#backend.application.commands = commands;
  }

  get emojis(): Emoji[] {
    return this.#backend.application.emojis;
  }

  set emojis(emojis: Emoji[]) {
    this.#backend.application.emojis = emojis;
  }

  /** Each channel as it was last named. Change or delete one to change what the bot may post. */
  get channels(): Map<string, Place> {
    return this.#backend.channels.known;
  }

  /** How often a bot has identified. A resume does not count. */
  get logins(): number {
    return this.#backend.gateway.logins;
  }

  /** `name` may end in a subcommand. Rejects if the command or an option is not registered, or a value has the wrong type. */
  async command(
    user: User,
    name: string,
    options: OptionValues = {},
    place: Place = SERVER,
  ): Promise<Answer> {
    const { command, subcommand } = this.#registered(name);
    for (const named of [place, ...Object.values(options).filter(isPlace)])
      this.channels.set(named.channelId, named);
    const interaction = commandInteraction(user, command, options, place, subcommand);
    return this.#ask(interaction, { place, origin: { user, command: name } });
  }

  /** Types into one option of a command, without sending it. The answer has `choices`. */
  async autocomplete(
    user: User,
    name: string,
    option: string,
    value: string,
    place: Place = SERVER,
  ): Promise<Answer> {
    const { command, subcommand } = this.#registered(name);
    const typed = { name: option, value };
    const interaction = autocompleteInteraction(user, command, typed, place, subcommand);
    return this.#ask(interaction, { place, origin: { user, command: name } });
  }

  /** With `values` it is a select. The id need not be on the message, so it can be forged. */
  click(user: User, message: Message, customId: string, values?: string[]): Promise<Answer> {
    const { forcesPrivate } = this.channels.get(message.place.channelId) ?? {};
    const source = {
      place: { ...message.place, forcesPrivate },
      origin: { user, repliesTo: message.id },
    };
    return this.#ask(clickInteraction(user, message, customId, values), source, message);
  }

  /** `values` is keyed by each input's custom id. */
  async submit(user: User, modal: Modal, values: Record<string, string>): Promise<Answer> {
    const source = { place: modal.place, origin: { user, repliesTo: modal.message?.id } };
    return this.#ask(submitInteraction(user, modal, values), source, modal.message);
  }

  /** Sends a past interaction again, bypassing `intercept`. */
  deliver(interaction: APIInteraction): void {
    if (this.endpoint) void this.#post(this.endpoint(), interaction);
    else this.#backend.gateway.deliver(interaction);
  }

  deleteMessage(id: string): void {
    this.#backend.messages.delete(id);
  }

  /** Closes the gateway's sockets. 1006 cuts them without a closing handshake. */
  disconnect(code: number): void {
    this.#backend.gateway.disconnect(code);
  }

  /** Discord's two signature headers. The timestamp is in seconds and defaults to now. */
  sign(body: string, timestamp?: number): Record<string, string> {
    return this.#endpointClient.sign(body, timestamp);
  }

  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    this.#backend.gateway.disconnect();
    this.#backend.exchanges.expireAll();
    this.#endpointClient.close();
    await closed;
  }

  #registered(name: string): { command: APIApplicationCommand; subcommand: string | undefined } {
    const [first, subcommand] = name.split(' ');
    const command = this.commands.find((candidate) => candidate.name === first);
    if (!command) throw new Error(`/${name} is not registered`);
    return { command, subcommand };
  }

  #ask(interaction: APIInteraction, source: Source, clicked?: Message): Promise<Answer> {
    const answer = this.#backend.exchanges.open(interaction, source, clicked);
    if (this.intercept) this.intercept(interaction, () => this.deliver(interaction));
    else this.deliver(interaction);
    return answer;
  }

  async #serve(request: IncomingMessage): Promise<Reply> {
    const method = request.method ?? 'GET';
    const path = pathOf(request);
    this.requestCount++;
    try {
      checkLocal(request);
      const body = await readBody(request);
      const type = request.headers['content-type'];
      const parts = type?.startsWith('multipart/form-data')
        ? await splitMultipart(body, type)
        : { text: body.toString() };
      return this.fault?.({ method, path }) ?? route(this.#backend, { request, path, ...parts });
    } catch (error) {
      // A sender that died halfway through its request was not refused.
      return request.errored ? { status: 400 } : this.#refuse(`${method} ${path}`, error);
    }
  }

  #upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    try {
      checkLocal(request);
      const status = this.gatewayFault?.(pathOf(request) === RESUME_PATH ? 'resume' : 'original');
      if (status) refuseUpgrade(stream, status);
      else this.#backend.gateway.accept(request, stream, head);
    } catch (error) {
      this.#refuse('gateway', error);
      refuseUpgrade(stream, 403);
    }
  }

  async #post(url: string, interaction: APIInteraction): Promise<void> {
    const { exchanges } = this.#backend;
    try {
      const reply = await this.#endpointClient.post(url, JSON.stringify(interaction));
      if (reply !== undefined) exchanges.inline(interaction.id, interaction.token, reply);
    } catch (error) {
      if (error instanceof Refusal) this.#refuse('inline reply', error);
      else exchanges.reportUndelivered(interaction);
    }
  }

  #refuse(route: string, error: unknown): Reply {
    const { status, code, message, body } =
      error instanceof Refusal ? error : new Refusal(500, 0, String(error));
    this.refusals.push({ route, status, code, detail: message });
    return { status, body };
  }
}

/** A bot token starts with its application's id, which bots may rely on. */
function newToken(): string {
  return [Buffer.from(APPLICATION_ID), randomBytes(4), randomBytes(28)]
    .map((part) => part.toString('base64url'))
    .join('.');
}
