import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';
import { SEEDED } from './chance.ts';
import { scratchFolder } from './folder.ts';

export const MAIN = fileURLToPath(new URL('../../dist/src/main.js', import.meta.url));

/** Node keeps compiled code there, which shortens the start of each process. */
const NODE_COMPILE_CACHE = fileURLToPath(
  new URL('../../node_modules/.cache/node', import.meta.url),
);

/** Runs the built command line with no settings but `env`. */
export function spawnTavern(args, { env = {}, cwd = scratchFolder(), input = '' } = {}) {
  const child = spawn(process.execPath, [MAIN, ...args], {
    cwd,
    env: { ...SEEDED, NODE_COMPILE_CACHE, ...env },
  });
  child.stdin.end(input);
  const run = {
    child,
    stdout: '',
    stderr: '',
    exited: once(child, 'close').then(([code]) => code),
    printed: (pattern) =>
      vi.waitFor(
        () => run.stdout.match(pattern) ?? Promise.reject(new Error(run.stdout + run.stderr)),
        { timeout: 20_000, interval: 10 },
      ),
    stop(signal) {
      child.kill(signal);
      return run.exited;
    },
  };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      run[stream] += text;
    });
  }
  onTestFinished(() => run.stop('SIGKILL'));
  return run;
}

export async function runTavern(args, options?) {
  const run = spawnTavern(args, options);
  return { code: await run.exited, stdout: run.stdout, stderr: run.stderr };
}

export async function spawnBot(env, subcommand = 'start') {
  const run = spawnTavern([subcommand], { env });
  await run.printed(/is ready/);
  return run;
}
