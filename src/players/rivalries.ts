import { z } from 'zod';
import type { Kind } from '../store/codec.ts';
import { type Transaction, unlessUnreadable } from '../store/transaction.ts';
import { about } from './about.ts';

const rivalrySchema = z.object({ wins: z.record(z.string(), z.int()), draws: z.int() });

/** How two players have done against each other, with `wins` by user. */
export const RIVALRY: Kind<z.infer<typeof rivalrySchema>> = {
  name: 'rivalry',
  version: 1,
  schema: rivalrySchema,
  listings: ({ wins }) => Object.keys(wins).map((user) => about('rivalry', user)),
};

export interface HeadToHead {
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
}

export async function headToHead(
  tx: Transaction,
  user: string,
  other: string,
): Promise<HeadToHead> {
  const { value } = await tx.open(RIVALRY, ...[user, other].sort());
  return { won: value?.wins[user] ?? 0, lost: value?.wins[other] ?? 0, drawn: value?.draws ?? 0 };
}

/** Negative if the first won, positive if the second did, 0 for a draw, undefined for no result. */
export type Compare<Seat> = (first: Seat, second: Seat) => number | undefined;

/** Records how each pair of players did, in one round trip. */
export const addMeetings = <Seat extends { readonly user: string }>(
  tx: Transaction,
  players: readonly Seat[],
  compare: Compare<Seat>,
): Promise<unknown> =>
  Promise.all(
    players.flatMap((first, at) =>
      players.slice(at + 1).map((second) => {
        const order = compare(first, second);
        return (
          order !== undefined && unlessUnreadable(addMeeting(tx, first.user, second.user, order))
        );
      }),
    ),
  );

async function addMeeting(
  tx: Transaction,
  first: string,
  second: string,
  order: number,
): Promise<void> {
  const handle = await tx.open(RIVALRY, ...[first, second].sort());
  const { wins = {}, draws = 0 } = handle.value ?? {};
  handle.set({
    wins: {
      [first]: (wins[first] ?? 0) + Number(order < 0),
      [second]: (wins[second] ?? 0) + Number(order > 0),
    },
    draws: draws + Number(order === 0),
  });
}
