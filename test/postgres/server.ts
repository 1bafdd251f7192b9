import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, chownSync, globSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { afterAll } from 'vitest';

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

export async function administer(url, sql) {
  const admin = new pg.Client(url);
  await admin.connect();
  const { rows } = await admin.query(sql).finally(() => admin.end());
  return rows;
}

/** A folder, and the user to run a server in it: PostgreSQL and PgBouncer refuse to run as root. */
export function serverHome() {
  const folder = mkdtempSync(join(tmpdir(), 'tavern-postgres-'));
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  return { folder, user };
}

/** Writes a certificate for localhost, under the names that PostgreSQL looks for. */
export function selfSign(cwd, user) {
  const request =
    'req -x509 -nodes -newkey rsa:2048 -subj /CN=localhost -keyout server.key -out server.crt';
  execFileSync('openssl', request.split(' '), { cwd, stdio: 'pipe', ...user });
  return join(cwd, 'server.crt');
}

/** A real PostgreSQL server for one test file. Debian keeps its programs off PATH. */
export async function startPostgres({ tls = false } = {}) {
  const programs = globSync('/usr/lib/postgresql/*/bin').at(-1) ?? '';
  const { folder, user } = serverHome();
  const run = (program, ...args) =>
    promisify(execFile)(join(programs, program), ['-D', 'data', ...args], { cwd: folder, ...user });

  const port = await freePort();
  const control = (...args) =>
    run('pg_ctl', '-w', '-l', 'log', '-o', `-p ${port} -h 127.0.0.1 -k ''`, ...args);
  writeFileSync(join(folder, 'password'), 'hunter2');
  await run(
    'initdb',
    '--pwfile=password',
    '--auth=trust',
    '--username=tavern',
    '--encoding=UTF8',
    '--no-locale',
    '--no-sync',
  );
  if (tls) {
    selfSign(join(folder, 'data'), user);
    appendFileSync(join(folder, 'data/postgresql.conf'), 'ssl = on\n');
    writeFileSync(join(folder, 'data/pg_hba.conf'), 'hostssl all all all scram-sha-256\n');
  }
  await control('start');
  afterAll(async () => {
    await control('-m', 'immediate', 'stop');
    rmSync(folder, { recursive: true });
  });

  const urlOf = (name) => `postgres://tavern:hunter2@127.0.0.1:${port}/${name}`;
  let databases = 0;
  return {
    urlOf,
    port,
    certificate: join(folder, 'data/server.crt'),
    /** Without a checkpoint, as in a crash. */
    crash: () => control('-m', 'immediate', 'stop'),
    start: () => control('start'),
    async newDatabase() {
      const name = `test${databases++}`;
      await administer(urlOf('postgres'), `CREATE DATABASE ${name}`);
      return urlOf(name);
    },
  };
}
