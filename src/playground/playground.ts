import { type Logger, pino } from 'pino';
import { startBot } from '../host/bot.ts';
import { parseSettings } from '../host/settings.ts';
import type { Overrides } from '../library/tavern.ts';
import { servePlayground } from './server.ts';
import { StandIn } from './stand-in/stand-in.ts';

export interface PlaygroundOptions {
  readonly port: number;
  readonly databaseFile: string;
  readonly timeZone?: string;
  readonly clicksPerSecond?: number;
  readonly log?: Logger;
  readonly overrides?: Overrides;
}

export interface Playground {
  readonly url: string;
  readonly discord: StandIn;
  close(): Promise<void>;
}

/** The real bot, a stand-in for Discord, and a page that shows the stand-in's channel. */
export async function startPlayground({
  port,
  databaseFile,
  timeZone,
  clicksPerSecond,
  log = pino({ level: 'silent' }),
  overrides,
}: PlaygroundOptions): Promise<Playground> {
  const discord = await StandIn.start();
  const settings = parseSettings({
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: `sqlite://${databaseFile}`,
    DAILY_TIMEZONE: timeZone,
    CLICKS_PER_SECOND: clicksPerSecond?.toString(),
  });
  const bot = await startBot('gateway', settings, log, overrides);
  await bot.emojisReady;
  const closeBehindPage = (): Promise<void> => bot.close().then(() => discord.close());
  const page = await servePlayground(discord, port).catch(async (error) => {
    await closeBehindPage();
    throw error;
  });

  return {
    url: page.url,
    discord,
    close: () => page.close().then(closeBehindPage),
  };
}
