import type { Message, StandIn } from '../../src/playground/stand-in/stand-in.ts';

const PATIENCE_MS = 10_000;

/** The next message, new or edited, that is wanted. Call it before the click that causes it. */
export function nextMessage(
  discord: StandIn,
  wanted: (message: Message) => boolean,
): Promise<Message> {
  const { promise, resolve, reject } = Promise.withResolvers<Message>();
  const timer = setTimeout(() => reject(new Error('A message never came')), PATIENCE_MS);
  const check = (message: Message): void => {
    if (wanted(message)) resolve(message);
  };
  // Every player may be waiting at once.
  discord.setMaxListeners(0).on('message', check);
  return promise.finally(() => {
    clearTimeout(timer);
    discord.off('message', check);
  });
}
