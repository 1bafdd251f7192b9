import { setTimeout as sleep } from 'node:timers/promises';
import {
  type CacheFactory,
  ChannelManager,
  Client,
  CloseCodes,
  Collection,
  Events,
  GatewayCloseCodes,
  GuildChannelManager,
  GuildManager,
  LimitedCollection,
  PermissionOverwriteManager,
  RoleManager,
  WebSocketShardEvents,
} from 'discord.js';
import { HostError, messageOf } from '../base/errors.ts';
import type { Logger } from '../base/logger.ts';
import { warnSparingly } from '../base/warnings.ts';
import { TOKEN_REJECTED } from './application.ts';
import type { Delivery, Transport } from './delivery.ts';
import { listenOn } from './listen.ts';
import { keepingReserve, pacedLogins, type ShardManager } from './logins.ts';
import { restOptions } from './rest.ts';
import { abandonDeadSessions, allReady, untilAllReady } from './shards.ts';

/** On a dead network, the closing handshake would take half a minute to fail. */
const GOODBYE_MS = 2000;

/** discord.js warns if these are limited. */
const UNLIMITED_CACHES: ReadonlySet<unknown> = new Set([
  GuildManager,
  ChannelManager,
  GuildChannelManager,
  RoleManager,
  PermissionOverwriteManager,
]);

const noCache: CacheFactory = (manager) =>
  UNLIMITED_CACHES.has(manager) ? new Collection() : new LimitedCollection({ maxSize: 0 });

const fatalClose = (code: number): HostError =>
  new HostError(
    code === GatewayCloseCodes.AuthenticationFailed
      ? TOKEN_REJECTED
      : `Discord closed the gateway for good with code ${code} (${GatewayCloseCodes[code]}).`,
  );

/** Connects as many shards as Discord recommends. They resume by themselves when dropped. */
export async function connectGateway(
  token: string,
  api: string,
  delivery: Delivery,
  log: Logger,
): Promise<Transport> {
  const warn = warnSparingly(log);
  const client = new Client({
    // Interactions arrive whatever the intents are.
    intents: [],
    shards: 'auto',
    makeCache: noCache,
    rest: restOptions(api, ({ message }) => warn(message)),
    ws: {
      buildStrategy: (manager) => keepingReserve(manager, () => watchShards(manager)),
      buildIdentifyThrottler: (manager) => pacedLogins(manager, log),
    },
  });
  const failure = Promise.withResolvers<never>();

  /** The client's `ShardReconnecting` has no code, but a shard's `Close` comes just before it. */
  let closeCode: number = CloseCodes.Normal;
  function watchShards(manager: ShardManager): void {
    abandonDeadSessions(client, manager, warn);
    for (const shard of client.ws.shards.values()) {
      shard.on(WebSocketShardEvents.Close, ({ code }) => {
        closeCode = code;
      });
    }
  }

  listenOn(client, delivery, warn);
  client.on(Events.ShardDisconnect, ({ code }) => failure.reject(fatalClose(code)));
  client.on(Events.ShardReconnecting, () => {
    if (closeCode !== CloseCodes.Normal)
      warn(`No connection to Discord's gateway (code ${closeCode}): trying again.`);
  });
  client.on(Events.ShardResume, (shardId) => log.info({ shardId }, 'Resumed'));
  client.on(Events.ShardError, (error) => warn(`Gateway: ${error.message}`));

  const ready = untilAllReady(client);
  const started = client.login(token).catch((error) => {
    throw new HostError(`Cannot connect to Discord's gateway: ${messageOf(error)}`);
  });
  await Promise.race([failure.promise, started.then(() => ready)]);
  return {
    failure: failure.promise,
    isConnected: () => allReady(client),
    close: () => Promise.race([client.destroy(), sleep(GOODBYE_MS, undefined, { ref: false })]),
  };
}
