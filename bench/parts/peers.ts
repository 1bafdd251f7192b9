import { setTimeout as sleep } from 'node:timers/promises';
import { openArena } from '../harness/arena.ts';
import { type Contender, contendersFor, flood, guide, guideWal } from '../harness/contenders.ts';
import { Crowd, interleave, type Load, type Round } from '../harness/crowd.ts';
import { figure, medianOf, megabytes, printTable } from '../harness/figures.ts';
import type { Options } from '../harness/options.ts';

/** The equal rate, as a share of the slowest bot's best, so that all of them can keep it up. */
const SUSTAINABLE_SHARE = 0.5;
const LONGEST_SETTLING_MS = 1000;

async function compareStarts(contenders: Contender[], options: Options): Promise<void> {
  const starts = await interleave(contenders, options.rounds, async (contender) => {
    await using stack = new AsyncDisposableStack();
    const { bot, readyMs } = await openArena(stack, contender);
    await sleep(Math.min(options.seconds * 1000, LONGEST_SETTLING_MS));
    return { readyMs, rss: (await bot.usage()).rss };
  });
  printTable(
    'Starting up',
    ['bot', 'ready ms', 'idle RSS MB', 'RSS ÷ guide'],
    [...starts].map(([{ name }, own]) => [
      name,
      figure(medianOf(own, 'readyMs')),
      megabytes(medianOf(own, 'rss')),
      figure(medianOf(own, 'rss') / medianOf(starts.get(guide), 'rss'), 2),
    ]),
  );
}

function printRounds(title: string, results: Map<Crowd, Round[]>): void {
  const byBot = new Map([...results].map(([{ arena }, rounds]) => [arena.contender, rounds]));
  const withRatios = (
    own: Round[],
    key: 'cpuMsPerClick' | 'perSecond',
    digits: number,
  ): string[] => [
    figure(medianOf(own, key), digits),
    ...[guide, guideWal].map((peer) =>
      figure(medianOf(own, key) / medianOf(byBot.get(peer), key), 2),
    ),
  ];
  const ratios = ['÷ guide', '÷ WAL'];
  printTable(
    title,
    ['bot', 'clicks', 'CPU ms/click', ...ratios, 'clicks/s', ...ratios, 'requests/click'],
    [...byBot].map(([{ name }, own]) => [
      name,
      figure(own.reduce((sum, { clicks }) => sum + clicks, 0)),
      ...withRatios(own, 'cpuMsPerClick', 3),
      ...withRatios(own, 'perSecond', 0),
      figure(medianOf(own, 'requestsPerClick'), 2),
    ]),
  );
}

/** While the others have their turns, an idle bot drops its connections and shrinks its heap. */
async function playWarm(crowd: Crowd, load: Load & { seconds: number }): Promise<Round> {
  await crowd.play({ ...load, seconds: load.seconds / 2 });
  return crowd.play(load);
}

async function compareClicks(contenders: Contender[], options: Options): Promise<void> {
  const { players, rounds, seconds, profile, rate } = options;
  await using stack = new AsyncDisposableStack();
  const crowds: Crowd[] = [];
  for (const contender of contenders) {
    const crowd = await Crowd.gather(await openArena(stack, contender, { profile }), players);
    await crowd.play({ seconds: 2 * seconds });
    crowds.push(crowd);
  }

  const flatOut = await interleave(crowds, rounds, (crowd) => playWarm(crowd, { seconds }));
  printRounds(`${players} players, flat out (medians of ${rounds} × ${seconds} s)`, flatOut);

  // discord.js holds Flood's edits to Discord's limit of 50 a second, too few to compare at.
  // A far database would likewise set the rate for everyone.
  const paced = crowds.filter(
    ({ arena: { contender } }) => contender !== flood && !contender.databaseDelayMs,
  );
  if (paced.length === 0) return;
  const slowest = Math.min(...paced.map((crowd) => medianOf(flatOut.get(crowd), 'perSecond')));
  const perSecond = rate ?? Math.ceil(slowest * SUSTAINABLE_SHARE);
  printRounds(
    `${players} players, at ${perSecond} clicks a second`,
    await interleave(paced, rounds, (crowd) => playWarm(crowd, { seconds, perSecond })),
  );
}

export async function peers(options: Options): Promise<void> {
  const contenders = contendersFor(options);
  await compareClicks(contenders, options);
  await compareStarts(contenders, options);
}
