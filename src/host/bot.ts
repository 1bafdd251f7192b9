import { HostError } from '../base/errors.ts';
import type { Logger } from '../base/logger.ts';
import { warnSparingly } from '../base/warnings.ts';
import { type Application, ENDPOINT_SET, logIn } from '../discord/application.ts';
import type { Transport } from '../discord/delivery.ts';
import { serveEndpoint } from '../discord/endpoint.ts';
import { connectGateway } from '../discord/gateway.ts';
import { checkWritable, type HealthCheck, portOf, serveHealth } from '../discord/health.ts';
import type { Interaction } from '../discord/interaction.ts';
import { registerCommands } from '../discord/registration.ts';
import { restForReplies } from '../discord/rest.ts';
import type { Overrides } from '../library/tavern.ts';
import { OpenTavern } from '../library/tavern.ts';
import { STANDALONE } from '../store/entry-point.ts';
import type { Store } from '../store/store.ts';
import { isUnprefixedId } from '../ui/custom-id.ts';
import { requireToken, type Settings, USUAL_PORT } from './settings.ts';

export interface Bot extends Transport {
  readonly application: Application;
  readonly store: Store;
  /** Settles when the dice emojis are in use or given up on. Play does not wait for it. */
  readonly emojisReady: Promise<void>;
}

/** With a port, it listens first, as a host may not wait for a slow login. */
async function withHealth(
  port: number | undefined,
  check: HealthCheck,
  connect: () => Promise<Transport>,
): Promise<Transport> {
  if (port === undefined) return connect();
  let gateway: Transport | undefined;
  const server = await serveHealth(port, async () =>
    gateway?.isConnected?.() ? check() : "Not connected to Discord's gateway",
  );
  gateway = await connect();
  const { failure, close } = gateway;
  return { failure, port: portOf(server), close: () => close().finally(() => server.close()) };
}

export async function startBot(
  transport: 'gateway' | 'http',
  settings: Settings,
  log: Logger,
  overrides?: Overrides,
): Promise<Bot> {
  const token = requireToken(settings);
  const warn = warnSparingly(log);
  const { rest, application } = await logIn(token, settings.DISCORD_API_URL, warn);
  if (transport === 'gateway' && application.interactions_endpoint_url)
    throw new HostError(ENDPOINT_SET);
  const options = {
    database: settings.DATABASE_URL,
    dataKey: settings.DATA_KEY,
    timeZone: settings.DAILY_TIMEZONE,
    privacyUrl: settings.PRIVACY_URL,
    clicksPerSecond: settings.CLICKS_PER_SECOND,
    logger: log,
  };
  const tavern = await OpenTavern.open(options, overrides, STANDALONE);
  const { store } = tavern;
  const foreign = new Set<string>();
  await registerCommands(rest, application, tavern, foreign, warn);

  /** Another program may share the token. Tavern registers no command for one server alone. */
  const isWanted = (interaction: Interaction): boolean => {
    const { data } = interaction;
    return 'name' in data
      ? tavern.answers(interaction) && !data.guild_id && !foreign.has(`/${data.name}`)
      : tavern.answers(interaction) || isUnprefixedId(data.custom_id);
  };
  const delivery = tavern.deliverThrough(
    restForReplies(settings.DISCORD_API_URL).setToken(token),
    isWanted,
  );
  const checkHealth = checkWritable(store.database, warn);
  const running =
    transport === 'gateway'
      ? await withHealth(settings.PORT, checkHealth, () =>
          connectGateway(token, settings.DISCORD_API_URL, delivery, log),
        )
      : await serveEndpoint({
          port: settings.PORT ?? USUAL_PORT,
          publicKey: settings.DISCORD_PUBLIC_KEY ?? application.verify_key,
          delivery,
          checkHealth,
        });

  return {
    ...running,
    application,
    store,
    emojisReady: tavern.startBackground(rest, application.id),
    close: () => running.close().then(() => tavern.close()),
  };
}
