// How the tournament talks with a file's process: by lines, on pipes that printing cannot reach.
import { writeSync } from 'node:fs';
import type { GameRecord } from '../play.ts';
import type { Entrant } from '../standings.ts';

export const DEALS_FD = 3;
export const REPORTS_FD = 4;
export const MEMORY_MB = 512;
export const OUT_OF_MEMORY = `it used more than ${MEMORY_MB} MB of memory`;

export interface Watch {
  readonly tournamentPid: number;
  readonly timeLimit: number;
  /** Shared memory that holds the number of the game in play, or 0 while loading. */
  readonly playing: Int32Array;
}

export const when = (game: number): string => (game > 0 ? `in game ${game}` : 'while loading');

type Report = Entrant | GameRecord[] | { failure: string };

// Taken before the file can replace it.
const { stringify } = JSON;

export function report(message: Report): void {
  writeSync(REPORTS_FD, `${stringify(message)}\n`);
}
