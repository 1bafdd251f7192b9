// A database may be shared with a bot that has a keyv table of its own, which Tavern must not touch.
import type { EntryPoint } from './entry-point.ts';

export type RecordsTable = 'keyv' | 'tavern_keyv';

/** Every release has made this table, so a database that has it is one that Tavern uses. */
export const MARKER_TABLE = 'tavern_counts';

/** The tables whose presence decides where the records are. */
export const DECIDING_TABLES: readonly string[] = ['tavern_keyv', MARKER_TABLE];

export interface Opening extends Pick<EntryPoint, 'needsOwnFile'> {
  /** Refuses a database that Tavern has never used. */
  readonly mustExist: boolean;
}

/** Earlier releases took the name `keyv` where it was free. */
export const recordsTable = (existing: readonly string[]): RecordsTable =>
  existing.includes(MARKER_TABLE) && !existing.includes('tavern_keyv') ? 'keyv' : 'tavern_keyv';

export function requireUsed(existing: readonly string[], { mustExist }: Opening): void {
  if (mustExist && !existing.includes(MARKER_TABLE))
    throw new Error('Tavern has never stored anything in it');
}
