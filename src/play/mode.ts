import type { Reach } from '../players/results.ts';
import type { Play, Session } from '../players/session.ts';
import { UnreadableRecordError } from '../store/codec.ts';
import type { Transaction } from '../store/transaction.ts';
import type { PlainKey, Say } from '../text/say.ts';
import type { Block } from '../ui/components.ts';
import type { Reply, Show } from '../ui/reply.ts';
import type { Context, Services } from './context.ts';

/** The rules of one player's board. It gets nothing by default: no hints, no statistics and no ranking. */
export interface Mode {
  /** Stored in sessions, so it never changes. */
  readonly name: string;
  readonly allowsHints: boolean;
  /** Where its games count, as they end. */
  readonly countsIn?: Reach;
  /** Its boards are shown to their player alone. */
  readonly isPrivate?: boolean;
  /** Others may still be playing the same luck, so a board gives away nothing that was hidden. */
  readonly keepsSecrets?: boolean;
  /** For each reason that it stops games for, what their boards then say. */
  readonly stops?: Readonly<Record<string, PlainKey>>;
  /** What ending a game early would mean, in place of the game's own warning. */
  readonly quitWarning?: PlainKey;
  /** A small line under the board's title. */
  caption?(say: Say, session: Session): string;
  /** For an open game that can no longer be played: when its time ran out. */
  lapsedAt?(session: Session, services: Services): number | undefined;
  /** Runs before each move in an open game, and may add its `contest`. A reply stops the move. */
  beforeMove?(tx: Transaction, context: Context, play: Play, show: Show): Promise<Play | Reply>;
  /** For a game that its last move has just ended, in that move's commit. It replies with `show`. */
  finish?(
    tx: Transaction,
    context: Context,
    play: Play,
    show: (ended: Play) => Reply,
  ): Promise<Reply>;
  /** For a finished game whose board is tapped again: adds its `contest`. */
  withContest?(tx: Transaction, context: Context, play: Play): Promise<Play>;
  /** Goes under the top of a board's picture: in view on a phone, and above every control. */
  introduction?(context: Context, play: Play): Block[];
  /** What a finished board offers under its verdict. */
  afterwards?(context: Context, play: Play): Block[];
}

export function modeOf({ features }: Services, session: Pick<Session, 'mode'>): Mode {
  const mode = features.find((feature) => feature.mode?.name === session.mode)?.mode;
  if (!mode) throw new UnreadableRecordError('game', `this release has no ${session.mode} mode`);
  return mode;
}
