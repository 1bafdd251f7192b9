import type { Action, ActionRequest, ChannelEvent, ChannelView, Outcome } from '../protocol.ts';
import type { Message } from '../stand-in/types.ts';

const UNREACHABLE = 'The playground cannot be reached';

interface Listener {
  onChannel(channel: ChannelView): void;
  onMessage(message: Message): void;
  onOffline(): void;
}

/** One player's line to the server: events come in, and actions go out in the order made. */
export class Connection {
  readonly #events: EventSource;
  readonly #awaitedOutcomes = new Map<string, (outcome: Outcome) => void>();
  #playerId: string;
  #lastPost: Promise<void> = Promise.resolve();

  constructor(playerId: string, listener: Listener) {
    this.#playerId = playerId;
    this.#events = new EventSource(`/events?${new URLSearchParams({ player: playerId })}`);
    this.#events.onmessage = ({ data }: MessageEvent<string>) => {
      // Our own server wrote this from the same type; the page's policy admits no other source.
      const event: ChannelEvent = JSON.parse(data);
      if (event.kind === 'outcome') this.#settle(event.requestId, event.outcome);
      if (event.kind === 'message') listener.onMessage(event.message);
      if (event.kind === 'channel') {
        this.#playerId = event.channel.player.id;
        listener.onChannel(event.channel);
      }
    };
    this.#events.onerror = () => {
      this.#settleAll({ failure: UNREACHABLE });
      listener.onOffline();
    };
  }

  send(action: Action): Promise<Outcome> {
    if (this.#events.readyState !== EventSource.OPEN) {
      return Promise.resolve({ failure: UNREACHABLE });
    }
    const request = { id: crypto.randomUUID(), playerId: this.#playerId, action };
    // Parallel requests could overtake each other.
    this.#lastPost = this.#lastPost.then(() => this.#post(request));
    return new Promise((resolve) => this.#awaitedOutcomes.set(request.id, resolve));
  }

  close(): void {
    this.#events.close();
    this.#settleAll({});
  }

  async #post(request: ActionRequest): Promise<void> {
    try {
      const response = await fetch('/actions', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(request),
      });
      if (!response.ok) this.#settle(request.id, { failure: await response.text() });
    } catch {
      this.#settle(request.id, { failure: UNREACHABLE });
    }
  }

  #settle(requestId: string, outcome: Outcome): void {
    this.#awaitedOutcomes.get(requestId)?.(outcome);
    this.#awaitedOutcomes.delete(requestId);
  }

  #settleAll(outcome: Outcome): void {
    for (const requestId of this.#awaitedOutcomes.keys()) this.#settle(requestId, outcome);
  }
}
