// A challenge's record, and what can be read from it.

import QuickLRU from 'quick-lru';
import { z } from 'zod';
import { DAY_MS } from '../../base/calendar.ts';
import { roundedCost } from '../../games/coach.ts';
import type { Game } from '../../games/game.ts';
import { findGame } from '../../games/index.ts';
import { about } from '../../players/about.ts';
import { gameOf, type Session, sessionSchema } from '../../players/session.ts';
import { SESSION_1 } from '../../players/upgrades.ts';
import type { Kind } from '../../store/codec.ts';
import type { Listing } from '../../store/lists.ts';
import { NOBODY } from '../../ui/names.ts';

export const MOST_PLAYERS = 25;
export const MOST_OPEN_CHALLENGES = 5;
export const DUEL_MS = 2 * DAY_MS;
export const CHALLENGE_KEPT_MS = 90 * DAY_MS;
const UNTOLD_KEPT_MS = 7 * DAY_MS;
const BUSY_CHALLENGES = 50;

const seatSchema = z.object({
  user: z.string(),
  name: z.string().optional(),
  /** As last seen. */
  locale: z.string().optional(),
  status: z.enum(['invited', 'declined', 'playing', 'finished', 'forfeited', 'left']),
  /** Whether their invitation notified them. */
  wasCalled: z.boolean().optional(),
  finish: z
    .object({
      /** Gone if the player deleted their data. */
      session: sessionSchema.optional(),
      /** Set for a game that an earlier release left to be counted at the close, on `day`. */
      isUncounted: z.boolean().optional(),
      day: z.string().optional(),
      result: z.number().nullable(),
      quit: z.boolean(),
      cost: z.number(),
    })
    .optional(),
});

const closingSchema = z.enum([
  'finished',
  'deadline',
  'early',
  'declined',
  'cancelled',
  'deserted',
  'unanswered',
]);

const challengeSchema = z.object({
  id: z.string(),
  game: z.string().refine(findGame),
  seed: z.string(),
  server: z.string().optional(),
  channel: z.string().optional(),
  /** The id of its invitation in that channel, once Discord has given it. */
  message: z.string().optional(),
  /** Of the challenger. */
  locale: z.string().optional(),
  /** Whether Tavern could post in that channel when the challenge was made. */
  mayPost: z.boolean().optional(),
  deadline: z.int(),
  /** Set if anyone may join, to how long it lasts. A duel has only its invited seats. */
  openForMs: z.int().optional(),
  /** Why it closed. */
  closed: closingSchema.optional(),
  /** The challenger's comes first. */
  seats: z.array(seatSchema),
  /** Its maker has been told that everyone has finished. */
  wasHostTold: z.boolean().optional(),
  rematch: z.string().optional(),
});

export type Seat = Readonly<z.infer<typeof seatSchema>>;
export type Closing = z.infer<typeof closingSchema>;
export type Challenge = Readonly<z.infer<typeof challengeSchema>>;

/** Scored by when each challenge next needs attention: to be closed, and later to be deleted. */
export const DUE_CHALLENGES = 'due:challenge';

/** The open ones alone, by deadline. */
export const DEADLINES = 'deadline:challenge';
/** Scored by `PART`. */
export const openChallengesOf = (user: string): string => `playing:${user}`;
export const PART = { waiting: 1, playing: 0, invited: -1 } as const;

export const hasJoined = ({ status }: Seat): boolean =>
  status === 'playing' || status === 'finished' || status === 'forfeited';

export const isNamed = ({ user }: Seat): boolean => user !== NOBODY;

function partListing({ user, status }: Seat): Listing[] {
  const part = status === 'playing' || status === 'invited' ? status : 'waiting';
  return status === 'declined' || status === 'left'
    ? []
    : [{ list: openChallengesOf(user), score: PART[part] }];
}

const CHALLENGE_2 = z
  .looseObject({
    closed: z.boolean(),
    seats: z.array(z.looseObject({ finish: z.looseObject({ session: SESSION_1 }).optional() })),
  })
  .transform(({ closed, ...rest }) => ({ ...rest, closed: closed ? 'finished' : undefined }));

/** Its games counted only when it closed. */
const CHALLENGE_4 = z.looseObject({
  seats: z.array(
    z.looseObject({
      finish: z
        .looseObject({})
        .transform((finish) => ({ ...finish, isUncounted: true }))
        .optional(),
    }),
  ),
});

export const CHALLENGE: Kind<Challenge> = {
  name: 'challenge',
  version: 5,
  schema: challengeSchema,
  upgrades: {
    2: CHALLENGE_2.transform((old) => CHALLENGE_4.parse(old)),
    3: CHALLENGE_4,
    4: CHALLENGE_4,
  },
  isCrowded: true,
  parsed: new QuickLRU({ maxSize: BUSY_CHALLENGES }),
  listings(challenge) {
    const { seats, closed, deadline } = challenge;
    const keptMs = isOff(challenge) ? UNTOLD_KEPT_MS : CHALLENGE_KEPT_MS;
    return [
      { list: DUE_CHALLENGES, score: deadline + (closed ? keptMs : 0) },
      ...(closed ? [] : [{ list: DEADLINES, score: deadline }]),
      ...seats
        .filter(isNamed)
        .flatMap((seat) => [about('challenge', seat.user), ...(closed ? [] : partListing(seat))]),
    ];
  },
};

export const isDuel = ({ openForMs }: Challenge): boolean => openForMs === undefined;

/** A duel's invitation is in its guest's language, and every other card in the challenger's. */
export const readerOf = (challenge: Challenge): Pick<Challenge, 'locale'> => ({
  locale:
    (isDuel(challenge) && !challenge.closed && challenge.seats[1]?.locale) || challenge.locale,
});

export const playersOf = ({ seats }: Challenge): Seat[] => seats.filter(hasJoined);

/** Closed with nobody to play against. It is kept only until its one player has been told. */
export const isOff = (challenge: Challenge): boolean =>
  challenge.closed !== undefined && playersOf(challenge).length < 2;

/** The challenger, or the next player if they have gone. */
export const hostOf = (challenge: Challenge): Seat | undefined =>
  playersOf(challenge).find(isNamed);

export const seatOf = (challenge: Challenge, user: string): Seat | undefined =>
  challenge.seats.find((seat) => seat.user === user);

export const withSeat = (challenge: Challenge, seat: Seat, inPlaceOf = seat.user): Challenge => ({
  ...challenge,
  seats: seatOf(challenge, inPlaceOf)
    ? challenge.seats.map((each) => (each.user === inPlaceOf ? seat : each))
    : [...challenge.seats, seat],
});

/** Of those who left an open challenge, only the challenger stays on its record. */
export const withoutLeavers = (challenge: Challenge): Challenge => ({
  ...challenge,
  seats: challenge.seats.filter(
    ({ status }, at) => status !== 'left' || at === 0 || isDuel(challenge),
  ),
});

/** A result stands without its player's name and moves. Any other seat is given up. */
export function withoutUser(challenge: Challenge, { user, status, finish }: Seat): Challenge {
  const nameless: Seat = {
    user: NOBODY,
    status: finish || challenge.closed ? status : 'left',
    finish: finish && { ...finish, session: undefined },
  };
  return withoutLeavers(withSeat(challenge, nameless, user));
}

export const isGameOf =
  ({ id }: Challenge) =>
  ({ mode, occasion }: Session): boolean =>
    mode === CHALLENGE.name && occasion === id;

/** Why a challenge must close now, if it must. */
export function dueToClose(challenge: Challenge, now: number): Closing | undefined {
  const { seats, deadline } = challenge;
  if (now >= deadline) return playersOf(challenge).length > 1 ? 'deadline' : 'unanswered';
  if (!isDuel(challenge)) return undefined;
  const taken = seats.filter((seat) => hasJoined(seat) || seat.status === 'invited');
  if (taken.length < 2)
    return seats.some(({ status }) => status === 'declined') ? 'declined' : 'deserted';
  return taken.every(({ finish }) => finish) ? 'finished' : undefined;
}

/**
 * Negative if `a` did better. A whole game beats one ended early, which beats a forfeit, and two
 * that are not whole have no result between them. Equal results go to the lower cost.
 */
export function compareSeats({ rules, coach }: Game, a: Seat, b: Seat): number | undefined {
  const tier = ({ finish }: Seat): number => (finish ? Number(finish.quit) : 2);
  if (tier(a) !== tier(b)) return tier(a) - tier(b);
  if (!a.finish || !b.finish || a.finish.quit) return undefined;
  const lead = (b.finish.result ?? 0) - (a.finish.result ?? 0);
  const dearer = roundedCost(coach, a.finish.cost) - roundedCost(coach, b.finish.cost);
  return (rules.lowerIsBetter ? -lead : lead) || dearer;
}

/** The seats that have a result, best first. A game that was cut short has none. */
export const rankedSeats = (game: Game, { seats }: Challenge): Seat[] =>
  seats
    .filter(({ status }) => status === 'finished' || status === 'forfeited')
    .sort((a, b) => compareSeats(game, a, b) ?? 0);

/** The best of those who played to the end. */
export function winnersOf(game: Game, challenge: Challenge): Seat[] {
  const whole = rankedSeats(game, challenge).filter(({ finish }) => finish && !finish.quit);
  const [first] = whole;
  return first ? whole.filter((seat) => compareSeats(game, first, seat) === 0) : [];
}

/** It is closed, and two or more have a result. */
export const hasResults = (challenge: Challenge): boolean =>
  challenge.closed !== undefined && rankedSeats(gameOf(challenge), challenge).length > 1;
