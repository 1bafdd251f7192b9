import { openArena } from '../harness/arena.ts';
import { tavern } from '../harness/contenders.ts';
import { Crowd } from '../harness/crowd.ts';
import { figure, megabytes } from '../harness/figures.ts';
import type { Options } from '../harness/options.ts';

const STAGES = 10;
const COLUMN_WIDTH = 13;

/** Line by line, as the whole takes minutes. */
const printRow = (...cells: string[]): void =>
  console.log(cells.map((cell) => cell.padStart(COLUMN_WIDTH)).join(''));

export async function soak({ players, clicks, profile }: Options): Promise<void> {
  await using stack = new AsyncDisposableStack();
  const arena = await openArena(stack, tavern, { profile, part: 'soak' });
  const crowd = await Crowd.gather(arena, players);
  console.log(`\nTavern's memory over ${clicks} clicks by ${players} players`);
  printRow('clicks', 'clicks/s', 'RSS MB', 'heap MB', 'RSS ÷ first');

  let done = 0;
  let firstRss: number | undefined;
  for (let stage = 1; stage <= STAGES; stage++) {
    const round = await crowd.play({ clicks: Math.ceil((clicks * stage) / STAGES) - done });
    const { rss, heapUsed } = await arena.bot.usage();
    done += round.clicks;
    firstRss ??= rss;
    printRow(
      figure(done),
      figure(round.perSecond),
      megabytes(rss),
      megabytes(heapUsed),
      figure(rss / firstRss, 2),
    );
  }
}
