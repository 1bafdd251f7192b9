import { setTimeout as sleep } from 'node:timers/promises';
import type { REST } from '@discordjs/rest';
import { Routes } from 'discord-api-types/v10';
import type { Reply } from '../chat/reply.ts';
import type { Interaction } from './interaction.ts';

/** Slow enough to read, and to stay inside a webhook's rate limit. */
export const FRAME_PAUSE_MS = 1100;

/** Shows the frames that follow a response, until a later reply draws the same game. */
export class Projector {
  readonly #rest: REST;
  readonly #pauseMs: number;
  readonly #showing = new Map<string, AbortController>();

  constructor(rest: REST, pauseMs: number) {
    this.#rest = rest;
    this.#pauseMs = pauseMs;
  }

  /** Call before sending a reply, so that no older frame lands on top of it. */
  interrupt({ session }: Reply): void {
    if (session) this.#showing.get(session)?.abort();
  }

  async show({ application_id, token }: Interaction, { session, frames }: Reply): Promise<void> {
    if (!session || !frames) return;
    const showing = new AbortController();
    const { signal } = showing;
    this.#showing.set(session, showing);
    try {
      for (const body of frames) {
        await sleep(this.#pauseMs, undefined, { signal });
        const route = Routes.webhookMessage(application_id, token);
        await this.#rest.patch(route, { body, signal, auth: false });
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (this.#showing.get(session) === showing) this.#showing.delete(session);
    }
  }

  stop(): void {
    for (const showing of this.#showing.values()) showing.abort();
  }
}
