import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import {
  type APIInteraction,
  GatewayCloseCodes as Close,
  GatewayDispatchEvents as Event,
  GatewayIntentBits as Intent,
  GatewayOpcodes as Op,
} from 'discord.js';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { GatewaySession } from './gateway-session.ts';
import { apiUser, GUILD } from './resources.ts';
import { APPLICATION_ID, BOT, GUILD_ID } from './world.ts';

const HEARTBEAT_INTERVAL_MS = 41_250;
export const RESUME_PATH = '/resume';
const MAX_FRAME_BYTES = 4096;
const CONNECTION_LOST = 1006;
const PRIVILEGED_INTENTS = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const KNOWN_INTENTS = Object.values(Intent).reduce<number>(
  (all, bit) => (typeof bit === 'number' ? all | bit : all),
  0,
);
const SESSION_ENDING_CODES: ReadonlySet<number> = new Set([
  1000, 1001, 4003, 4004, 4007, 4009, 4010, 4011, 4012, 4013, 4014,
]);

const Frame = z.object({ op: z.int(), d: z.unknown().optional() });
const Identify = z.object({
  token: z.string(),
  intents: z.int(),
  properties: z.object({}),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const Resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

/** Discord's WebSocket side. Each handler returns the code to close with, if it objects. */
export class Gateway {
  logins = 0;
  readonly #token: string;
  readonly #allowedLogins: number;
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });
  readonly #sessions = new Set<GatewaySession>();

  constructor(token: string, allowedLogins: number) {
    this.#token = token;
    this.#allowedLogins = allowedLogins;
  }

  get remainingLogins(): number {
    return Math.max(0, this.#allowedLogins - this.logins);
  }

  accept(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      socket.on('error', () => socket.terminate());
      socket.on('close', (code) => this.#noteClose(socket, code));
      socket.on('message', (data) => {
        const objection = this.#receive(socket, String(data), gatewayUrl(request));
        if (objection) this.#close(socket, objection);
      });
      send(socket, Op.Hello, { heartbeat_interval: HEARTBEAT_INTERVAL_MS });
    });
  }

  /** With no session for its shard, the interaction is lost, as it is on Discord. */
  deliver(interaction: APIInteraction): void {
    const json = JSON.stringify(interaction);
    for (const session of this.#sessions) {
      if (session.serves(interaction.guild_id)) session.dispatch(Event.InteractionCreate, json);
    }
  }

  disconnect(code: number = CONNECTION_LOST): void {
    for (const socket of this.#server.clients) this.#close(socket, code);
  }

  #close(socket: WebSocket, code: number): void {
    this.#noteClose(socket, code);
    if (code === CONNECTION_LOST) socket.terminate();
    else socket.close(code);
  }

  #noteClose(socket: WebSocket, code: number): void {
    const session = this.#sessionOn(socket);
    if (session && SESSION_ENDING_CODES.has(code)) this.#sessions.delete(session);
  }

  #sessionOn(socket: WebSocket): GatewaySession | undefined {
    return this.#sessions.values().find((session) => session.socket === socket);
  }

  #receive(socket: WebSocket, text: string, url: string): Close | undefined {
    const frame = parseFrame(text);
    if (!frame) return Close.DecodeError;
    const authenticated = this.#sessionOn(socket) !== undefined;
    switch (frame.op) {
      case Op.Heartbeat:
        send(socket, Op.HeartbeatAck, null);
        return undefined;
      case Op.Identify:
        return authenticated ? Close.AlreadyAuthenticated : this.#identify(socket, frame.d, url);
      case Op.Resume:
        return authenticated ? Close.AlreadyAuthenticated : this.#resume(socket, frame.d);
      case Op.PresenceUpdate:
        return authenticated ? undefined : Close.NotAuthenticated;
      default:
        return Close.UnknownOpcode;
    }
  }

  #identify(socket: WebSocket, payload: unknown, url: string): Close | undefined {
    const identify = Identify.safeParse(payload).data;
    if (!identify) return Close.DecodeError;
    const { token, intents, shard } = identify;
    const [shardId, shardCount] = shard;
    // Discord resets the token of a bot that logs in too often.
    if (++this.logins > this.#allowedLogins || token !== this.#token) {
      return Close.AuthenticationFailed;
    }
    if (shardId < 0 || shardId >= shardCount) return Close.InvalidShard;
    if (intents & ~KNOWN_INTENTS) return Close.InvalidIntents;
    if (intents & PRIVILEGED_INTENTS) return Close.DisallowedIntents;

    for (const old of this.#sessions) {
      if (old.shardId === shardId && !old.connected) this.#sessions.delete(old);
    }
    const session = new GatewaySession(socket, shardId, shardCount);
    this.#sessions.add(session);
    const inGuild = session.serves(GUILD_ID);
    const ready = {
      v: 10,
      user: apiUser(BOT),
      guilds: inGuild ? [{ id: GUILD_ID, unavailable: true }] : [],
      application: { id: APPLICATION_ID, flags: 0 },
      session_id: session.id,
      resume_gateway_url: url + RESUME_PATH,
      shard,
    };
    session.dispatch(Event.Ready, JSON.stringify(ready));
    if (inGuild && intents & Intent.Guilds) {
      session.dispatch(Event.GuildCreate, JSON.stringify(GUILD));
    }
    return undefined;
  }

  #resume(socket: WebSocket, payload: unknown): Close | undefined {
    const resume = Resume.safeParse(payload).data;
    if (!resume) return Close.DecodeError;
    if (resume.token !== this.#token) return Close.AuthenticationFailed;
    const session = this.#sessions.values().find(({ id }) => id === resume.session_id);
    if (!session?.canReplayAfter(resume.seq)) {
      send(socket, Op.InvalidSession, false);
      return undefined;
    }
    if (resume.seq > session.sequence) return Close.InvalidSeq;
    session.resumeOn(socket, resume.seq);
    session.dispatch(Event.Resumed, '{}');
    return undefined;
  }
}

/** Follows the Host header, so that a bot behind a local delaying proxy stays behind it. */
export function gatewayUrl(request: IncomingMessage): string {
  return `ws://${request.headers.host}`;
}

function send(socket: WebSocket, op: Op, d: unknown): void {
  socket.send(JSON.stringify({ op, d, s: null, t: null }));
}

function parseFrame(text: string): z.infer<typeof Frame> | undefined {
  try {
    return Frame.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
