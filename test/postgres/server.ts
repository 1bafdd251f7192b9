import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, globSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { afterAll } from 'vitest';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** A real PostgreSQL server for one test file. Debian keeps its programs off PATH. */
export async function startPostgres() {
  const programs = globSync('/usr/lib/postgresql/*/bin').at(-1) ?? '';
  const folder = mkdtempSync(join(tmpdir(), 'tavern-postgres-'));
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    promisify(execFile)(join(programs, program), ['-D', 'data', ...args], { cwd: folder, ...user });

  const port = await freePort();
  const control = (...args) =>
    run('pg_ctl', '-w', '-l', 'log', '-o', `-p ${port} -h 127.0.0.1 -k ''`, ...args);
  await run(
    'initdb',
    '--auth=trust',
    '--username=tavern',
    '--encoding=UTF8',
    '--no-locale',
    '--no-sync',
  );
  await control('start');
  afterAll(async () => {
    await control('-m', 'immediate', 'stop');
    rmSync(folder, { recursive: true });
  });

  const urlOf = (name) => `postgres://tavern:hunter2@127.0.0.1:${port}/${name}`;
  let databases = 0;
  return {
    urlOf,
    /** Without a checkpoint, as in a crash. */
    crash: () => control('-m', 'immediate', 'stop'),
    start: () => control('start'),
    async newDatabase() {
      const name = `test${databases++}`;
      const admin = new pg.Client(urlOf('postgres'));
      await admin.connect();
      await admin.query(`CREATE DATABASE ${name}`);
      await admin.end();
      return urlOf(name);
    },
  };
}
