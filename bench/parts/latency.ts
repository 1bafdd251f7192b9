import { Agent, get, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { type Arena, openArena } from '../harness/arena.ts';
import { contendersFor, flood } from '../harness/contenders.ts';
import { Crowd, interleave, keepClicking, type Load } from '../harness/crowd.ts';
import { figure, median, percentile, printTable } from '../harness/figures.ts';
import type { Options } from '../harness/options.ts';

const DELAY_MS = 40;
const FLOOR = 'floor';

type Measure = () => Promise<readonly number[]>;

/** Bare round trips through a bot's proxy, which no bot could beat. */
function floorOf({ apiUrl, discord }: Arena, agent: Agent, players: number, load: Load): Measure {
  const headers = { authorization: `Bot ${discord.token}` };
  async function roundTrip(): Promise<void> {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      get(`${apiUrl}/v10/users/@me`, { agent, headers }, resolve).on('error', reject);
    });
    const body = await text(response);
    if (response.statusCode !== 200) throw new Error(`The floor's request failed: ${body}`);
  }
  const trips = Array.from({ length: players }, () => roundTrip);
  return () => keepClicking(trips, load);
}

export async function latency(options: Options): Promise<void> {
  const { players, rounds, seconds, profile } = options;
  // People do not click in unison.
  const load = { seconds, staggerMs: 2 * DELAY_MS };
  await using stack = new AsyncDisposableStack();
  const agent = stack.adopt(new Agent({ keepAlive: true }), (used) => used.destroy());
  const measures = new Map<string, Measure>();
  // Flood's edits queue behind a rate limit, which would be all that its row showed.
  for (const contender of contendersFor(options).filter((each) => each !== flood)) {
    const arena = await openArena(stack, contender, {
      delayMs: DELAY_MS,
      profile,
      part: 'latency',
    });
    if (!measures.has(FLOOR)) measures.set(FLOOR, floorOf(arena, agent, players, load));
    const crowd = await Crowd.gather(arena, players);
    measures.set(contender.name, async () => (await crowd.play(load)).latenciesMs);
  }

  for (const warmUp of measures.values()) await warmUp();
  const results = await interleave([...measures], rounds, ([, measure]) => measure());
  const times = new Map([...results].map(([[name], each]) => [name, each.flat()]));
  const floor = median(times.get(FLOOR) ?? []);
  printTable(
    `From click to updated board: ${players} players, ${DELAY_MS} ms of delay each way`,
    ['bot', 'clicks', 'p50 ms', 'p99 ms', 'p50 − floor', 'p50 ÷ floor'],
    [...times].map(([name, own]) => [
      name,
      figure(own.length),
      figure(median(own), 1),
      figure(percentile(own, 0.99), 1),
      figure(median(own) - floor, 1),
      figure(median(own) / floor, 2),
    ]),
  );
}
