#!/usr/bin/env node
import { program } from 'commander';
import { HostError } from './errors.ts';
import { VERSION } from './version.ts';

// Each subcommand loads only what it needs, so that all of them start quickly.
const running = (): Promise<typeof import('./cli/run.ts')> => import('./cli/run.ts');

program
  .name('tavern')
  .description('A Discord game bot. Runs `start` if DISCORD_TOKEN is set, or else `playground`.')
  .version(VERSION)
  .showHelpAfterError('Run `tavern --help` for the commands.');

program
  .command('start')
  .description("run the bot over Discord's gateway")
  .action(async () => (await running()).start());

program
  .command('playground')
  .description('play in your browser, with no token')
  .action(async () => (await running()).playground());

try {
  if (process.argv.length > 2) await program.parseAsync();
  else await (await running()).startOrPlayground();
} catch (error) {
  // Only the stack: the libraries' error objects carry whole requests.
  console.error(
    error instanceof HostError ? error.message : error instanceof Error ? error.stack : error,
  );
  process.exit(1);
}
