import { Argument, program } from 'commander';
import { z } from 'zod';
import { hardware } from './harness/figures.ts';
import { optionsSchema } from './harness/options.ts';
import { interactions } from './parts/interactions.ts';
import { peers } from './parts/peers.ts';
import { soak } from './parts/soak.ts';
import { solver } from './parts/solver.ts';

const PARTS = { peers, interactions, soak, solver };

program
  .name('npm run bench --')
  .description('Measures Tavern and its peers against the local stand-in for Discord.')
  .addArgument(new Argument('[parts...]', 'all but soak by default').choices(Object.keys(PARTS)))
  .option('--only <names>', 'peers: these bots, with commas', (names) => names.split(','))
  .option('--postgres <url>', 'peers: add Tavern on this scratch database, near and at 20 ms')
  .option('--profile <folder>', "write Tavern's CPU profiles here")
  .option('--players <number>', 'busy players, of whom a challenge takes up to 25', '50')
  .option('--rounds <number>', 'rounds per bot', '5')
  .option('--seconds <number>', 'the least length of a round', '2')
  .option('--round-trip <ms>', 'peers: the delay that games are timed at', '250')
  .option('--rate <number>', "peers: the equal click rate (default: half the slowest bot's)")
  .option('--clicks <number>', 'soak: clicks in all', '1000000')
  .option('--samples <number>', 'interactions: how often each is timed', '15')
  .option('--small-store <players>', 'interactions: players in the small store', '1000')
  .option('--large-store <players>', 'interactions: players in the large store', '100000')
  .option('--veteran-games <number>', "interactions: the veteran's past games", '10000')
  .parse();

const options = optionsSchema.safeParse(program.opts());
if (options.success) {
  const isWanted = (name: string): boolean =>
    program.args.length > 0 ? program.args.includes(name) : name !== 'soak';
  console.log(hardware());
  for (const [name, run] of Object.entries(PARTS)) if (isWanted(name)) await run(options.data);
} else program.error(z.prettifyError(options.error));
