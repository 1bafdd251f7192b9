// A marker is a hashed fact with an expiry time. It names nobody, so it can outlast a deletion.
import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { DAY_MS, HOUR_MS } from '../base/calendar.ts';
import { bringBack, type Chore, deleteWhenDue } from '../store/chores.ts';
import type { Kind } from '../store/codec.ts';
import type { Handle, Transaction } from '../store/transaction.ts';

const DUE_MARKERS = 'due:marker';

/** Its value is the time at which it is deleted. */
const MARKER: Kind<number> = {
  name: 'marker',
  version: 1,
  schema: z.int(),
  listings: (until) => [{ list: DUE_MARKERS, score: until }],
};

export const openMarker = (
  tx: Transaction,
  secret: string,
  fact: string,
): Promise<Handle<number>> =>
  tx.open(MARKER, createHmac('sha256', secret).update(`marker ${fact}`).digest('base64url'));

/** A duel's two days, and a quiet day after them. A marker that is set for ever is never listed as due. */
const LONGEST_MS = 3 * DAY_MS;

export const MARKER_CHORES: readonly Chore[] = [
  deleteWhenDue(MARKER, DUE_MARKERS),
  bringBack(MARKER, DUE_MARKERS, LONGEST_MS + HOUR_MS, (_, now) => now + DAY_MS),
];
