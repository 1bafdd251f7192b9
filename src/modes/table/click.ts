// What every click on a table goes through.

import type { Action, Context } from '../../play/context.ts';
import { clickedSay } from '../../play/shared-card.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { MessageBody } from '../../ui/reply.ts';
import { placeOf, privately, type Reply, redraw } from '../../ui/reply.ts';
import { ended, isAway, started, yourTurn } from './calls.ts';
import type { Note } from './cards.ts';
import { movedCard, readerOf, tableCard } from './cards.ts';
import type { TableNews } from './live.ts';
import { bringHere, isLive, isSeen, moveToFoot, withNews } from './live.ts';
import { expiryOf, isPerson, othersAt, type Seat, seatOf, TABLE, type Table } from './record.ts';
import { expire, saveTable } from './saving.ts';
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
}

export type Act = (click: TableClick) => Promise<Reply> | Reply;

/** The click is noted on the table, and is saved if the table is. */
function clickOn(
  context: Context,
  tx: Transaction,
  stored: Table,
  revision: string | undefined,
  input: string,
  isOnBoard: boolean,
): TableClick {
  const { message, services, user, locale } = context;
  const pressed = services.calendar.now();
  const table = {
    ...stored,
    seats: stored.seats.map((seat) => (seat.user === user ? { ...seat, pressed, locale } : seat)),
    ...(isOnBoard &&
      message?.isPrivate === false &&
      isLive(context, stored) && {
        message: message.id,
        mayPost: context.obstacleToPosting() === undefined,
      }),
  };
  return {
    context,
    tx,
    table,
    seat: seatOf(table, user),
    isCurrent: `${table.revision}` === revision,
    input,
  };
}

/** For a button that is not on the table's own message. */
export const aboutTable =
  (act: Act, isOnBoard = false): Action =>
  (context, [id = '', revision, arg = ''], value) =>
    // Clicks on one table queue up, which spares them racing each other to the commit.
    context.services.store.update(`table ${id}`, async (tx) => {
      const handle = await tx.open(TABLE, id);
      const [{ value: stored }, { services }] = [handle, context];
      const hasExpired = stored && expiryOf(stored) <= services.calendar.settledNow();
      // An earlier release had the last one left play on, where now they have won.
      const isWon = stored?.stage === 'playing' && !seatUp(stored);
      const table = hasExpired || isWon ? await expire(tx, services, stored) : stored;
      if (!table) return privately(context.say('table.gone'));
      const click = clickOn(context, tx, table, revision, value ?? arg, isOnBoard);
      const { message } = click.table;
      if (message !== table.message) handle.set({ ...table, message });
      return act(click);
    });

/** A tap on any message but the live one retires that message. */
const ifLive =
  (act: Act): Act =>
  (click) => {
    const { context, table } = click;
    if (isLive(context, table)) return act(click);
    const place = placeOf(table);
    return place
      ? redraw(movedCard(clickedSay(context, readerOf(table)), table, place, false))
      : bringHere(context, table);
  };

export const onTable = (act: Act): Action => aboutTable(ifLive(act), true);

export function redrawTable({ context, table }: TableClick, note?: Note): Reply {
  const say = clickedSay(context, readerOf(table));
  return redraw(tableCard(say, context.services, table, { note: note?.(say) }));
}

export const outdated: Act = (click) => redrawTable(click, (say) => say('board.outdated'));

/** Saves a change, and says who must hear of it. A player who is away is called to their turn. */
export async function saveChange(
  { context, tx, table: before }: TableClick,
  changed: Table,
  isAwayAt = isAway,
): Promise<{ table: Table; news: TableNews }> {
  const { services, user } = context;
  const saved = await saveTable(tx, services, changed);
  const [up, others] = [seatUp(saved), othersAt(saved, user)];
  const isNewTurn = turnAt(saved) !== turnAt(before);
  const isAnswered = isNewTurn || up?.user === user;
  const isHeard = isNewTurn && isSeen(context);
  const isStart = before.stage === 'lobby';
  const isCalled =
    isHeard && up !== undefined && up.user !== user && isAwayAt(up, services.calendar.now());
  const table = {
    ...saved,
    calls: isAnswered ? undefined : saved.calls,
    wasCalled: saved.wasCalled || isCalled,
  };
  if (table.seats.some(isPerson)) (await tx.open(TABLE, table.id)).set(table);
  const notices = up
    ? started(services, table, up, isStart ? others : [])
    : ended(services, table, others);
  const news = {
    board: isCalled ? 'follow-up' : undefined,
    notices: isHeard ? notices : [],
    call: isCalled && !isStart ? yourTurn(services, table, up)[0] : undefined,
    answered: isAnswered ? saved.calls : [],
  } as const;
  return { table, news };
}

/** For a change made on the live message. `told` goes before any other notice. */
export async function saveAndShow(
  click: TableClick,
  changed: Table,
  note?: Note,
  told: readonly MessageBody[] = [],
): Promise<Reply> {
  const { table, news } = await saveChange(click, changed);
  const all = { ...news, note, notices: [...told, ...(news.notices ?? [])] };
  return news.board
    ? moveToFoot(click.context, table, all)
    : withNews(redrawTable({ ...click, table }, note), click.context, table, all);
}
