import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, type REST } from '@discordjs/rest';
import { Routes } from 'discord-api-types/v10';
import type { MessageBody, Reply } from '../chat/reply.ts';
import type { Interaction } from './interaction.ts';

/** Slow enough to read, and to stay inside a webhook's rate limit. */
export const FRAME_PAUSE_MS = 1100;

const STOPPING = 'stopping';

/** Shows the frames that follow a response, until a later reply draws the same game. */
export class Projector {
  readonly #rest: REST;
  readonly #pauseMs: number;
  readonly #showing = new Map<string, AbortController>();
  #stopping = false;

  constructor(rest: REST, pauseMs: number) {
    this.#rest = rest;
    this.#pauseMs = pauseMs;
  }

  /** Call as soon as there is a reply, so that no older frame lands on top of it. */
  async show(
    interaction: Interaction,
    { session, frames }: Reply,
    sent: Promise<unknown>,
  ): Promise<void> {
    if (session) this.#showing.get(session)?.abort();
    if (!session || !frames?.length) return void (await sent);

    const showing = new AbortController();
    this.#showing.set(session, showing);
    if (this.#stopping) showing.abort(STOPPING);
    try {
      // Without a response there is no message to edit.
      await sent;
      await this.#play(interaction, frames, showing.signal);
    } finally {
      if (this.#showing.get(session) === showing) this.#showing.delete(session);
    }
  }

  async #play(
    { application_id, token }: Interaction,
    frames: readonly MessageBody[],
    signal: AbortSignal,
  ): Promise<void> {
    const route = Routes.webhookMessage(application_id, token);
    try {
      for (const frame of frames) {
        await sleep(this.#pauseMs, undefined, { signal });
        await this.#rest.patch(route, { body: frame, signal, auth: false });
      }
    } catch (error) {
      // After a passing fault or a shutdown, the board should still come to rest on the ending.
      if (error instanceof DiscordAPIError) throw error;
      if (signal.aborted && signal.reason !== STOPPING) return;
      await this.#rest.patch(route, { body: frames.at(-1), auth: false });
    }
  }

  stop(): void {
    this.#stopping = true;
    for (const showing of this.#showing.values()) showing.abort(STOPPING);
  }
}
