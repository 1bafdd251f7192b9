// Keeps today's card current. It all follows a finisher's own reply, so it cannot hold up their move.

import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { type Day, MINUTE_MS } from '../../base/calendar.ts';
import type { Context, Services } from '../../play/context.ts';
import { type PostKind, postSoon } from '../../play/posts.ts';
import type { Kind } from '../../store/codec.ts';
import { type Transaction, unlessUnreadable } from '../../store/transaction.ts';
import { type MessageBody, type Messages, messageBody, placeOf } from '../../ui/reply.ts';
import { isStillOpen } from './log.ts';
import { openServer } from './server.ts';
import { todayCard } from './today-card.ts';

/** Discord is said to allow a channel three edits in six seconds. */
export const DRAW_EVERY_MS = 3000;
/** A minute less than a token lasts. */
const TOKEN_USED_MS = 14 * MINUTE_MS;

const liveSchema = z.object({
  server: z.string(),
  day: z.string(),
  locale: z.string().optional(),
  /** When it was last drawn, or is next to be, by the real clock. */
  drawAt: z.int(),
  channel: z.string().optional(),
  message: z.string().optional(),
  mayPost: z.boolean().optional(),
  /** Of the interaction that posted it, where nothing else can edit it. */
  token: z.object({ value: z.string(), until: z.int() }).optional(),
});

type Live = Readonly<z.infer<typeof liveSchema>>;

/** A server's latest card. */
export const LIVE_CARD: Kind<Live> = { name: 'today', version: 1, schema: liveSchema };

/**
 * Gives how long to wait before drawing. Undefined if there is nothing to do, as when somebody else
 * is waiting to draw: their card will have this finisher too.
 */
async function claimDrawing(
  tx: Transaction,
  first: Live,
  canPost: boolean,
  everyMs: number,
): Promise<number | undefined> {
  const [handle, { server }] = await Promise.all([
    tx.open(LIVE_CARD, first.server),
    openServer(tx, first.server),
  ]);
  const [live, now] = [handle.value?.day === first.day ? handle.value : first, Date.now()];
  if (server.isCardOff || !(live.message || canPost)) return undefined;
  const ahead = live.drawAt - now;
  // A time further ahead than any wait came from a wrong clock.
  if (ahead > 0 && ahead <= 2 * everyMs) return undefined;
  const wait = ahead > 0 ? 0 : Math.max(0, ahead + everyMs);
  handle.set({ ...live, drawAt: now + wait });
  return wait;
}

/** False if there is no card that Tavern can edit. */
async function edit(
  live: Live,
  body: MessageBody,
  now: number,
  messages: Messages,
): Promise<boolean> {
  const [place, { token }] = [placeOf(live), live];
  if (!place) return false;
  return token && now < token.until
    ? messages.editFollowUp(token.value, place.message, body)
    : messages.edit(place, body);
}

/** For a player who has just completed this day, which counts in this server. */
export async function joinCard(
  context: Context,
  server: string,
  day: Day,
  messages: Messages,
): Promise<void> {
  const { services, channel, locale } = context;
  const { store, calendar, drawEveryMs } = services;
  const lane = `${LIVE_CARD.name} ${server}`;
  const canPost = context.server === server && !context.hidden && day === calendar.today().day;
  const first = { server, day, locale, drawAt: 0 };
  const wait = await store.update(lane, (tx) => claimDrawing(tx, first, canPost, drawEveryMs));
  if (wait === undefined) return;
  await sleep(wait);

  const draw = (live: Live): Promise<MessageBody> =>
    store.update(lane, (tx) => todayCard(tx, services, live)).then(messageBody);
  const { value: live } = await store.update(lane, (tx) => tx.open(LIVE_CARD, server));
  if (live?.day !== day) return;
  try {
    if (live.message && (await edit(live, await draw(live), calendar.now(), messages))) return;
  } catch (error) {
    await store.update(lane, (tx) => redrawCardSoon(tx, services, server));
    throw error;
  }
  if (!canPost) return;

  const mayPost = context.obstacleToPosting() === undefined;
  const token = mayPost
    ? undefined
    : { value: messages.token, until: calendar.now() + TOKEN_USED_MS };
  const message = await messages.send(await draw({ ...live, mayPost }));
  if (!message) return;
  const posted = { channel, message, mayPost, token };
  const spare = await store.update(lane, async (tx) => {
    const handle = await tx.open(LIVE_CARD, server);
    // While this post was on its way, a later one may have arrived, or the card been switched off.
    if (handle.value?.day !== day || handle.value.message !== live.message) return posted;
    handle.set({ ...handle.value, ...posted });
    return live;
  });
  await removeCard(spare, messages);
}

export async function removeCard(
  { channel, message }: Pick<Live, 'channel' | 'message'>,
  messages: Messages,
): Promise<void> {
  if (channel && message) await messages.remove(channel, message);
}

export const TODAY_CARDS: PostKind = {
  name: LIVE_CARD.name,
  async redraw(tx, services, { subject, locale }) {
    const [server = '', day = ''] = subject.split(' ');
    return messageBody(await todayCard(tx, services, { server, day, locale, mayPost: true }));
  },
  compose: async () => [],
};

/** For a change that no finisher draws, such as a player's removal. */
export async function redrawCardSoon(
  tx: Transaction,
  services: Services,
  server: string,
): Promise<void> {
  const live = (await unlessUnreadable(tx.open(LIVE_CARD, server)))?.value;
  if (!live?.channel || !isStillOpen(live.day, services.calendar.today().day)) return;
  const { day, channel, message, locale } = live;
  const subject = `${server} ${day}`;
  await postSoon(tx, services, { topic: TODAY_CARDS.name, subject, channel, message, locale });
}
