import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { chanceFrom } from '../games/chance.ts';
import { type Analysis, analyse, grade } from '../games/coach.ts';
import type { Game } from '../games/game.ts';
import { findGame } from '../games/index.ts';
import { replay } from '../games/rules.ts';

export const sessionSchema = z.object({
  id: z.string(),
  game: z.string(),
  seed: z.string(),
  moves: z.array(z.string()),
  /** Rises with each move, so that a click names the position it was made in. */
  revision: z.int(),
  marks: z.int(),
  /** The message on which the marks were last changed. */
  markedOn: z.string().optional(),
  number: z.int(),
  assisted: z.boolean().default(false),
  /** Where it was begun, which is where it counts. */
  server: z.string().optional(),
  /** The day of a daily event, or the id of a challenge. A solo game has neither. */
  day: z.string().optional(),
  challenge: z.string().optional(),
});

/** A game as it is stored. Its position follows from the seed and the moves. */
export type Session = Readonly<z.infer<typeof sessionSchema>>;

/** A session with its rules and its position. */
export interface Play {
  readonly session: Session;
  readonly game: Game;
  readonly state: unknown;
}

export const randomId = (): string => randomBytes(6).toString('base64url');

export const isSolo = ({ day, challenge }: Session): boolean => !day && !challenge;

/** The game that a stored record names. */
export function gameOf(record: { readonly game: string }): Game {
  const game = findGame(record.game);
  if (!game) throw new Error(`A saved record names an unknown game, ${record.game}`);
  return game;
}

type Setting = Partial<Pick<Session, 'number' | 'server' | 'day' | 'challenge'>>;

export function startPlay(game: Game, seed: string, setting: Setting = {}): Play {
  const state = game.rules.start(chanceFrom(seed));
  const marks = game.view.marks?.(state).on ?? 0;
  const fresh = { moves: [], revision: 0, marks, number: 1, assisted: false };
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
  const state =
    positions.get(session) ?? replay(game.rules, session.moves, chanceFrom(session.seed)).state;
  return { session, game, state };
}

/** Undefined for an illegal move. */
export function makeMove({ session, game, state }: Play, move: string): Play | undefined {
  const chance = chanceFrom(session.seed);
  const step = game.rules.apply(state, move, chance);
  if (!step.ok) return undefined;
  const next = step.state;
  const moves = [...session.moves, move];
  return {
    game,
    state: next,
    session: {
      ...session,
      moves: [...(game.rules.condense?.(moves, chance) ?? moves)],
      revision: session.revision + 1,
      marks: game.view.marks?.(next).on ?? 0,
    },
  };
}

/** Leaves the revision alone, so that quick toggles and the move after them all count. */
export function setMark(
  play: Play,
  index: number,
  on: boolean,
  markedOn: string | undefined,
): Play | undefined {
  if (index >= (play.game.view.marks?.(play.state).count ?? 0)) return undefined;
  const { marks } = play.session;
  const bit = 1 << index;
  return {
    ...play,
    session: { ...play.session, markedOn, marks: on ? marks | bit : marks & ~bit },
  };
}

export const isOver = ({ game, state }: Play): boolean => game.rules.outcome(state) !== undefined;

const analyses = new WeakMap<Session, Analysis>();

/** Of a finished game. Its statistics and its board both ask, so it is worked out once. */
export function analysisOf({ session, game }: Play): Analysis {
  const analysis =
    analyses.get(session) ??
    analyse(game.rules, game.coach, session.moves, chanceFrom(session.seed));
  analyses.set(session, analysis);
  return analysis;
}

export const gradeOf = (play: Play): number => grade(play.game.coach, analysisOf(play));
