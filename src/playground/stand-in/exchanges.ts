import {
  type APIInteraction,
  InteractionResponseType as Callback,
  RESTJSONErrorCodes as Code,
  InteractionType,
  MessageFlags,
} from 'discord.js';
import QuickLRU from 'quick-lru';
import type { Application } from './application.ts';
import { type CallbackBody, readCallback, readEdit, readFollowUp } from './bodies.ts';
import { assignIds } from './components.ts';
import type { MessageStore, Source } from './message-store.ts';
import { checkModal } from './modal-rules.ts';
import { invalidField, Refusal } from './refusal.ts';
import type { Answer, Message } from './types.ts';
import { attach, type Uploads } from './uploads.ts';

const DEADLINE_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60 * 1000;
const REMEMBERED_TOKENS = 50_000;
/** After an inline reply, Discord may not know the interaction's webhook for this long. */
const INLINE_LAG_MS = 10_000;
const USER_INSTALL_FOLLOW_UPS = 5;
const SUGGEST = Callback.ApplicationCommandAutocompleteResult;

/** Dropped at the callback, so that a remembered token holds on to little. */
interface Waiting {
  interaction: APIInteraction;
  clicked: Message | undefined;
  settle: (answer: Answer) => void;
  deadline: NodeJS.Timeout;
}

interface Exchange {
  id: string;
  source: Source;
  openedAt: number;
  waiting?: Waiting;
  answered: boolean;
  wasInline?: boolean;
  originalId?: string;
  followUpIds: string[];
  /** Set while an update that changed nothing waits for the follow-up that is its real answer. */
  onFollowUp?: (message: Message) => void;
}

/** Each interaction's life: one callback in time, then edits and follow-ups by its token. */
export class Exchanges {
  readonly #byToken = new QuickLRU<string, Exchange>({ maxSize: REMEMBERED_TOKENS });
  readonly #application: Application;
  readonly #messages: MessageStore;

  constructor(application: Application, messages: MessageStore) {
    this.#application = application;
    this.#messages = messages;
  }

  open(interaction: APIInteraction, source: Source, clicked?: Message): Promise<Answer> {
    const { id, token } = interaction;
    const exchange: Exchange = {
      id,
      source,
      openedAt: Date.now(),
      answered: false,
      followUpIds: [],
    };
    this.#byToken.set(token, exchange);
    return new Promise((settle) => {
      const deadline = setTimeout(finish, DEADLINE_MS, exchange);
      exchange.waiting = { interaction, clicked, settle, deadline };
    });
  }

  /** Stops the caller's wait, but leaves the interaction open to a second delivery. */
  reportUndelivered(interaction: APIInteraction): void {
    this.#byToken.get(interaction.token)?.waiting?.settle({ interaction });
  }

  expireAll(): void {
    for (const exchange of this.#byToken.values()) finish(exchange);
  }

  callback(id: string, token: string, text: string, uploads?: Uploads): Answer {
    const exchange = this.#byToken.get(token);
    if (exchange?.id === id && exchange.answered) {
      const code = Code.InteractionHasAlreadyBeenAcknowledged;
      throw new Refusal(400, code, 'Interaction has already been acknowledged.');
    }
    // The clock is asked too, because a blocked event loop delays the timer.
    if (exchange?.id !== id || !exchange.waiting || Date.now() - exchange.openedAt > DEADLINE_MS) {
      throw new Refusal(404, Code.UnknownInteraction, 'Unknown interaction');
    }
    const { waiting } = exchange;
    const body = readCallback(text, this.#application.validate);
    if (body.type !== Callback.Modal && body.type !== SUGGEST && body.data)
      attach(body.data, uploads);
    const result = this.#apply(body, exchange.source, waiting);
    const answer: Answer = { interaction: waiting.interaction, type: body.type, ...result };
    exchange.answered = true;
    exchange.originalId = answer.modal ? undefined : (answer.message ?? waiting.clicked)?.id;
    if (body.type === Callback.UpdateMessage && !body.data?.components && !body.data?.content)
      awaitFollowUp(exchange, waiting, answer);
    else finish(exchange, answer);
    return answer;
  }

  inline(id: string, token: string, text: string): void {
    this.callback(id, token, text);
    const exchange = this.#byToken.get(token);
    if (exchange) exchange.wasInline = true;
  }

  original(token: string): Message {
    return this.#messages.find(this.#answered(token).originalId);
  }

  editOriginal(token: string, text: string): Message {
    return this.#messages.edit(this.original(token), readEdit(text, this.#application.validate));
  }

  editFollowUp(token: string, id: string, text: string): Message {
    const own = this.#answered(token).followUpIds.find((each) => each === id);
    return this.#messages.edit(
      this.#messages.find(own),
      readEdit(text, this.#application.validate),
    );
  }

  followUp(token: string, text: string, uploads?: Uploads): Message {
    const exchange = this.#answered(token);
    const body = readFollowUp(text, this.#application.validate);
    if (uploads && (body.flags ?? 0) & MessageFlags.IsComponentsV2)
      throw invalidField(
        'flags',
        'FLAGS_INVALID',
        'a follow-up with files cannot have the V2 flag',
      );
    attach(body, uploads);
    const original = this.#messages.current.get(exchange.originalId ?? '');
    if (original && original.flags & MessageFlags.Loading) {
      return this.#messages.edit(original, body);
    }
    if (
      exchange.source.place.userInstall &&
      exchange.followUpIds.length >= USER_INSTALL_FOLLOW_UPS
    ) {
      const code = Code.ThisInteractionHasHitTheMaximumNumberOfFollowUpMessages;
      throw new Refusal(400, code, 'Too many follow-ups');
    }
    const message = this.#messages.create(exchange.source, body);
    exchange.followUpIds.push(message.id);
    exchange.onFollowUp?.(message);
    return message;
  }

  #answered(token: string): Exchange {
    const exchange = this.#byToken.get(token);
    if (!exchange || Date.now() - exchange.openedAt > TOKEN_LIFE_MS) {
      throw new Refusal(401, Code.InvalidWebhookToken, 'Invalid Webhook Token');
    }
    if (
      !exchange.answered ||
      (exchange.wasInline && Date.now() - exchange.openedAt < INLINE_LAG_MS)
    )
      throw new Refusal(404, Code.UnknownWebhook, 'Unknown Webhook');
    return exchange;
  }

  #apply(
    body: CallbackBody,
    source: Source,
    { interaction, clicked }: Waiting,
  ): Pick<Answer, 'message' | 'modal' | 'choices'> {
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      if (body.type !== SUGGEST) throw illegal(body);
      return { choices: body.data.choices ?? [] };
    }
    if (body.type === Callback.ChannelMessageWithSource) {
      return { message: this.#messages.create(source, body.data ?? {}, 'data.') };
    }
    if (body.type === Callback.DeferredChannelMessageWithSource) {
      return { message: this.#messages.createLoading(source, body.data ?? {}) };
    }
    if (body.type === Callback.DeferredMessageUpdate && clicked) return {};
    if (body.type === Callback.UpdateMessage && clicked) {
      const before = this.#messages.find(clicked.id, clicked);
      // An update with no data is known to work. One with flags and nothing to show is not.
      if (Object.keys(body.data ?? {}).length === 0)
        return { message: this.#messages.touch(before) };
      if ((body.data?.flags ?? 0) & MessageFlags.IsComponentsV2 && !body.data?.components)
        throw invalidField('data.components', 'BASE_TYPE_REQUIRED', 'must go with the V2 flag');
      return { message: this.#messages.edit(before, body.data ?? {}, 'data.') };
    }
    if (body.type === Callback.Modal && interaction.type !== InteractionType.ModalSubmit) {
      if (this.#application.validate) checkModal(body.data, this.#application.emojis);
      assignIds(body.data.components);
      return { modal: { data: body.data, place: source.place, message: clicked } };
    }
    throw illegal(body);
  }
}

const illegal = ({ type }: CallbackBody): Refusal =>
  invalidField('type', 'BASE_TYPE_CHOICES', `${type} cannot answer this interaction`);

function awaitFollowUp(exchange: Exchange, waiting: Waiting, answer: Answer): void {
  clearTimeout(waiting.deadline);
  waiting.deadline = setTimeout(finish, DEADLINE_MS, exchange, answer);
  exchange.onFollowUp = (message) => finish(exchange, { ...answer, message });
}

function finish(exchange: Exchange, answer?: Answer): void {
  const { waiting } = exchange;
  if (!waiting) return;
  exchange.waiting = undefined;
  exchange.onFollowUp = undefined;
  clearTimeout(waiting.deadline);
  waiting.settle(answer ?? { interaction: waiting.interaction });
}
