// What every click on a table goes through.

import type { Action, Context } from '../../play/context.ts';
import { clickedSay, publicSay } from '../../play/shared-card.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Say } from '../../text/say.ts';
import { followedBy, placeOf, privately, type Reply, redraw } from '../../ui/reply.ts';
import { ended, isAway, started, yourTurn } from './calls.ts';
import { movedCard, seatNames, tableCard } from './cards.ts';
import { bringHere, isLive, isSeen, moveToFoot } from './live.ts';
import { expiryOf, othersAt, type Seat, seatOf, TABLE, type Table } from './record.ts';
import { saveTable } from './saving.ts';
import { seatUp, turnAt } from './turns.ts';

export interface TableClick {
  readonly context: Context;
  readonly tx: Transaction;
  readonly table: Table;
  /** The clicker's. */
  readonly seat: Seat | undefined;
  /** Whether the clicked board showed the table as it stands. */
  readonly isCurrent: boolean;
  readonly input: string;
  /** A seat's name, as the board shows it. */
  nameOf(seat: Seat): string;
  /** The language of the card that was clicked. */
  readonly say: Say;
}

export type Act = (click: TableClick) => Promise<Reply> | Reply;

/** The click is noted on the table, and is saved if the table is. */
export function clickOn(
  context: Context,
  tx: Transaction,
  stored: Table,
  revision: string | undefined,
  input: string,
): TableClick {
  const { message, services, user } = context;
  const pressed = services.calendar.now();
  const table = {
    ...stored,
    seats: stored.seats.map((seat) => (seat.user === user ? { ...seat, pressed } : seat)),
    ...(message?.isPrivate === false && isLive(context, stored) && { message: message.id }),
  };
  const say = clickedSay(context, table);
  return {
    context,
    tx,
    table,
    seat: seatOf(table, user),
    isCurrent: `${table.revision}` === revision,
    input,
    nameOf: (seat) => seatNames(say, table)(seat),
    say,
  };
}

/** For a button that is not on the table's own message. */
export const aboutTable =
  (act: Act): Action =>
  (context, [id = '', revision, arg = ''], value) =>
    // Clicks on one table queue up, which spares them racing each other to the commit.
    context.services.store.update(`table ${id}`, async (tx) => {
      const handle = await tx.open(TABLE, id);
      const { value: stored } = handle;
      if (!stored || expiryOf(stored) <= context.services.calendar.settledNow())
        return privately(context.say('table.gone'));
      // An earlier release had the last one left play on, where now they have won.
      const isWon = stored.stage === 'playing' && !seatUp(stored);
      const table = isWon ? await saveTable(tx, context.services, stored) : stored;
      const click = clickOn(context, tx, table, revision, value ?? arg);
      const { message } = click.table;
      if (message !== table.message) handle.set({ ...table, message });
      return act(click);
    });

/** A tap on any message but the live one retires that message. */
export const ifLive =
  (act: Act): Act =>
  (click) => {
    const { context, table, say } = click;
    if (isLive(context, table)) return act(click);
    const place = placeOf(table);
    return place ? redraw(movedCard(say, table, place)) : bringHere(context, table);
  };

export const onTable = (act: Act): Action => aboutTable(ifLive(act));

export const redrawTable = ({ context, table, say }: TableClick, note?: string): Reply =>
  redraw(tableCard(say, context.services, table, { note }));

export const outdated: Act = (click) => redrawTable(click, click.say('board.outdated'));

/** Saves a change made on the live message, shows it, and calls whoever needs to know. */
export async function saveAndShow(
  click: TableClick,
  changed: Table,
  note?: string,
): Promise<Reply> {
  const { context, tx, table: before } = click;
  const { services, user } = context;
  const table = await saveTable(tx, services, changed);
  const inPlace = (): Reply => redrawTable({ ...click, table }, note);
  if (turnAt(table) === turnAt(before) || !isSeen(context)) return inPlace();

  const [say, up, others] = [publicSay(services, table), seatUp(table), othersAt(table, user)];
  if (!up) return followedBy(inPlace(), ended(say, table, others));
  const isCalled = isAway(up, services.calendar.now());
  const calls =
    before.stage === 'lobby'
      ? started(say, table, others)
      : isCalled
        ? [yourTurn(say, table, up)]
        : [];
  return followedBy(isCalled ? moveToFoot(context, table, note) : inPlace(), calls);
}
