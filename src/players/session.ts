import { z } from 'zod';
import { randomId } from '../base/random.ts';
import { chanceFrom } from '../games/chance.ts';
import { type Analysis, analyse, grade } from '../games/coach.ts';
import type { Game } from '../games/game.ts';
import { findGame } from '../games/index.ts';
import { QUIT, replay, UnplayableGameError } from '../games/rules.ts';
import { UnreadableRecordError } from '../store/codec.ts';
import { unlessUnreadable } from '../store/transaction.ts';

export const sessionSchema = z.object({
  id: z.string(),
  game: z.string(),
  mode: z.string(),
  /** Which of its mode's days or contests it belongs to: up to 24 letters, digits, `-` or `_`. */
  occasion: z.string().default(''),
  seed: z.string(),
  moves: z.array(z.string()),
  /** Rises with each move, so that a click names the position it was made in. */
  revision: z.int(),
  number: z.int(),
  assisted: z.boolean(),
  /** Where it was begun, which is where it counts. */
  server: z.string().optional(),
  /** A finished game that is being shown move by move, until its board is clicked. */
  animated: z.boolean().optional(),
  /** The places in `moves` of those that a computer made for the player. */
  notOwn: z.array(z.int()).optional(),
  /** The personal best that it set, if it bettered an earlier one. */
  best: z.number().optional(),
  /** Its mode's name for the reason why it was stopped before its end. */
  stopped: z.string().optional(),
  /** When it ended or was stopped. */
  ended: z.int().optional(),
});

/** A game as it is stored. Its position follows from the seed and the moves. */
export type Session = Readonly<z.infer<typeof sessionSchema>>;

/** The reasons for stopping a game that make it count as ended early. */
export const [FORFEITED, WITHDRAWN] = ['deadline', 'withdrawn'] as const;

/** Everyone else left. It is a win, but the unfinished game counts for nothing. */
export const WALKOVER = 'walkover';

/** Whether a game that is no longer open counts. */
export const counts = ({ stopped }: Session): boolean =>
  stopped === undefined || stopped === FORFEITED || stopped === WITHDRAWN;

/** Whether it belongs in `/games`. */
export const isListed = (session: Session): boolean =>
  counts(session) || session.stopped === WALKOVER;

export const hasMoved = ({ moves, notOwn = [] }: Session): boolean => moves.length > notOwn.length;

/** A session with its rules and its position. */
export interface Play {
  readonly session: Session;
  readonly game: Game;
  readonly state: unknown;
  /** What its board says of the contest that it is part of. It is not stored. */
  readonly contest?: { readonly caption?: string; readonly outcome?: string; readonly next?: Game };
}

/** A stored game that these rules cannot replay. */
export class UnplayableSessionError extends Error {
  readonly sessionId: string;

  constructor({ id }: Session, reason: string) {
    super(`A saved game cannot be played: ${reason}`);
    this.sessionId = id;
  }
}

/** The game that a stored record names. */
export function gameOf(record: { readonly game: string }): Game {
  const game = findGame(record.game);
  if (!game) throw new UnreadableRecordError('game', `this release has no ${record.game}`);
  return game;
}

type Setting = Pick<Session, 'mode'> & Partial<Pick<Session, 'occasion' | 'number' | 'server'>>;

export function startPlay(game: Game, seed: string, setting: Setting): Play {
  const state = game.rules.start(chanceFrom(seed));
  const fresh = { occasion: '', moves: [], revision: 0, number: 1, assisted: false };
  return { session: { id: randomId(), game: game.id, seed, ...fresh, ...setting }, game, state };
}

const positions = new WeakMap<Session, unknown>();

/** Spares the next click a replay, for as long as this very session object is around. */
export function remember(play: Play): Play {
  positions.set(play.session, play.state);
  return play;
}

export function resume(session: Session): Play {
  const game = gameOf(session);
  try {
    const state =
      positions.get(session) ?? replay(game.rules, session.moves, chanceFrom(session.seed)).state;
    return { session, game, state };
  } catch (error) {
    if (error instanceof UnplayableGameError)
      throw new UnplayableSessionError(session, error.message);
    throw error;
  }
}

/** The game after a move, or the reason why the rules refused it. */
export type Moved =
  | { readonly play: Play; readonly reason?: undefined }
  | { readonly play?: undefined; readonly reason: string };

export function makeMove({ session, game, state, contest }: Play, move: string): Moved {
  const chance = chanceFrom(session.seed);
  const step = game.rules.apply(state, move, chance);
  if (!step.ok) return { reason: step.reason };
  const moves = [...session.moves, move];
  const next = {
    ...session,
    moves: [...(game.rules.condense?.(moves, chance) ?? moves)],
    revision: session.revision + 1,
  };
  return { play: { game, state: step.state, session: next, contest } };
}

export const isOver = ({ game, state }: Play): boolean => game.rules.outcome(state) !== undefined;

/** A game that was stopped and counts is one that was ended early at that point. */
export const asCounted = (play: Play): Play =>
  (play.session.stopped && counts(play.session) && makeMove(play, QUIT).play) || play;

const analyses = new WeakMap<Session, Analysis>();

/** Of a finished game. Its statistics and its board both ask, so it is worked out once. */
export function analysisOf({ session, game }: Play): Analysis {
  const analysis =
    analyses.get(session) ??
    analyse(game.rules, game.coach, session.moves, chanceFrom(session.seed), session.notOwn);
  analyses.set(session, analysis);
  return analysis;
}

export const gradeOf = (play: Play): number => grade(play.game.coach, analysisOf(play));

/** One player's damaged record or game must not keep the others from their results. */
export const unlessDamaged = <Result>(work: Promise<Result>): Promise<Result | undefined> =>
  unlessUnreadable(work).catch((error) => {
    if (error instanceof UnplayableSessionError) return undefined;
    throw error;
  });
