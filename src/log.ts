import { destination, type Logger, pino } from 'pino';

/** Readable on a terminal, JSON lines anywhere else. */
export async function createLog(): Promise<Logger> {
  if (!process.stdout.isTTY) return pino({ base: null }, destination({ sync: true }));
  const { build } = await import('pino-pretty');
  return pino({ base: null }, build({ sync: true }));
}
