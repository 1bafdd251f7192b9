// How records that earlier releases wrote become current ones. Each result is then checked as usual.
import { z } from 'zod';

const stored = z.looseObject;

const session = stored({ day: z.string().optional(), challenge: z.string().optional() }).transform(
  ({ day, challenge, ...rest }) => ({
    ...rest,
    mode: (day && 'daily') || (challenge && 'challenge') || 'solo',
    occasion: day ?? challenge,
  }),
);

const effort = z
  .tuple([z.int(), z.int(), z.int(), z.number()])
  .transform(([games, decisions, perfect, cost]) => ({ games, decisions, perfect, cost }));

const tally = stored({ assisted: z.int(), best: z.number().nullable() }).transform((old) => ({
  ...old,
  bestOfAll: old.assisted === 0 ? old.best : undefined,
}));

export const GAMES_1 = stored({ life: z.string(), open: z.array(session) }).transform(
  ({ life, ...rest }) => ({ ...rest, recordId: life }),
);

export const PLAYER_5 = stored({
  finished: z.array(session),
  tallies: z.record(z.string(), tally),
  skills: z.record(z.string(), z.object({ overall: effort, recent: z.array(effort) })),
  daily: z.unknown(),
}).transform(({ daily, ...rest }) => ({ ...rest, notes: { daily } }));

export const STANDING_2 = stored({
  averages: z.array(
    stored({ board: z.string(), held: z.int().optional() }).transform(
      ({ board, held, ...rest }) => ({ ...rest, ranking: board, pendingAssisted: held }),
    ),
  ),
});

export const CHALLENGE_2 = stored({
  closed: z.boolean(),
  seats: z.array(stored({ finish: stored({ session }).optional() })),
}).transform(({ closed, ...rest }) => ({ ...rest, closed: closed ? 'finished' : undefined }));
