import { z } from 'zod';
import type { Day } from '../../calendar.ts';
import type { Kind } from '../../store/codec.ts';
import type { Slot, Transaction } from '../../store/transaction.ts';
import { hasDay, runsSchema, withDay } from './runs.ts';

export const DUE_RECAPS = 'due:recap';

const serverSchema = z.object({
  id: z.string(),
  /** The days on which anyone here began the daily, and those whose recap has gone out. */
  played: runsSchema,
  recapped: runsSchema,
  recap: z.object({ channel: z.string(), due: z.int() }).optional(),
  /** Why Tavern switched the recap off by itself. */
  stoppedBecause: z.string().optional(),
});

export type Server = Readonly<z.infer<typeof serverSchema>>;

export const SERVER: Kind<Server> = {
  name: 'server',
  version: 1,
  schema: serverSchema,
  listings: ({ recap }) => (recap ? [{ list: DUE_RECAPS, score: recap.due }] : []),
};

export async function openServer(
  tx: Transaction,
  id: string,
): Promise<{ slot: Slot<Server>; server: Server }> {
  const slot = await tx.open(SERVER, id);
  return { slot, server: slot.value ?? { id, played: [], recapped: [] } };
}

/** Only a day's first player writes, so the others do not contend for the record. */
export async function noteServerDay(tx: Transaction, id: string, day: Day): Promise<void> {
  const { slot, server } = await openServer(tx, id);
  if (!hasDay(server.played, day)) slot.set({ ...server, played: withDay(server.played, day) });
}
