import { randomUUID } from 'node:crypto';
import { type GatewayDispatchEvents, GatewayOpcodes } from 'discord.js';
import { WebSocket } from 'ws';
import { shardOf } from './snowflake.ts';

const REPLAYABLE_EVENTS = 1000;

/** One shard's numbered stream of events. It outlives its socket, so that it can be resumed. */
export class GatewaySession {
  readonly id: string = randomUUID();
  readonly shardId: number;
  readonly shardCount: number;
  socket: WebSocket;
  #sequence = 0;
  readonly #replayable: { sequence: number; frame: string }[] = [];

  constructor(socket: WebSocket, shardId: number, shardCount: number) {
    this.socket = socket;
    this.shardId = shardId;
    this.shardCount = shardCount;
  }

  get connected(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  get sequence(): number {
    return this.#sequence;
  }

  serves(guildId: string | undefined): boolean {
    return shardOf(guildId, this.shardCount) === this.shardId;
  }

  dispatch(event: GatewayDispatchEvents, json: string): void {
    const sequence = ++this.#sequence;
    const frame = `{"op":${GatewayOpcodes.Dispatch},"t":"${event}","s":${sequence},"d":${json}}`;
    this.#replayable.push({ sequence, frame });
    if (this.#replayable.length > REPLAYABLE_EVENTS) this.#replayable.shift();
    if (this.connected) this.socket.send(frame);
  }

  canReplayAfter(sequence: number): boolean {
    return sequence >= this.#sequence - this.#replayable.length;
  }

  resumeOn(socket: WebSocket, lastSeen: number): void {
    this.socket.terminate();
    this.socket = socket;
    for (const { sequence, frame } of this.#replayable) if (sequence > lastSeen) socket.send(frame);
  }
}
