// A challenge's record, and what can be read from it.
import { z } from 'zod';
import { DAY_MS, HOUR_MS } from '../../calendar.ts';
import type { Game } from '../../games/game.ts';
import { type Session, sessionSchema } from '../../play/session.ts';
import { about } from '../../players/about.ts';
import type { Kind } from '../../store/codec.ts';
import { CHALLENGE_2 } from '../../upgrades.ts';

export const MOST_PLAYERS = 8;
export const MOST_OPEN_CHALLENGES = 5;
export const CHALLENGE_MS = 48 * HOUR_MS;
const CHALLENGE_KEPT_MS = 90 * DAY_MS;

const seatSchema = z.object({
  user: z.string(),
  name: z.string().optional(),
  status: z.enum(['invited', 'declined', 'playing', 'finished', 'forfeited']),
  finish: z
    .object({
      session: sessionSchema,
      result: z.number().nullable(),
      quit: z.boolean(),
      cost: z.number(),
    })
    .optional(),
});

const challengeSchema = z.object({
  id: z.string(),
  game: z.string(),
  seed: z.string(),
  server: z.string().optional(),
  deadline: z.int(),
  closed: z.boolean(),
  /** The challenger's comes first. */
  seats: z.array(seatSchema),
  /** No more players may join, though the invited may accept. */
  locked: z.boolean().optional(),
  rematch: z.string().optional(),
});

export type Seat = Readonly<z.infer<typeof seatSchema>>;
export type Challenge = Readonly<z.infer<typeof challengeSchema>>;

/** Scored by when each challenge next needs attention: to be closed, and later to be deleted. */
export const DUE_CHALLENGES = 'due:challenge';

/** Scored 0 where the user has yet to finish, and 1 where they are only waiting for others. */
export const openChallengesOf = (user: string): string => `playing:${user}`;

export const hasJoined = ({ status }: Seat): boolean =>
  status !== 'invited' && status !== 'declined';

export const CHALLENGE: Kind<Challenge> = {
  name: 'challenge',
  version: 3,
  schema: challengeSchema,
  upgrades: { 2: CHALLENGE_2 },
  listings: ({ seats, closed, deadline }) => [
    { list: DUE_CHALLENGES, score: deadline + (closed ? CHALLENGE_KEPT_MS : 0) },
    ...seats.map(({ user }) => about('challenge', user)),
    ...(closed ? [] : seats.filter(hasJoined)).map(({ user, finish }) => ({
      list: openChallengesOf(user),
      score: finish ? 1 : 0,
    })),
  ],
};

export const seatOf = (challenge: Challenge, user: string): Seat | undefined =>
  challenge.seats.find((seat) => seat.user === user);

export const withSeat = (challenge: Challenge, seat: Seat): Challenge => ({
  ...challenge,
  seats: seatOf(challenge, seat.user)
    ? challenge.seats.map((each) => (each.user === seat.user ? seat : each))
    : [...challenge.seats, seat],
});

/** Nothing may remember who left, so nobody new may join: it could be them, knowing the dice. */
export const withoutUser = (challenge: Challenge, user: string): Challenge => ({
  ...challenge,
  seats: challenge.seats.filter((seat) => seat.user !== user),
  locked: challenge.locked || challenge.seats.some((seat) => seat.user === user && hasJoined(seat)),
});

export const isGameOf =
  ({ id }: Challenge) =>
  ({ mode, occasion }: Session): boolean =>
    mode === CHALLENGE.name && occasion === id;

/** An invitation holds its seat until it is declined. */
const seatsTaken = ({ seats }: Challenge): Seat[] =>
  seats.filter(({ status }) => status !== 'declined');

export const hasRoom = (challenge: Challenge): boolean =>
  !challenge.locked && seatsTaken(challenge).length < MOST_PLAYERS;

/** True once everyone has finished, or once nobody is left to play against. */
export function isDecided(challenge: Challenge): boolean {
  const taken = seatsTaken(challenge);
  return taken.length < 2 || taken.every(({ status }) => status === 'finished');
}

/** Negative if `a` did better. A whole game beats one ended early, which beats a forfeit. */
export function compareSeats({ rules }: Game, a: Seat, b: Seat): number {
  const tier = ({ finish }: Seat): number => (finish ? Number(finish.quit) : 2);
  const lead = (b.finish?.result ?? 0) - (a.finish?.result ?? 0);
  return tier(a) - tier(b) || (rules.lowerIsBetter ? -lead : lead);
}
