import { RESTJSONErrorCodes as Code, MessageFlags } from 'discord.js';
import type { Application } from './application.ts';
import type { MessageBody } from './bodies.ts';
import { assignIds } from './components.ts';
import { pingedBy } from './mentions.ts';
import { checkDeferral, checkMessage } from './message-rules.ts';
import { Refusal } from './refusal.ts';
import { nextSnowflake } from './snowflake.ts';
import type { Message } from './types.ts';

const { Ephemeral, IsComponentsV2, Loading, SuppressNotifications } = MessageFlags;
const PERMANENT_FLAGS = Ephemeral | IsComponentsV2 | SuppressNotifications;

export type Source = Pick<Message, 'place' | 'origin'>;

/** The messages of every channel. `prefix` locates a message in its request, for errors. */
export class MessageStore {
  /** Oldest first. An LRU cache would move a message that is read or edited. */
  readonly current = new Map<string, Message>();
  readonly #capacity: number;
  readonly #deletedIds = new Set<string>();
  readonly #application: Application;
  readonly #announce: (message: Message) => void;

  constructor(application: Application, capacity: number, announce: (message: Message) => void) {
    this.#capacity = capacity;
    this.#application = application;
    this.#announce = announce;
  }

  /** `lastSeen` keeps a message clickable that was only forgotten to save memory. */
  find(id: string | undefined, lastSeen?: Message): Message {
    const message = id && !this.#deletedIds.has(id) && (this.current.get(id) ?? lastSeen);
    if (!message) throw new Refusal(404, Code.UnknownMessage, 'Unknown Message');
    return message;
  }

  /** A message that the bot's own token can reach. */
  inChannel(channelId: string, id: string): Message {
    const message = this.find(id);
    if (message.place.userInstall) throw new Refusal(403, Code.MissingAccess, 'Missing Access');
    return message.visibleTo || message.place.channelId !== channelId
      ? this.find(undefined)
      : message;
  }

  create(source: Source, body: MessageBody, prefix = ''): Message {
    const after = withBody(blankMessage(source, body.flags ?? 0), body);
    if (this.#application.validate) checkMessage({ body, prefix, after }, this.#application.emojis);
    return this.#save(after);
  }

  /** The "is thinking" placeholder that a deferral leaves. */
  createLoading(source: Source, body: MessageBody): Message {
    if (this.#application.validate) checkDeferral(body);
    return this.#save(blankMessage(source, ((body.flags ?? 0) & Ephemeral) | Loading));
  }

  edit(before: Message, body: MessageBody, prefix = ''): Message {
    const after = withBody(before, body);
    after.edited = !(before.flags & Loading);
    if (this.#application.validate) {
      checkMessage({ body, prefix, before, after }, this.#application.emojis);
    }
    return this.#save(after);
  }

  /** An edit that changes nothing. */
  touch(message: Message): Message {
    return this.#save({ ...message, edited: true });
  }

  delete(id: string): void {
    this.current.delete(id);
    this.#deletedIds.add(id);
  }

  #save(message: Message): Message {
    assignIds(message.components);
    this.current.set(message.id, message);
    if (this.current.size > this.#capacity) {
      const [oldestId] = this.current.keys();
      if (oldestId) this.current.delete(oldestId);
    }
    this.#announce(message);
    return message;
  }
}

function blankMessage({ place, origin }: Source, askedFlags: number): Message {
  const forcedPrivate =
    (place.forcesPrivate && !origin.user.bot) ||
    (place.userInstall && place.externalApps === false);
  const flags = forcedPrivate ? askedFlags | Ephemeral : askedFlags;
  return {
    id: nextSnowflake(),
    place,
    flags,
    content: '',
    components: [],
    visibleTo: flags & Ephemeral ? origin.user.id : undefined,
    pinged: [],
    origin,
    createdAt: Date.now(),
    edited: false,
  };
}

/** A field that is left out keeps its value, and null clears it. */
function withBody(message: Message, body: MessageBody): Message {
  const { content = message.content, components = message.components } = body;
  const askedFlags = (body.flags ?? message.flags) & ~(Ephemeral | Loading);
  const next: Message = {
    ...message,
    flags: (message.flags & PERMANENT_FLAGS) | askedFlags,
    content: content ?? '',
    components: components ?? [],
  };
  if (body.embeds !== undefined) next.embeds = body.embeds ?? [];
  if (body.files) next.files = body.files;
  next.pinged = pingedBy(next, body.allowed_mentions);
  return next;
}
