import { once } from 'node:events';
import { connect, createServer, type Server, type Socket } from 'node:net';

const LOOPBACK = '127.0.0.1';
const POSTGRES_PORT = 5432;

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

/** A round trip begins whenever the near side speaks first, or speaks after an answer. */
function watchRoundTrips(near: Socket, far: Socket, onRoundTrip: () => void): void {
  let isAnswered = true;
  far.on('data', () => {
    isAnswered = true;
  });
  near.on('data', () => {
    if (isAnswered) onRoundTrip();
    isAnswered = false;
  });
}

/** Gives a URL that reaches `target` with `delayMs` added each way, until `stack` is disposed. */
export async function delayed(
  target: string,
  delayMs: number,
  stack: AsyncDisposableStack,
  onRoundTrip?: () => void,
): Promise<string> {
  if (delayMs === 0) return target;
  const url = new URL(target);
  // Only a database's URL comes without a port.
  const destination = { host: url.hostname, port: Number(url.port || POSTGRES_PORT) };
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
    const far = connect(destination);
    relay(near, far);
    relay(far, near);
    if (onRoundTrip) watchRoundTrips(near, far, onRoundTrip);
  });
  url.host = `${LOOPBACK}:${await listen(proxy)}`;
  stack.use(proxy);
  stack.defer(() => {
    for (const socket of sockets) socket.destroy();
  });
  return url.href;
}
