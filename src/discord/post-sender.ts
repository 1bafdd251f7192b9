// Sends the posts that are due: once each, and at one pace shared by every copy of the bot.

import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { RESTJSONErrorCodes as Code, DiscordAPIError, type REST, Routes } from 'discord.js';
import { z } from 'zod';
import type { Services } from '../play/context.ts';
import { DUE_POSTS, openPost, POST, type Post, type PostKind } from '../play/posts.ts';
import type { Chore } from '../store/chores.ts';
import type { Kind } from '../store/codec.ts';
import { justAbove } from '../store/lists.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Under } from '../text/say.ts';
import type { MessageBody } from '../ui/reply.ts';
import { ignoreRefusal, messageSchema } from './messages.ts';

/** In requests. Two batches can fall within one second, and Discord allows 50 requests in it. */
const BATCH = 20;
const PAUSE_MS = 1000;
/** A post that was taken and not marked as sent falls due again, while its nonce still holds. */
const RETRY_MS = 50_000;
/** Posts take few of the database's connections, and leave the rest to clicks. */
const LANES = 3;
const NONCE_LENGTH = 25;

/** When the last batch was taken, by the real clock. */
const PACE: Kind<number> = { name: 'pace', version: 1, schema: z.int() };

const FORBIDDEN = 403;

const REFUSALS = new Map<number | string, Under<'recapStop'>>([
  [Code.UnknownChannel, 'gone'],
  [Code.InvalidActionOnArchivedThread, 'archived'],
  [Code.ThreadLocked, 'locked'],
  [Code.MissingAccess, 'hidden'],
  [Code.MissingPermissions, 'muted'],
  [Code.ChannelVerificationLevelTooHighForYouToGainAccess, 'unverified'],
  [Code.SendMessagesHasBeenTemporarilyDisabled, 'refused'],
  [Code.CannotSendMessagesInNonTextChannel, 'refused'],
  [Code.CannotExecuteActionOnThisChannelType, 'refused'],
]);

const kindOfPost = ({ features }: Services, post: Post): PostKind | undefined =>
  features.flatMap(({ postKinds = [] }) => postKinds).find(({ name }) => name === post.topic);

/** Oldest first. Undefined if nothing is due, and empty if it is too soon for another batch. */
async function takeBatch(tx: Transaction, services: Services): Promise<Post[] | undefined> {
  const now = services.calendar.now();
  const entries = await tx.entries(DUE_POSTS, BATCH, { from: justAbove(now) });
  if (entries.length === 0) return undefined;
  const [pace, handles] = await Promise.all([
    tx.open(PACE, 'posts'),
    tx.openEntries(POST, entries),
  ]);
  if (handles.length === 0) return undefined;
  if (Math.abs(Date.now() - (pace.value ?? 0)) < PAUSE_MS) return [];
  pace.set(Date.now());
  let requests = 0;
  return handles
    .flatMap((handle) => {
      const post = handle.value;
      if (!post || post.due > now) return [];
      requests += kindOfPost(services, post)?.requests ?? 1;
      if (requests > BATCH) return [];
      const isLate = services.calendar.settledNow() > post.expires;
      handle.set(isLate ? undefined : { ...post, due: now + RETRY_MS });
      return isLate ? [] : [post];
    })
    .reverse();
}

/** Any other error leaves the post to be tried again, until it expires. */
function whyRefused(error: unknown): Under<'recapStop'> {
  if (!(error instanceof DiscordAPIError)) throw error;
  const reason = REFUSALS.get(error.code);
  if (reason) return reason;
  // A 403 without a code is not Discord's own, and says nothing about the channel.
  if (error.status === FORBIDDEN && error.code) return 'refused';
  throw error;
}

/** Gives the messages' ids. */
async function send(rest: REST, post: Post, messages: readonly MessageBody[]): Promise<string[]> {
  const ids = [];
  for (const [at, message] of messages.entries()) {
    const nonce = hash('sha256', `${post.topic} ${post.subject} ${post.expires} ${at}`).slice(
      0,
      NONCE_LENGTH,
    );
    const body = { ...message, nonce, enforce_nonce: true };
    ids.push(
      messageSchema.parse(await rest.post(Routes.channelMessages(post.channel), { body })).id,
    );
  }
  return ids;
}

async function deliver(rest: REST, services: Services, post: Post, lane: string): Promise<void> {
  const { store } = services;
  const kind = kindOfPost(services, post);
  if (!kind) return;
  await kind.prepare?.(services, post);
  const [body, messages] = await store.update(lane, (tx) =>
    Promise.all([kind.redraw?.(tx, services, post), kind.compose(tx, services, post)]),
  );
  if (post.message && body)
    await rest
      .patch(Routes.channelMessage(post.channel, post.message), { body })
      .catch(ignoreRefusal);
  const sent = await send(rest, post, messages).catch(whyRefused);
  await store.update(lane, async (tx) => {
    const [handle] = await Promise.all([
      openPost(tx, post.topic, post.subject),
      typeof sent === 'string'
        ? kind.refused?.(tx, post, sent)
        : sent.length > 0 && kind.sent?.(tx, post, sent),
    ]);
    // A newer post on the same subject may have taken its place.
    if (handle.value?.expires === post.expires) handle.set(undefined);
  });
}

export const sendPosts =
  (rest: REST): Chore<Services> =>
  async ({ services, isStopping, report }) => {
    while (!isStopping()) {
      const batch = await services.store.update(POST.name, (tx) => takeBatch(tx, services));
      if (!batch) return;
      await Promise.all(
        batch.map((post, at) => deliver(rest, services, post, `post ${at % LANES}`).catch(report)),
      );
      if (batch.length === 0) await sleep(PAUSE_MS / 10);
    }
  };
