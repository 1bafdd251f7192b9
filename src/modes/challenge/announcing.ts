// Every player learns how a challenge ended: at once where a click closed it, or else later.

import { z } from 'zod';
import { DAY_MS } from '../../base/calendar.ts';
import { titleOf } from '../../games/game.ts';
import type { Context, Services } from '../../play/context.ts';
import { MOST_NOTICES, noticesTo } from '../../play/notices.ts';
import { openPost, type PostKind, postSoon } from '../../play/posts.ts';
import { publicSay } from '../../play/shared-card.ts';
import { type Notes, Player } from '../../players/player.ts';
import { gameOf } from '../../players/session.ts';
import { type Transaction, unlessUnreadable } from '../../store/transaction.ts';
import type { Say } from '../../text/say.ts';
import { button, row } from '../../ui/components.ts';
import {
  followedBy,
  type MessageBody,
  messageBody,
  notice,
  privateBody,
  type Reply,
} from '../../ui/reply.ts';
import { cardId } from './card.ts';
import { retire, retiredBody } from './invitation.ts';
import { headline } from './outcome.ts';
import {
  CHALLENGE,
  type Challenge,
  hasResults,
  hostOf,
  isNamed,
  isOff,
  playersOf,
} from './record.ts';
import { resultsCard } from './results.ts';

/** Discord may allow a command only five follow-ups. */
const TOLD_AT_ONCE = 3;
const UNTOLD_KEPT = 15;

/** The ids of challenges that closed without the player being told. */
const UNTOLD: Notes<string[]> = { name: 'challenge', schema: z.array(z.string()), blank: [] };

export const leaveNews = (player: Player, { id }: Challenge): void =>
  player.note(UNTOLD, [...player.notes(UNTOLD), id].slice(-UNTOLD_KEPT));

export async function news(tx: Transaction, player: Player, say: Say): Promise<MessageBody[]> {
  const untold = player.notes(UNTOLD);
  if (untold.length === 0) return [];
  player.note(UNTOLD, untold.slice(TOLD_AT_ONCE));
  const handles = await Promise.all(
    untold.slice(0, TOLD_AT_ONCE).map((id) => unlessUnreadable(tx.open(CHALLENGE, id))),
  );
  return handles.flatMap((handle) => {
    const challenge = handle?.value;
    if (challenge && isOff(challenge)) handle.set(undefined);
    return challenge ? [privateBody(resultsCard(say, challenge, { reader: player.id }))] : [];
  });
}

async function markTold(tx: Transaction, challenge: Challenge, users: string[]): Promise<void> {
  const { id } = challenge;
  if (isOff(challenge) && users.length > 0) (await tx.open(CHALLENGE, id)).set(undefined);
  await Promise.all(
    users.map(async (user) => {
      const player = await unlessUnreadable(Player.open(tx, user));
      player?.note(
        UNTOLD,
        player.notes(UNTOLD).filter((each) => each !== id),
      );
    }),
  );
}

const usersOf = (challenge: Challenge): string[] =>
  playersOf(challenge)
    .filter(isNamed)
    .map(({ user }) => user);

const isPosted = ({ closed, mayPost }: Challenge): boolean =>
  mayPost === true && (closed === 'deadline' || closed === 'unanswered');

/** A guest who was called to a duel hears of its cancelling. One who was not stays undisturbed. */
const guestsToTell = ({ closed, seats }: Challenge): string[] =>
  closed === 'cancelled' ? seats.filter(({ wasCalled }) => wasCalled).map(({ user }) => user) : [];

function publicNews(
  services: Services,
  challenge: Challenge,
  users: readonly string[],
): MessageBody[] {
  const called = challenge.seats.filter(({ user }) => users.includes(user));
  return [
    ...noticesTo(services, challenge, called, (say) => headline(say, challenge)),
    ...(hasResults(challenge)
      ? [messageBody(resultsCard(publicSay(services, challenge), challenge))]
      : []),
  ];
}

/**
 * Has the invitation retired, and the results posted if a deadline closed the challenge. If the
 * post fails, the players still get their news.
 */
export async function schedulePost(
  tx: Transaction,
  { calendar }: Services,
  challenge: Challenge,
): Promise<void> {
  const { id: subject, channel, message, locale, deadline } = challenge;
  if (!channel || !(isPosted(challenge) || message)) return;
  const post = {
    topic: RESULTS.name,
    subject,
    channel,
    message,
    locale,
    due: calendar.now(),
    expires: deadline + DAY_MS,
  };
  (await openPost(tx, post.topic, subject)).set(post);
}

export const RESULTS: PostKind = {
  name: CHALLENGE.name,
  requests: 2 + MOST_NOTICES,
  redraw: async (tx, services, post) =>
    retiredBody(services, post, (await tx.open(CHALLENGE, post.subject)).value),
  async compose(tx, services, { subject }) {
    const { value } = await tx.open(CHALLENGE, subject);
    if (value && !value.closed) return allFinished(services, value);
    return value && isPosted(value) ? publicNews(services, value, usersOf(value)) : [];
  },
  async sent(tx, { subject }) {
    const { value } = await tx.open(CHALLENGE, subject);
    if (value?.closed) await markTold(tx, value, usersOf(value));
  },
};

/** Whether a public message here would stand in the challenge's channel. */
export const isAtChallenge = (
  { server, channel, hidden }: Context,
  challenge: Challenge,
): boolean => !hidden && server === challenge.server && channel === (challenge.channel ?? channel);

function allFinished(services: Services, challenge: Challenge): MessageBody[] {
  const host = hostOf(challenge);
  if (!host) return [];
  const say = services.sayIn(host.locale ?? challenge.locale);
  const said = say('challenge.allFinished', {
    game: titleOf(say, gameOf(challenge)),
    players: playersOf(challenge).length,
  });
  const open = button(say('games.open'), cardId(challenge, 'open'));
  return [{ ...notice([{ users: [host.user], said }]), components: [row(open)] }];
}

/** An open challenge waits for its maker to close it, who is told once that nobody is still playing. */
export async function tellIfAllFinished(
  tx: Transaction,
  context: Context,
  challenge: Challenge,
  reply: Reply,
): Promise<Reply> {
  const { id: subject, channel, mayPost, wasHostTold } = challenge;
  const [players, isHere] = [playersOf(challenge), isAtChallenge(context, challenge)];
  const isDone = players.length > 1 && players.every(({ finish }) => finish);
  if (!isDone || wasHostTold || !channel || !(isHere || mayPost)) return reply;
  (await tx.open(CHALLENGE, subject)).set({ ...challenge, wasHostTold: true });
  if (isHere) return followedBy(reply, allFinished(context.services, challenge));
  await postSoon(tx, context.services, { topic: RESULTS.name, subject, channel });
  return reply;
}

/** The results of a challenge that this click has just closed. Elsewhere, only the clicker gets them. */
async function announce(
  tx: Transaction,
  context: Context,
  challenge: Challenge,
): Promise<MessageBody[]> {
  const { user } = context;
  const isHere = isAtChallenge(context, challenge);
  const told = usersOf(challenge).filter((each) => isHere || each === user);
  await markTold(tx, challenge, told);
  if (isHere && isPosted(challenge))
    (await openPost(tx, RESULTS.name, challenge.id)).set(undefined);
  // The click's own answer already says all there is to say of a challenge that is off.
  const notify = told.filter((each) => !isOff(challenge) || each !== user);
  if (isHere)
    return publicNews(context.services, challenge, [...notify, ...guestsToTell(challenge)]);
  return notify.map((reader) => privateBody(resultsCard(context.say, challenge, { reader })));
}

/** The others did not see the results after all, so they get them with their next command. */
const tellLater = ({ services, user }: Context, challenge: Challenge): Promise<unknown> =>
  services.store.update(challenge.id, (tx) =>
    Promise.all(
      usersOf(challenge)
        .filter((each) => each !== user)
        .map(async (each) => {
          const player = await unlessUnreadable(Player.open(tx, each));
          if (player?.games.record) leaveNews(player, challenge);
        }),
    ),
  );

/** Adds the announcement to a reply, which also retires the invitation without waiting for the post. */
export async function withAnnouncement(
  tx: Transaction,
  context: Context,
  challenge: Challenge,
  reply: Reply,
): Promise<Reply> {
  const announced = {
    ...followedBy(reply, await announce(tx, context, challenge)),
    ifUnseen: () => tellLater(context, challenge),
  };
  if (!challenge.message) return announced;
  const post = await openPost(tx, RESULTS.name, challenge.id);
  if (post.value) post.set(isPosted(challenge) ? { ...post.value, message: undefined } : undefined);
  return context.message?.id === challenge.message
    ? announced
    : { ...announced, afterwards: (messages) => retire(context.services, challenge, messages) };
}
