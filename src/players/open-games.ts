// A move rewrites only this small record, and not the player's history.

import QuickLRU from 'quick-lru';
import { z } from 'zod';
import { randomId } from '../base/random.ts';
import type { Game } from '../games/game.ts';
import { findGame } from '../games/index.ts';
import type { Kind } from '../store/codec.ts';
import type { Handle, Transaction } from '../store/transaction.ts';
import { type Play, remember, resume, type Session, sessionSchema } from './session.ts';
import { GAMES_1 } from './upgrades.ts';

const DELIVERIES_KEPT = 20;
/** More than a solo game, five tables and five challenges of every game. */
const LUCK_KEPT = 100;
const BUSY_PLAYERS = 500;

const cardSchema = z.object({ mode: z.string(), game: z.string() });

/** A card that invites a move, but has no open game: a menu, or a position to practise. */
export type CardInView = Readonly<z.infer<typeof cardSchema>>;

const openGamesSchema = z.object({
  /** Random. It tells a record from the one that the same player had before a deletion. */
  recordId: z.string(),
  open: z.array(sessionSchema),
  /** Recent interactions, taps and switches that name no revision, by which a repeat is recognised. */
  delivered: z.array(z.string()),
  /** Set if the player last looked at such a card. A typed move then goes to it. */
  inView: cardSchema.optional(),
  /** As last seen, for whoever invites the player to a duel. */
  locale: z.string().optional(),
  /** Seeds of games that were seen and given up without a move, oldest first. */
  keptLuck: z.array(cardSchema.extend({ seed: z.string() })).optional(),
});

type OpenGamesRecord = Readonly<z.infer<typeof openGamesSchema>>;

export const OPEN_GAMES: Kind<OpenGamesRecord> = {
  name: 'games',
  version: 2,
  schema: openGamesSchema,
  upgrades: { 1: GAMES_1 },
  parsed: new QuickLRU({ maxSize: BUSY_PLAYERS }),
};

/** A player's games in progress. Each change is saved with its transaction. */
export class OpenGames {
  readonly #handle: Handle<OpenGamesRecord>;

  static async open(tx: Transaction, user: string): Promise<OpenGames> {
    return new OpenGames(await tx.open(OPEN_GAMES, user));
  }

  private constructor(handle: Handle<OpenGamesRecord>) {
    this.#handle = handle;
  }

  /** Undefined until the player has played. */
  get record(): OpenGamesRecord | undefined {
    return this.#handle.value;
  }

  get sessions(): readonly Session[] {
    return this.record?.open ?? [];
  }

  findWhere(wanted: (session: Session) => boolean): Play | undefined {
    const session = this.sessions.find(wanted);
    return session && resume(session);
  }

  put(play: Play): void {
    const { session } = remember(play);
    const others = this.sessions.filter(({ id }) => id !== session.id);
    this.useLuck(session);
    this.#change({ open: [...others, session], inView: this.#inViewBeside(play.game) });
  }

  /** Makes a game the one last played, if it is open. */
  touch(play: Play): void {
    if (this.sessions.slice(0, -1).includes(play.session)) this.put(play);
    else if (this.sessions.includes(play.session)) this.lookAway(play.game);
  }

  /** Another command's games leave the card in view, as no move can be typed for them. */
  #inViewBeside({ command }: Game): CardInView | undefined {
    const card = this.record?.inView;
    return card && findGame(card.game)?.command !== command ? card : undefined;
  }

  lookAt(mode: string, game: Game): void {
    if (game.view.prompt) this.#setInView({ mode, game: game.id });
    // The player has moved on from that mode's HiLo card to one that takes no typed move.
    else if (this.record?.inView?.mode === mode) this.#setInView(undefined);
  }

  lookAway(game: Game): void {
    this.#setInView(this.#inViewBeside(game));
  }

  #setInView(card: CardInView | undefined): void {
    const before = this.record?.inView;
    if (before?.mode !== card?.mode || before?.game !== card?.game) this.#change({ inView: card });
  }

  drop({ id }: Session): void {
    const open = this.sessions.filter((each) => each.id !== id);
    if (open.length < this.sessions.length) this.#change({ open });
  }

  /** Drops a game that has no moves. For a while, its other boards can still say what happened. */
  giveUp(session: Session): void {
    this.drop(session);
    this.keepLuck(session);
    this.claim(`given up ${session.id}`);
  }

  keepLuck({ mode, game, seed }: Session): void {
    this.#change({
      keptLuck: [...(this.record?.keptLuck ?? []), { mode, game, seed }].slice(-LUCK_KEPT),
    });
  }

  /** The seed that the player's next game of this kind must have, until `useLuck` is told of it. */
  keptLuck(mode: string, { id }: Game): string | undefined {
    return this.record?.keptLuck?.find((each) => each.mode === mode && each.game === id)?.seed;
  }

  useLuck({ seed }: Session): void {
    const kept = this.record?.keptLuck;
    if (kept?.some((each) => each.seed === seed))
      this.#change({ keptLuck: kept.filter((each) => each.seed !== seed) });
  }

  wasGivenUp(sessionId: string): boolean {
    return this.record?.delivered.includes(`given up ${sessionId}`) ?? false;
  }

  /** True the first time an interaction arrives, false when Discord delivers it again. */
  claim(interactionId: string): boolean {
    const delivered = this.record?.delivered ?? [];
    if (delivered.includes(interactionId)) return false;
    this.#change({ delivered: [...delivered, interactionId].slice(-DELIVERIES_KEPT) });
    return true;
  }

  /** True the first time that a button is tapped on this message. `button` tells it from others. */
  claimTap({ message }: { readonly message?: { readonly id: string } }, button: string): boolean {
    return this.claim(`${message?.id} ${button}`);
  }

  /** Nothing is stored about someone who has not played. */
  noteLocale(locale: string | undefined): void {
    if (this.record && this.record.locale !== locale) this.#change({ locale });
  }

  expectUnchanged(): void {
    this.#handle.expectUnchanged();
  }

  #change(fields: Partial<OpenGamesRecord>): void {
    this.#handle.set({
      ...(this.record ?? { recordId: randomId(), open: [], delivered: [] }),
      ...fields,
    });
  }
}
