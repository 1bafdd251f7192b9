import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, vi } from 'vitest';
import { openDatabase, Store } from '../../../src/store/store.ts';
import { spawnBot } from '../../support/process.ts';
import { environmentFor, startDiscord } from '../../support/tavern.ts';
import { atDistance } from '../distance.ts';
import { among, oneIn } from './choices.ts';

const ROUND_TRIP_MS = 4;
const PATIENCE_MS = 30_000;

/** Three bots on one database. Each interaction goes to any of them, and one in five goes twice. */
export async function startCluster(url) {
  // An outage draws many apologies, which must not push the boards out.
  const discord = await startDiscord({ keepMessages: 10_000 });
  const DATABASE_URL = await atDistance(url, ROUND_TRIP_MS);
  async function launch() {
    const run = await spawnBot(
      { ...environmentFor(discord, ''), DATABASE_URL, PORT: '0' },
      'serve',
    );
    return { run, port: (await run.printed(/on port (\d+)/))[1] };
  }
  const replicas = await Promise.all([launch(), launch(), launch()]);
  await vi.waitFor(() => expect(discord.emojis).toHaveLength(12), 20_000);
  discord.endpoint = () => `http://127.0.0.1:${among(replicas).port}/interactions`;
  discord.intercept = (_, send) => {
    send();
    if (oneIn(5)) send();
  };
  const store = new Store(await openDatabase(url));
  onTestFinished(() => store.close());
  const seen = {
    clicks: 0,
    answeredMoves: 0,
    failures: 0,
    solo: 0,
    daily: 0,
    challenge: 0,
    table: 0,
  };

  return {
    discord,
    store,
    seen,
    /** Reads the database itself, and waits out a crash. */
    read: (look) => vi.waitFor(() => store.update(crypto.randomUUID(), look), PATIENCE_MS),
    /** Asks again, as a player would, until the answer is the wanted one. */
    async insist(ask, isWanted) {
      for (const giveUp = Date.now() + PATIENCE_MS; ; await sleep(50)) {
        const { message } = await ask();
        if (message && isWanted(message)) return message;
        if (Date.now() > giveUp) throw new Error(`Still unwanted: ${JSON.stringify(message)}`);
        seen.failures++;
      }
    },
    async killOne() {
      await replicas[0].run.stop('SIGKILL');
      replicas[0] = await launch();
    },
  };
}
