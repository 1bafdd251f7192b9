import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { StandIn } from '../../src/playground/stand-in/stand-in.ts';
import { BotProcess } from './bot-process.ts';
import type { Contender } from './contenders.ts';
import { delayed, freePort } from './network.ts';

const READY_PATIENCE_MS = 30_000;
const POLL_MS = 5;

/** One bot, and a stand-in of its own. */
export interface Arena {
  readonly contender: Contender;
  readonly discord: StandIn;
  readonly bot: BotProcess;
  /** The stand-in, as the bot reaches it. */
  readonly apiUrl: string;
  readonly readyMs: number;
}

interface Conditions {
  /** Added each way between the bot and the stand-in. */
  readonly delayMs?: number;
  /** The folder for Tavern's CPU profile, whose name starts with `part`. */
  readonly profile?: string | undefined;
  readonly part?: string;
}

export async function scratchFolder(stack: AsyncDisposableStack): Promise<string> {
  return stack.use(await mkdtempDisposable(join(tmpdir(), 'tavern-bench-'))).path;
}

const isHealthy = (origin: string): Promise<boolean> =>
  fetch(`${origin}/health`).then(
    ({ ok }) => ok,
    () => false,
  );

/** Everything that this starts is stopped with `stack`. */
export async function openArena(
  stack: AsyncDisposableStack,
  contender: Contender,
  { delayMs = 0, profile, part = 'peers' }: Conditions = {},
): Promise<Arena> {
  const { name, args, isTavern, overHttp, databaseUrl, databaseDelayMs = 0 } = contender;
  const discord = stack.adopt(await StandIn.start({ validate: false }), (open) => open.close());
  const apiUrl = await delayed(discord.apiUrl, delayMs, stack);
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  if (overHttp) {
    const endpoint = await delayed(`${origin}/interactions`, delayMs, stack);
    discord.endpoint = () => endpoint;
  }

  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: apiUrl,
    DATABASE_URL: databaseUrl && (await delayed(databaseUrl, databaseDelayMs, stack)),
    DATA_KEY: contender.dataKey,
    CLICKS_PER_SECOND: '1000000',
    PORT: String(port),
    NODE_OPTIONS: process.env.NODE_OPTIONS,
  };
  const profiling =
    profile && isTavern
      ? [
          '--cpu-prof',
          `--cpu-prof-dir=${resolve(profile)}`,
          `--cpu-prof-name=${part}-${name}.cpuprofile`,
        ]
      : [];
  // As `npm start` has it. A host's own bot and the peers run on Node's defaults.
  const isStandalone = isTavern && args.length > 0;
  const nodeOptions = [...profiling, ...(isStandalone ? ['--max-semi-space-size=16'] : [])];
  const cwd = await scratchFolder(stack);
  const bot = stack.use(
    new BotProcess({ script: contender.script(), args, cwd, env, nodeOptions }),
  );

  while (!(overHttp ? await isHealthy(origin) : bot.output.includes('is ready'))) {
    bot.checkAlive();
    if (performance.now() - bot.startedAt > READY_PATIENCE_MS) {
      throw new Error(`${name} did not get ready: ${bot.output}`);
    }
    await sleep(POLL_MS);
  }
  return { contender, discord, bot, apiUrl, readyMs: performance.now() - bot.startedAt };
}
