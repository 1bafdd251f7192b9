import { Argument, program } from 'commander';
import { z } from 'zod';
import { hardware } from './harness/figures.ts';
import { optionsSchema } from './harness/options.ts';
import { chores } from './parts/chores.ts';
import { finishers } from './parts/finishers.ts';
import { interactions } from './parts/interactions.ts';
import { languages } from './parts/languages.ts';
import { load } from './parts/load.ts';
import { peers } from './parts/peers.ts';
import { pestering } from './parts/pestering.ts';
import { rush } from './parts/rush.ts';
import { soak } from './parts/soak.ts';
import { solver } from './parts/solver.ts';

const PARTS = {
  peers,
  interactions,
  languages,
  soak,
  solver,
  load,
  rush,
  finishers,
  chores,
  pestering,
};
const USUAL_PARTS = ['peers', 'interactions', 'languages', 'solver'];

program
  .name('npm run bench --')
  .description('Measures Tavern and its peers against the local stand-in for Discord.')
  .addArgument(
    new Argument('[parts...]', `by default ${USUAL_PARTS.join(', ')}`).choices(Object.keys(PARTS)),
  )
  .option('--only <names>', 'peers: these bots, with commas', (names) => names.split(','))
  .option('--postgres <url>', 'peers, load, chores: a scratch database, used near and at 20 ms')
  .option('--profile <folder>', "write Tavern's CPU profiles here")
  .option('--players <number>', 'busy players, of whom a challenge takes up to 25', '50')
  .option('--rounds <number>', 'rounds per bot', '5')
  .option('--seconds <number>', 'the least length of a round', '2')
  .option('--round-trip <ms>', 'peers: the delay that games are timed at', '250')
  .option('--rate <number>', "peers: the equal click rate (default: half the slowest bot's)")
  .option('--clicks <number>', 'soak: clicks in all', '1000000')
  .option('--samples <number>', 'interactions: how often each is timed', '15')
  .option('--small-store <players>', 'interactions, chores: players in the small store', '1000')
  .option('--large-store <players>', 'interactions, chores: players in the large store', '100000')
  .option('--veteran-games <number>', "interactions: the veteran's past games", '10000')
  .option(
    '--rates <numbers>',
    'load: clicks a second, for all the rounds on end',
    '180,260,400,2000',
  )
  .option('--loops <number>', 'pestering: how often, and then ten times that', '100')
  .option('--patience <seconds>', 'load, chores, pestering: when to stop waiting', '300')
  .parse();

const options = optionsSchema.safeParse(program.opts());
if (options.success) {
  const wanted = program.args.length > 0 ? program.args : USUAL_PARTS;
  console.log(hardware());
  for (const [name, run] of Object.entries(PARTS))
    if (wanted.includes(name)) await run(options.data);
} else program.error(z.prettifyError(options.error));
