import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { administer, freePort, serverHome } from './server.ts';

/** A real PgBouncer in transaction mode, for one test. Returns `url` as reached through it. */
export async function throughPgBouncer(url, connections) {
  const { folder, user } = serverHome();
  const pooled = new URL(url);
  const serverPort = pooled.port;
  pooled.port = await freePort();
  writeFileSync(join(folder, 'users'), `"${pooled.username}" "${pooled.password}"\n`);
  const settings = [
    '[databases]',
    `* = host=127.0.0.1 port=${serverPort}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${pooled.port}`,
    'unix_socket_dir =',
    'auth_file = users',
    'pool_mode = transaction',
    `default_pool_size = ${connections}`,
    // Whatever leans on a session then fails every time, and not just now and then.
    'server_reset_query_always = 1',
  ];
  writeFileSync(join(folder, 'ini'), settings.join('\n'));
  const child = spawn('/usr/sbin/pgbouncer', ['ini'], { cwd: folder, stdio: 'ignore', ...user });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await closed;
    rmSync(folder, { recursive: true });
  });
  await vi.waitFor(() => administer(pooled.href, 'SELECT 1'), { timeout: 10_000 });
  return pooled.href;
}
