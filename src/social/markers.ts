// All that outlasts a deletion: a hash that says "has played today", until the day ends.
import { createHmac } from 'node:crypto';
import { z } from 'zod';
import type { Day } from '../calendar.ts';
import type { Kind } from '../store/codec.ts';
import type { Slot, Transaction } from '../store/transaction.ts';

export const DUE_MARKERS = 'due:marker';

/** Its value is the time at which it is deleted. */
export const MARKER: Kind<number> = {
  name: 'marker',
  version: 1,
  schema: z.int(),
  listings: (until) => [{ list: DUE_MARKERS, score: until }],
};

export const openMarker = (
  tx: Transaction,
  secret: string,
  day: Day,
  user: string,
): Promise<Slot<number>> =>
  tx.open(MARKER, createHmac('sha256', secret).update(`marker ${day} ${user}`).digest('base64url'));
