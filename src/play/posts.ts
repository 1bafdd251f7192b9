// A post that nobody asked for is a record that falls due. Its message is drawn when it is sent.

import { z } from 'zod';
import { DAY_MS, HOUR_MS } from '../base/calendar.ts';
import type { Chore } from '../store/chores.ts';
import { bringBack } from '../store/chores.ts';
import type { Kind } from '../store/codec.ts';
import type { Handle, Transaction } from '../store/transaction.ts';
import type { Under } from '../text/say.ts';
import type { MessageBody } from '../ui/reply.ts';
import type { Services } from './context.ts';

export const DUE_POSTS = 'due:post';

const postSchema = z.object({
  topic: z.string(),
  /** What it is about. Only its topic can read it. */
  subject: z.string(),
  channel: z.string(),
  /** An older message in that channel, which its topic redraws. */
  message: z.string().optional(),
  /** The language of that message. */
  locale: z.string().optional(),
  due: z.int(),
  /** After this, it is dropped unsent. */
  expires: z.int(),
});

export type Post = Readonly<z.infer<typeof postSchema>>;

export const POST: Kind<Post> = {
  name: 'post',
  version: 1,
  schema: postSchema,
  listings: ({ due }) => [{ list: DUE_POSTS, score: due }],
};

export interface PostKind {
  /** Stored in posts, so it never changes. */
  readonly name: string;
  /** The most requests that one of its posts takes, if that is more than one. */
  readonly requests?: number;
  /** Work that must be saved before the message can be drawn. */
  prepare?(services: Services, post: Post): Promise<void>;
  /** What the post's older message is to show. */
  redraw?(tx: Transaction, services: Services, post: Post): Promise<MessageBody>;
  /** The new messages, in order. Empty if there is nothing to say after all. */
  compose(tx: Transaction, services: Services, post: Post): Promise<MessageBody[]>;
  sent?(tx: Transaction, post: Post, messageIds: readonly string[]): Promise<unknown>;
  /** Discord will not take posts in that channel, for a reason that a manager can be told. */
  refused?(tx: Transaction, post: Post, reason: Under<'recapStop'>): Promise<unknown>;
}

export const openPost = (tx: Transaction, topic: string, subject: string): Promise<Handle<Post>> =>
  tx.open(POST, topic, subject);

/** Has a post sent as soon as this transaction is saved, or within a day. */
export async function postSoon(
  tx: Transaction,
  services: Services,
  post: Omit<Post, 'due' | 'expires'>,
): Promise<void> {
  const due = services.calendar.now();
  (await openPost(tx, post.topic, post.subject)).set({ ...post, due, expires: due + DAY_MS });
  tx.afterCommit.push(() => services.sendPosts());
}

export const BRING_BACK_POSTS: Chore = bringBack(POST, DUE_POSTS, HOUR_MS, (post, due) => ({
  ...post,
  due,
}));
