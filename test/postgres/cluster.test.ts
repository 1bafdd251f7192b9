import { setTimeout as sleep } from 'node:timers/promises';
import { RESTJSONErrorCodes as Code } from 'discord.js';
import { expect, test } from 'vitest';
import { userNumbered } from '../../bench/players/seat.ts';
import { auditPair, auditPlaces } from './cluster/audit.ts';
import { challenge, daily, solo, table } from './cluster/modes.ts';
import { startCluster } from './cluster/replicas.ts';
import { startPostgres } from './server.ts';

const CLICKS = Number(process.env.CLICKS ?? 3000);
const PAIRS = 12;
const EVENING = [daily, challenge, solo, table, challenge];

const postgres = await startPostgres();

test(
  `three replicas take ${CLICKS} clicks in every mode through a kill and a database crash, and all counts once`,
  async ({ annotate, signal }) => {
    const cluster = await startCluster(await postgres.newDatabase());
    const { discord, seen } = cluster;
    discord.setMaxListeners(2 * PAIRS);
    let users = 0;

    // A daily has one try, so new pairs keep coming. Pairs start apart, so each fault meets each mode.
    async function keepPlaying(first) {
      while (seen.clicks < CLICKS) {
        const pair = [userNumbered(users++), userNumbered(users++)];
        const rounds = [];
        for (let at = 0; at < EVENING.length && seen.clicks < CLICKS; at++) {
          rounds.push(await EVENING[(first + at) % EVENING.length](cluster, pair));
          await auditPair(cluster, pair, rounds);
        }
      }
    }

    async function breakThings() {
      const reach = async (share) => {
        while (seen.clicks < CLICKS * share) await sleep(10, undefined, { signal });
      };
      await reach(0.3);
      await cluster.killOne();
      await reach(0.6);
      await postgres.crash();
      await postgres.start();
    }

    await Promise.all([
      breakThings(),
      ...Array.from({ length: PAIRS }, (_, at) => keepPlaying(at)),
    ]);
    await annotate(JSON.stringify(seen));
    await auditPlaces(cluster);
    expect(seen.answeredMoves).toBeGreaterThan(CLICKS / 2);
    expect(
      Math.min(seen.failures, seen.solo, seen.daily, seen.challenge, seen.table),
    ).toBeGreaterThan(0);
    expect(
      discord.refusals.filter(
        ({ route, code }) =>
          code !== Code.InteractionHasAlreadyBeenAcknowledged && !route.includes('emojis'),
      ),
    ).toEqual([]);
  },
  120_000 + CLICKS * 20,
);
