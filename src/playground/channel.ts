import { randomUUID } from 'node:crypto';
import { spokenLocales } from './languages.ts';
import { commandsOfferedTo, commandsWithheldFrom } from './offered-commands.ts';
import type { Action, ChannelEvent, ChannelView, OptionValue, Outcome } from './protocol.ts';
import { SERVER, type StandIn } from './stand-in/stand-in.ts';
import type { Answer, Message, Modal, OptionValues, User } from './stand-in/types.ts';

const ALICE: User = { id: '100000000000000001', name: 'Alice', manager: true };
const PLAYERS: User[] = [
  ALICE,
  { id: '100000000000000002', name: 'Bob' },
  { id: '100000000000000003', name: 'Carol' },
];

export const DEFAULT_PLAYER = ALICE;

export function findPlayer(id: string | null): User | undefined {
  return PLAYERS.find((player) => player.id === id);
}

interface Watcher {
  player: User;
  send(event: ChannelEvent): void;
}

/** The playground's one channel: what each player may see of the stand-in, and do in it. */
export class Channel {
  readonly #discord: StandIn;
  readonly #bot: User;
  readonly #watchers = new Set<Watcher>();
  readonly #dismissedIds = new Set<string>();
  readonly #modalByPlayerId = new Map<string, { id: string; modal: Modal }>();

  constructor(discord: StandIn) {
    this.#discord = discord;
    this.#bot = { id: discord.applicationId, name: 'Tavern', bot: true };
    discord
      .on('message', this.#showMessage)
      .on('commands', this.#showChannel)
      .on('deletion', this.#showChannel);
  }

  /** Sends the channel as it stands, then every change, until the returned function is called. */
  watch(player: User, send: Watcher['send']): () => void {
    const watcher = { player, send };
    this.#watchers.add(watcher);
    send({ kind: 'channel', channel: this.#viewFor(player) });
    return () => this.#watchers.delete(watcher);
  }

  act(player: User, action: Action): Promise<Outcome> {
    return this.#perform(player, action).catch((error: unknown) => ({
      failure: error instanceof Error ? error.message : String(error),
    }));
  }

  close(): void {
    this.#discord
      .off('message', this.#showMessage)
      .off('commands', this.#showChannel)
      .off('deletion', this.#showChannel);
  }

  async #perform(player: User, action: Action): Promise<Outcome> {
    switch (action.kind) {
      case 'command': {
        const options = Object.fromEntries(
          Object.entries(action.options).map(([name, value]) => [name, this.#resolve(value)]),
        );
        return this.#outcomeOf(player, await this.#discord.command(player, action.name, options));
      }
      case 'autocomplete': {
        const { name, option, typed } = action;
        return { choices: (await this.#discord.autocomplete(player, name, option, typed)).choices };
      }
      case 'click': {
        const message = this.#visibleMessage(player, action.messageId);
        const answer = await this.#discord.click(player, message, action.customId, action.values);
        return this.#outcomeOf(player, answer);
      }
      case 'submit': {
        const open = this.#modalByPlayerId.get(player.id);
        if (open?.id !== action.modalId) throw new Error('That form is no longer open');
        const answer = await this.#discord.submit(player, open.modal, action.values);
        return this.#outcomeOf(player, answer);
      }
      case 'dismiss': {
        const message = this.#visibleMessage(player, action.messageId);
        if (!message.visibleTo) throw new Error('Only a private message can be dismissed');
        this.#dismissedIds.add(message.id);
        this.#showChannel();
        return {};
      }
    }
  }

  #outcomeOf(player: User, { type, modal }: Answer): Outcome {
    if (type === undefined) return { failure: 'The application did not respond' };
    if (!modal) return {};
    const id = randomUUID();
    this.#modalByPlayerId.set(player.id, { id, modal });
    return { modal: { id, data: modal.data } };
  }

  #resolve(value: OptionValue): OptionValues[string] {
    if (typeof value !== 'object') return value;
    if ('userId' in value) return this.#member(value.userId);
    if (value.channelId !== SERVER.channelId) throw new Error('That channel is not in this server');
    return SERVER;
  }

  #member(id: string): User {
    const user = id === this.#bot.id ? this.#bot : findPlayer(id);
    if (!user) throw new Error('That user is not in this channel');
    return user;
  }

  #visibleMessage(player: User, id: string): Message {
    const message = this.#discord.messages.get(id);
    if (!message || !this.#canSee(player, message)) throw new Error('That message is gone');
    return message;
  }

  #canSee(player: User, { id, visibleTo }: Message): boolean {
    return !visibleTo || (visibleTo === player.id && !this.#dismissedIds.has(id));
  }

  #viewFor(player: User): ChannelView {
    const { commands, emojis, messages } = this.#discord;
    return {
      id: SERVER.channelId,
      name: 'playground',
      player,
      players: PLAYERS,
      locales: spokenLocales(),
      bot: this.#bot,
      commands: commandsOfferedTo(player, commands),
      withheld: commandsWithheldFrom(player, commands),
      emojis,
      messages: [...messages.values()].filter((message) => this.#canSee(player, message)),
    };
  }

  readonly #showMessage = (message: Message): void => {
    for (const { player, send } of this.#watchers) {
      if (this.#canSee(player, message)) send({ kind: 'message', message });
    }
  };

  readonly #showChannel = (): void => {
    for (const { player, send } of this.#watchers) {
      send({ kind: 'channel', channel: this.#viewFor(player) });
    }
  };
}
