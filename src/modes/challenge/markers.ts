// What must be remembered about challenges whatever anyone deletes.
import { DAY_MS } from '../../base/calendar.ts';
import type { Services } from '../../play/context.ts';
import { openMarker } from '../../players/markers.ts';
import type { Handle, Transaction } from '../../store/transaction.ts';

/** How long after an unwanted invitation the next one between the same two notifies nobody. */
export const QUIET_MS = DAY_MS;

/** Set while an invitation is unanswered, and for a while after it came to nothing. */
export const openInvitedMarker = (
  tx: Transaction,
  { secret }: Services,
  sender: string,
  guest: string,
): Promise<Handle<number>> => openMarker(tx, secret, `${sender} invited ${guest}`);

/** Set for a player who saw an open challenge's luck and then deleted their data. */
export const openPlayedMarker = (
  tx: Transaction,
  { secret }: Services,
  challengeId: string,
  user: string,
): Promise<Handle<number>> => openMarker(tx, secret, `${user} played ${challengeId}`);
