import type { Slot, Transaction } from '../store/transaction.ts';
import { OPEN_GAMES, type OpenGamesRecord, PLAYER } from './records.ts';
import { type Play, randomId, remember, resume, type Session } from './session.ts';

const DELIVERIES_KEPT = 20;

/** Moves the open games out of a player record of version 4 or earlier. */
async function migrate(
  tx: Transaction,
  user: string,
  slot: Slot<OpenGamesRecord>,
): Promise<OpenGamesRecord | undefined> {
  const player = await tx.open(PLAYER, user);
  if (!player.value) return undefined;
  const { life = '', open, delivered = [], ...rest } = player.value;
  if (!open) return undefined;
  slot.set({ life, open, delivered });
  player.set(rest);
  return { life, open, delivered };
}

/** A player's games in progress. Each change is saved with its transaction. */
export class OpenGames {
  readonly #slot: Slot<OpenGamesRecord>;
  #record: OpenGamesRecord | undefined;

  static async open(tx: Transaction, user: string): Promise<OpenGames> {
    const slot = await tx.open(OPEN_GAMES, user);
    return new OpenGames(slot, slot.value ?? (await migrate(tx, user, slot)));
  }

  private constructor(slot: Slot<OpenGamesRecord>, record: OpenGamesRecord | undefined) {
    this.#slot = slot;
    this.#record = record;
  }

  /** Undefined until the player has played. */
  get record(): OpenGamesRecord | undefined {
    return this.#record;
  }

  get sessions(): readonly Session[] {
    return this.#record?.open ?? [];
  }

  findWhere(wanted: (session: Session) => boolean): Play | undefined {
    const session = this.sessions.find(wanted);
    return session && resume(session);
  }

  put(play: Play): void {
    const { session } = remember(play);
    this.#change({ open: [...this.sessions.filter(({ id }) => id !== session.id), session] });
  }

  keepOnly(wanted: (session: Session) => boolean): void {
    this.#change({ open: this.sessions.filter(wanted) });
  }

  /** True the first time an interaction arrives, false when Discord delivers it again. */
  claim(interactionId: string): boolean {
    const delivered = this.#record?.delivered ?? [];
    if (delivered.includes(interactionId)) return false;
    this.#change({ delivered: [...delivered, interactionId].slice(-DELIVERIES_KEPT) });
    return true;
  }

  #change(fields: Partial<OpenGamesRecord>): void {
    this.#record = {
      ...(this.#record ?? { life: randomId(), open: [], delivered: [] }),
      ...fields,
    };
    this.#slot.set(this.#record);
  }
}
