// Runs programs as a host's own shell would: with nothing from this checkout or its settings.

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished, vi } from 'vitest';
import { SEEDED } from '../support/chance.ts';
import { CHECKOUT } from './checkout.ts';

const NEEDED_BY_NPM =
  /^(HOME|TMPDIR|NODE_EXTRA_CA_CERTS|(https?|no)_proxy|npm_config_(registry|cache|userconfig))$/i;

export const HOST_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => NEEDED_BY_NPM.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};

export async function run([program, ...args], cwd, env = {}, { input, ...user } = {}) {
  const options = { cwd, env: { ...HOST_ENV, ...env }, timeout: 240_000, ...user };
  const running = promisify(execFile)(program, args, options);
  running.child.stdin.end(input);
  const { stdout } = await running.catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout;
}

export function newProject(folder, manifest = { type: 'module' }) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  return folder;
}

/** The environment of a host that has these versions of Node and npm. */
export async function shellWith(folder, node, npm) {
  await run(['npm', 'install', node, npm], newProject(folder, { allowScripts: { node: true } }));
  return { PATH: join(folder, 'node_modules/.bin') + delimiter + HOST_ENV.PATH };
}

/** Compiles a host's file, and returns the errors in it and in Tavern's declarations. */
export async function compile(folder, file) {
  const tsc = [process.execPath, join(CHECKOUT, 'node_modules/.bin/tsc')];
  // Without skipLibCheck, a missing declaration is an error and not a silent `any`.
  const flags = ['--strict', '--module', 'nodenext', '--types', 'node', '--skipLibCheck', 'false'];
  const output = await run([...tsc, ...flags, file], folder).catch((error) => {
    if (!/error TS/.test(error.message)) throw error;
    return error.message;
  });
  // One of discord.js's own dependencies does not pass with the newest @types/node.
  return output.match(/^(?!node_modules\/(?!tavern-bot\/)).*error TS.*/gm) ?? [];
}

/** Starts a program that keeps running, and waits until it prints `ready`. */
export async function launch([program, ...args], cwd, env, ready) {
  // A process group of its own, so that the clean-up also reaches what npx started.
  const child = spawn(program, args, {
    cwd,
    env: { ...HOST_ENV, ...SEEDED, ...env },
    detached: true,
  });
  let output = '';
  let running = true;
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      output += text;
    });
  }
  const closed = once(child, 'close').finally(() => {
    running = false;
  });
  onTestFinished(async () => {
    try {
      if (running) process.kill(-child.pid, 'SIGKILL');
    } catch (error) {
      // The group can end a moment before its pipes close.
      if (error.code !== 'ESRCH') throw error;
    }
    await closed;
  });
  const [printed] = await vi.waitFor(
    () => output.match(ready) ?? Promise.reject(new Error(output)),
    { timeout: 30_000 },
  );
  return {
    printed,
    async stop() {
      child.kill('SIGTERM');
      const [code] = await once(child, 'exit');
      return code;
    },
  };
}
