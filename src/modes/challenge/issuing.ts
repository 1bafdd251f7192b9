import { type Game, titleOf } from '../../games/game.ts';
import { OPENINGS, openAllowance } from '../../play/allowances.ts';
import { asPlayer } from '../../play/as-player.ts';
import type { Context, Services } from '../../play/context.ts';
import { noticesTo } from '../../play/notices.ts';
import { publicSay } from '../../play/shared-card.ts';
import { OpenGames } from '../../players/open-games.ts';
import type { Player } from '../../players/player.ts';
import { gameOf, type Play, startPlay } from '../../players/session.ts';
import type { Entry } from '../../store/lists.ts';
import type { Transaction } from '../../store/transaction.ts';
import { unlessUnreadable } from '../../store/transaction.ts';
import type { PlainKey } from '../../text/say.ts';
import { type Named, nameOf } from '../../ui/names.ts';
import {
  alreadyCounted,
  followedBy,
  linkTo,
  notUnderstood,
  placeOf,
  post,
  privateBody,
  privately,
  type Reply,
} from '../../ui/reply.ts';
import { noteInvitation } from './invitation.ts';
import { openInvitedMarker, QUIET_MS } from './markers.ts';
import { boardIn } from './outcome.ts';
import {
  CHALLENGE,
  type Challenge,
  DUEL_MS,
  hostOf,
  isDuel,
  isGameOf,
  MOST_OPEN_CHALLENGES,
  openChallengesOf,
  readerOf,
  seatOf,
} from './record.ts';
import { challengeCard } from './results.ts';

/** A player's list ends with their invitations, so this limit can only leave some of those out. */
const MOST_LISTED = 100;

const NO_AUDIENCE = {
  'bot-dm': 'challenge.inDm',
  'no-external-apps': 'challenge.unseen',
} as const;

/** The player is read before the list. Joining writes the player, so an outdated count cannot commit. */
export const partsOf = (tx: Transaction, { id }: Player): Promise<Entry[]> =>
  tx.entries(openChallengesOf(id), MOST_LISTED);

export async function challengesAt(tx: Transaction, parts: readonly Entry[]): Promise<Challenge[]> {
  return (await tx.openEntries(CHALLENGE, parts)).flatMap(({ value }) => value ?? []);
}

/** The player's game in a challenge, which is begun if need be. */
export function gameIn(player: Player, challenge: Challenge): Play {
  const { id, seed, server } = challenge;
  const play =
    player.games.findWhere(isGameOf(challenge)) ??
    startPlay(gameOf(challenge), seed, { mode: CHALLENGE.name, occasion: id, server });
  player.games.put(play);
  return play;
}

export interface Terms {
  readonly game: Game;
  /** Empty if anyone may join. */
  readonly guests: readonly Named[];
  readonly lengthMs: number;
}

/** A pair has one duel of a game, and one unanswered invitation, at a time. */
function duplicates(open: Challenge, { game, guests }: Terms): boolean {
  const isPending = open.seats.some(({ status }) => status === 'invited');
  const isShared = guests.some(({ user }) => seatOf(open, user));
  return isDuel(open) && isShared && (isPending || open.game === game.id);
}

/** A private copy of an open challenge's card, with a link to the public one. */
export function pointTo({ say, user }: Context, challenge: Challenge, why: string): Reply {
  const place = placeOf(challenge);
  const note = place ? `${why} [${say('challenge.link')}](${linkTo(place)})` : why;
  return privately(challengeCard(say, challenge, { note, reader: user }));
}

/** A move typed under an invitation is probably meant for it. Each invitation is pointed to once. */
export async function remindOfInvitation(
  context: Context,
  tx: Transaction,
  player: Player,
  command: string,
): Promise<Reply | undefined> {
  const { user, channel, services, say } = context;
  const waiting = (await challengesAt(tx, await partsOf(tx, player))).find(
    (each) =>
      seatOf(each, user)?.status === 'invited' &&
      each.channel === channel &&
      each.deadline > services.calendar.now() &&
      gameOf(each).command === command,
  );
  return waiting && player.games.claim(`invited ${waiting.id}`)
    ? pointTo(context, waiting, say('solo.invited'))
    : undefined;
}

export function postInvitation(services: Services, challenge: Challenge, note?: PlainKey): Reply {
  const say = publicSay(services, readerOf(challenge));
  return {
    ...post(challengeCard(say, challenge, { note: note && say(note) })),
    afterwards: (messages) => noteInvitation(services, challenge, messages),
  };
}

const lastLocaleOf = async (tx: Transaction, { user }: Named): Promise<string | undefined> =>
  (await unlessUnreadable(OpenGames.open(tx, user)))?.record?.locale;

/** An invitation whose message is unknown may never have reached Discord, so it is posted again. */
function showAgain(context: Context, open: Challenge, asked: Game): Reply {
  const { say, services, channel } = context;
  if (open.game !== asked.id) {
    const games = { open: titleOf(say, gameOf(open)), asked: titleOf(say, asked) };
    return pointTo(context, open, say('challenge.answerFirst', games));
  }
  return open.message || open.channel !== channel
    ? pointTo(context, open, say('challenge.duplicate'))
    : postInvitation(services, open, 'challenge.duplicate');
}

/** The challenge takes its interaction's id, so a repeated delivery finds it already made. */
export async function issue(
  context: Context,
  tx: Transaction,
  player: Player,
  terms: Terms,
): Promise<Reply> {
  const { user, name, interactionId: id, server, channel, hidden, services, say, locale } = context;
  const { game, guests, lengthMs } = terms;
  if (hidden) return privately(say(NO_AUDIENCE[hidden]));
  const now = services.calendar.now();
  const parts = await partsOf(tx, player);
  const [handle, others, allowance, sent, received, locales] = await Promise.all([
    tx.open(CHALLENGE, id),
    challengesAt(tx, parts),
    openAllowance(tx, context, OPENINGS),
    Promise.all(guests.map((guest) => openInvitedMarker(tx, services, user, guest.user))),
    Promise.all(guests.map((guest) => openInvitedMarker(tx, services, guest.user, user))),
    Promise.all(guests.map((guest) => lastLocaleOf(tx, guest))),
  ]);
  const isOwn = (open: Challenge): boolean =>
    hostOf(open)?.user === user || seatOf(open, user)?.status === 'playing';
  const already =
    handle.value ?? others.find((open) => open.deadline > now && duplicates(open, terms));
  if (already) return showAgain(context, already, game);
  if (others.filter(isOwn).length >= MOST_OPEN_CHALLENGES) {
    return privately(say('challenge.limit', { most: MOST_OPEN_CHALLENGES }));
  }
  if (allowance.refusal) return allowance.refusal;
  if (!player.games.claim(id)) return alreadyCounted(context.say);
  allowance.spend();

  const challenge: Challenge = {
    id,
    game: game.id,
    seed: player.games.keptLuck(CHALLENGE.name, game) ?? services.newSeed(),
    server,
    channel,
    locale,
    mayPost: context.obstacleToPosting() === undefined,
    deadline: now + lengthMs,
    openForMs: guests.length === 0 ? lengthMs : undefined,
    seats: [
      { user, name, locale, status: 'playing' },
      ...guests.map((guest, at) => ({
        user: guest.user,
        name: guest.name,
        locale: locales[at],
        status: 'invited' as const,
        wasCalled: (sent[at]?.value ?? 0) <= now,
      })),
    ],
  };
  handle.set(challenge);
  for (const marker of sent) marker.set(challenge.deadline + QUIET_MS);
  // Two players who invite each other at once get one duel.
  for (const marker of received) marker.expectUnchanged();
  const called = challenge.seats.filter(({ wasCalled }) => wasCalled);
  const note = called.length < guests.length && say('challenge.muted');
  return followedBy(postInvitation(services, challenge), [
    ...noticesTo(services, challenge, called, (theirs) =>
      theirs('challenge.call', { host: nameOf(theirs, context), game: titleOf(theirs, game) }),
    ),
    privateBody(boardIn(context, challenge, gameIn(player, challenge), note)),
  ]);
}

export const challengeEveryone = (context: Context, game: Game, lengthMs: number): Promise<Reply> =>
  asPlayer(context, (player, tx) => issue(context, tx, player, { game, guests: [], lengthMs }));

export function challengePlayer(
  context: Context,
  command: string,
  variant: string | undefined,
  opponent: string,
): Promise<Reply> {
  return asPlayer(context, (player, tx) => {
    const game = player.choose(command, variant);
    const guest = context.mentioned(opponent);
    if (!game) return notUnderstood(context.say);
    if (!game.hasChoices) return privately(context.say('challenge.noChoices'));
    if (opponent === context.user) return privately(context.say('challenge.self'));
    if (guest.isTavern) return privately(context.say('challenge.onlyDice'));
    if (guest.isBot) return privately(context.say('challenge.bot'));
    return issue(context, tx, player, { game, guests: [guest], lengthMs: DUEL_MS });
  });
}
