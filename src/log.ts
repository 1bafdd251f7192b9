import { type Logger, pino } from 'pino';
import QuickLRU from 'quick-lru';

/** Readable on a terminal, JSON lines anywhere else. */
export async function createLog(): Promise<Logger> {
  if (!process.stdout.isTTY) {
    // A log that cannot be written, as on a full disk, must not stop the bot.
    process.stdout.on('error', () => undefined);
    return pino({ base: null }, process.stdout);
  }
  const { build } = await import('pino-pretty');
  return pino({ base: null }, build({ sync: true }));
}

export type Warn = (message: string) => void;

const REPEAT_AFTER_MS = 60_000;

/** For troubles that recur many times a second: each message is logged once a minute. */
export function warnSparingly(log: Logger): Warn {
  const said = new QuickLRU<string, true>({ maxSize: 100, maxAge: REPEAT_AFTER_MS });
  return (message) => {
    if (said.has(message)) return;
    said.set(message, true);
    log.warn(message);
  };
}
