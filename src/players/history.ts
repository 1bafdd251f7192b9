// Older games leave the player's record a page at a time, so that keeping many makes no game dearer.
import { z } from 'zod';
import type { Kind } from '../store/codec.ts';
import { type Handle, type Transaction, unlessUnreadable } from '../store/transaction.ts';
import { type Session, sessionSchema } from './session.ts';

export const FINISHED_GAMES_KEPT = 50;
export const GAMES_PER_PAGE = 5;
const PAGES = FINISHED_GAMES_KEPT / GAMES_PER_PAGE;

type Page = readonly Session[];

const HISTORY: Kind<Page> = { name: 'history', version: 1, schema: z.array(sessionSchema) };

/** Pages are numbered from 0, and each takes the place of the oldest. */
export const writePage = (tx: Transaction, user: string, number: number, page: Page): void =>
  tx.overwrite(HISTORY, page, user, `${number % PAGES}`);

/** The pages that are left of the `written` so far, oldest first. */
export async function openPages(
  tx: Transaction,
  user: string,
  written: number,
): Promise<Handle<Page>[]> {
  const kept = Math.min(written, PAGES);
  const handles = await Promise.all(
    Array.from({ length: kept }, (_, at) =>
      unlessUnreadable(tx.open(HISTORY, user, `${(written - kept + at) % PAGES}`)),
    ),
  );
  return handles.filter((handle) => handle !== undefined);
}

export const eraseHistory = (tx: Transaction, user: string): Promise<unknown> =>
  Promise.all(Array.from({ length: PAGES }, (_, page) => tx.erase(HISTORY, user, `${page}`)));
