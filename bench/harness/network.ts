import { once } from 'node:events';
import { connect, createServer, type Server, type Socket } from 'node:net';

const LOOPBACK = '127.0.0.1';

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, LOOPBACK), 'listening');
  const address = server.address();
  if (!address || typeof address === 'string') throw new Error('The server has no port');
  return address.port;
}

export async function freePort(): Promise<number> {
  await using server = createServer();
  return await listen(server);
}

/** Gives a URL that reaches `target` with `delayMs` added each way, until `stack` is disposed. */
export async function delayed(
  target: string,
  delayMs: number,
  stack: AsyncDisposableStack,
): Promise<string> {
  if (delayMs === 0) return target;
  const url = new URL(target);
  const port = Number(url.port);
  const sockets = new Set<Socket>();

  // Timers of equal length fire in order, so the bytes stay in theirs.
  function relay(from: Socket, to: Socket): void {
    sockets.add(from.setNoDelay());
    from.on('data', (chunk) => setTimeout(() => to.writable && to.write(chunk), delayMs));
    from.on('error', () => to.destroy());
    from.on('close', () => {
      sockets.delete(from);
      setTimeout(() => to.end(), delayMs);
    });
  }

  const proxy = createServer((near) => {
    const far = connect(port, LOOPBACK);
    relay(near, far);
    relay(far, near);
  });
  url.port = String(await listen(proxy));
  stack.use(proxy);
  stack.defer(() => {
    for (const socket of sockets) socket.destroy();
  });
  return url.href;
}
