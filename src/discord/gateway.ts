import { setTimeout as sleep } from 'node:timers/promises';
import type { REST } from '@discordjs/rest';
import {
  CloseCodes,
  type SessionInfo,
  WebSocketManager,
  WebSocketShardEvents,
} from '@discordjs/ws';
import { GatewayCloseCodes, GatewayDispatchEvents } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { HostError, messageOf } from '../errors.ts';
import { warnSparingly } from '../log.ts';
import { TOKEN_REJECTED } from './application.ts';
import { callBack } from './callbacks.ts';
import type { Courier, Transport } from './courier.ts';
import { interactionSchema } from './interaction.ts';
import { LOGINS_IN_RESERVE, pacedLogins } from './logins.ts';

/** Interactions arrive whatever the intents are. */
const NO_INTENTS: number = 0;

/** On a dead network, the closing handshake would take half a minute to fail. */
const GOODBYE_MS = 2000;

const isFatal = (code: number): boolean =>
  code === GatewayCloseCodes.AuthenticationFailed ||
  (code >= GatewayCloseCodes.InvalidShard && code <= GatewayCloseCodes.DisallowedIntents);

const fatalClose = (code: number): HostError =>
  new HostError(
    code === GatewayCloseCodes.AuthenticationFailed
      ? TOKEN_REJECTED
      : `Discord closed the gateway for good with code ${code} (${GatewayCloseCodes[code]}).`,
  );

async function connect(manager: WebSocketManager): Promise<void> {
  const { remaining, reset_after } = (await manager.fetchGatewayInformation()).session_start_limit;
  if (remaining <= LOGINS_IN_RESERVE) {
    const when = new Date(Date.now() + reset_after).toISOString();
    throw new Error(
      `only ${remaining} of today's logins are left, and running out resets the token. Start again after ${when}.`,
    );
  }
  await manager.connect();
}

/** Connects as many shards as Discord recommends. They resume by themselves when dropped. */
export async function connectGateway(
  rest: REST,
  token: string,
  courier: Courier,
  log: Logger,
): Promise<Transport> {
  // The library's default store of sessions is shared by every bot in the process.
  const sessions = new Map<number, SessionInfo | null>();
  const manager = new WebSocketManager({
    token,
    rest,
    intents: NO_INTENTS,
    buildIdentifyThrottler: (self) => pacedLogins(self, log),
    retrieveSessionInfo: (shard) => sessions.get(shard) ?? null,
    updateSessionInfo: (shard, session) => void sessions.set(shard, session),
  });
  const warn = warnSparingly(log);
  const respond = callBack(rest);
  const failure = Promise.withResolvers<never>();

  manager.on(WebSocketShardEvents.Dispatch, ({ data: event }) => {
    if (event.t !== GatewayDispatchEvents.InteractionCreate) return;
    const interaction = interactionSchema.safeParse(event.d).data;
    if (interaction) void courier.carry(interaction, respond);
    else log.warn('Ignored an interaction of an unknown shape');
  });
  manager.on(WebSocketShardEvents.Closed, ({ code }) => {
    if (isFatal(code)) failure.reject(fatalClose(code));
    else if (code !== CloseCodes.Normal)
      warn(`No connection to Discord's gateway (code ${code}): trying again.`);
  });
  manager.on(WebSocketShardEvents.Resumed, ({ shardId }) => log.info({ shardId }, 'Resumed'));
  manager.on(WebSocketShardEvents.Error, ({ error }) => warn(`Gateway: ${error.message}`));

  const connected = connect(manager).catch((error) => {
    throw new HostError(`Cannot connect to Discord's gateway: ${messageOf(error)}`);
  });
  await Promise.race([failure.promise, connected]);
  return {
    failure: failure.promise,
    close: () => Promise.race([manager.destroy(), sleep(GOODBYE_MS, undefined, { ref: false })]),
  };
}
