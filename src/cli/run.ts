// The subcommands that keep running until they are told to stop.

import { HostError, stackOf } from '../base/errors.ts';
import { inviteLines } from '../discord/application.ts';
import { startBot } from '../host/bot.ts';
import { createLog } from '../host/log.ts';
import { loadSettings, USUAL_PORT, whyNoToken } from '../host/settings.ts';

const PLAYGROUND_DATABASE = 'data/playground.sqlite';

/** The listeners stay, because npm passes on a signal that its whole process group got too. */
const stopSignal = (): Promise<undefined> =>
  new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => resolve(undefined));
  });

function explainBusyPort(port: number): (error: unknown) => never {
  return (error) => {
    if (error instanceof Error && 'code' in error && error.code === 'EADDRINUSE') {
      throw new HostError(`Port ${port} is in use: set PORT to another.`);
    }
    throw error;
  };
}

export async function runBot(transport: 'gateway' | 'http'): Promise<void> {
  const stopped = stopSignal();
  const log = await createLog();
  // discord.js throws on a packet that it cannot read, which must not stop everyone's games.
  process.on('unhandledRejection', (error) =>
    log.error({ cause: stackOf(error) }, 'Nothing handled this error'),
  );
  const settings = loadSettings();
  const starting = startBot(transport, settings, log).catch(
    explainBusyPort(settings.PORT ?? USUAL_PORT),
  );
  const bot = await Promise.race([starting, stopped]);
  if (bot) {
    const where = bot.port
      ? ` on port ${bot.port}, at ${transport === 'http' ? 'POST /interactions' : 'GET /health'}`
      : '';
    log.info(`${bot.application.name} is ready${where}.`);
    for (const line of inviteLines(bot.application)) log.info(line);
    await Promise.race([stopped, bot.failure]).finally(() => bot.close());
  }
  // A shard that is between two attempts to reconnect cannot be cancelled, and would go on for ever.
  process.exit(0);
}

export async function playground(): Promise<void> {
  const { startPlayground } = await import('../playground/playground.ts');
  const { PORT: port = USUAL_PORT, DAILY_TIMEZONE: timeZone } = loadSettings();
  const options = { port, timeZone, databaseFile: PLAYGROUND_DATABASE, log: await createLog() };
  const running = await startPlayground(options).catch(explainBusyPort(port));
  const stopped = stopSignal();
  console.log(`\n  Tavern's playground is open at ${running.url}\n`);
  console.log('  To go live on Discord, run `npm start -- setup` (or `npx tavern setup`),');
  console.log("  or put your bot's token in .env as DISCORD_TOKEN. Ctrl+C stops.\n");
  await stopped;
  await running.close();
}

export function startOrPlayground(): Promise<void> {
  if (loadSettings().DISCORD_TOKEN) return runBot('gateway');
  console.error(`Tavern is NOT ON DISCORD, and is starting only its playground. ${whyNoToken()}`);
  return playground();
}
