import { z } from 'zod';
import type { Day } from '../../base/calendar.ts';
import { hasDay, runsSchema, withDay } from '../../base/day-runs.ts';
import type { Kind } from '../../store/codec.ts';
import type { Handle, Transaction } from '../../store/transaction.ts';

export const DUE_RECAPS = 'due:recap';

const STOPS = ['gone', 'archived', 'locked', 'hidden', 'muted', 'unverified', 'refused'] as const;

const serverSchema = z.object({
  id: z.string(),
  /** The days on which anyone here began the daily or completed it, and those whose recap has gone out. */
  played: runsSchema,
  completed: runsSchema,
  recapped: runsSchema,
  recap: z.object({ channel: z.string(), due: z.int(), locale: z.string().optional() }).optional(),
  /** When the recap goes out, if a manager chose. They outlast a recap that is switched off. */
  hour: z.int().min(0).max(23).optional(),
  timeZone: z.string().optional(),
  /** Why Tavern switched the recap off by itself. */
  stoppedBecause: z.enum(STOPS).optional(),
  /** A manager has switched today's card off. */
  isCardOff: z.boolean().optional(),
});

export type Server = Readonly<z.infer<typeof serverSchema>>;

/** Version 1 stored the reason as an English sentence. Each of these words identifies one. */
const SERVER_1 = z.looseObject({ stoppedBecause: z.string().optional() }).transform((old) => {
  const at = ['gone', 'archived', 'locked', 'View', 'Send'].findIndex((word) =>
    old.stoppedBecause?.includes(word),
  );
  return { ...old, stoppedBecause: STOPS[at] };
});

/** Its streak went by the days that were begun, and is kept. */
const SERVER_2 = z
  .looseObject({ played: runsSchema })
  .transform((old) => ({ ...old, completed: old.played }));

export const SERVER: Kind<Server> = {
  name: 'server',
  version: 3,
  schema: serverSchema,
  upgrades: { 1: SERVER_1.transform((old) => SERVER_2.parse(old)), 2: SERVER_2 },
  listings: ({ recap }) => (recap ? [{ list: DUE_RECAPS, score: recap.due }] : []),
};

export async function openServer(
  tx: Transaction,
  id: string,
): Promise<{ handle: Handle<Server>; server: Server }> {
  const handle = await tx.open(SERVER, id);
  return { handle, server: handle.value ?? { id, played: [], completed: [], recapped: [] } };
}

/** Only a day's first player writes, so the others do not contend for the record. */
export async function noteServerDay(
  tx: Transaction,
  id: string,
  what: 'played' | 'completed',
  day: Day,
): Promise<void> {
  const { handle, server } = await openServer(tx, id);
  if (!hasDay(server[what], day)) handle.set({ ...server, [what]: withDay(server[what], day) });
}
