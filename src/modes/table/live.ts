// A table has one live message: the newest that shows it. Message ids rise with time, so a tap on
// any older one can be told, even if Tavern never learnt of the move or could not edit it.

import type { Context } from '../../play/context.ts';
import { publicSay } from '../../play/shared-card.ts';
import type { Say } from '../../text/say.ts';
import type { Card } from '../../ui/components.ts';
import type { MessageBody, MessagePlace, Messages, Reply } from '../../ui/reply.ts';
import { linkTo, messageBody, placeOf, post, privately, redraw } from '../../ui/reply.ts';
import { callLater } from './calls.ts';
import type { Note } from './cards.ts';
import { movedCard, readerOf, tableCard } from './cards.ts';
import type { Table } from './record.ts';
import { isForOnePerson, TABLE } from './record.ts';

const isBefore = (a: string, b: string): boolean => BigInt(a) < BigInt(b);

export const isInItsChannel = ({ channel }: Context, table: Table): boolean =>
  channel === (table.channel ?? channel);

/** Whether the others would see a public reply. */
export const isSeen = ({ hidden }: Context): boolean => hidden !== 'no-external-apps';

/** Only a person who plays alone can use a private board. */
export function isLive(context: Context, table: Table): boolean {
  const { message } = context;
  if (!message || message.isPrivate) return isForOnePerson(table);
  return isInItsChannel(context, table) && !isBefore(message.id, table.message ?? '0');
}

const boardSay = ({ services }: Context, table: Table): Say => publicSay(services, readerOf(table));

function boardOf(context: Context, table: Table, note?: Note): Card {
  const say = boardSay(context, table);
  return tableCard(say, context.services, table, { note: note?.(say) });
}

/** What follows the response to a click or a command. */
export interface TableNews {
  /** The board in a new message, which is the response itself or follows it. */
  readonly board?: 'response' | 'follow-up';
  readonly note?: Note;
  readonly notices?: readonly MessageBody[];
  /** To the player who is up. It is removed once they have answered it. */
  readonly call?: MessageBody;
  /** The ids of calls that have been answered. */
  readonly answered?: readonly string[];
}

/** Notes the new messages' ids, and gives the table as it was. */
const noteSent = (
  { services, server, channel }: Context,
  table: Table,
  sent: { message?: string; call?: string; isUnseen: boolean },
): Promise<Table | undefined> =>
  services.store.update(`table ${table.id}`, async (tx) => {
    const handle = await tx.open(TABLE, table.id);
    const [{ value: old }, { message, call }] = [handle, sent];
    if (!old) return undefined;
    const hasMoved = message !== undefined && isBefore(old.message ?? '0', message);
    handle.set({
      ...old,
      ...(hasMoved && {
        server,
        channel,
        message,
        stub: old.channel === channel ? old.message : undefined,
      }),
      ...(call && { calls: [...(old.calls ?? []), call] }),
    });
    if (sent.isUnseen && old.stage !== 'lobby')
      await callLater(tx, services, { ...old, message: undefined });
    return old;
  });

async function tell(
  context: Context,
  table: Table,
  news: TableNews,
  messages: Messages,
): Promise<void> {
  const { server, channel, hidden } = context;
  const { board, note, notices = [], answered = [] } = news;
  // A click's own token works where Tavern is not in the server.
  const edit = (place: MessagePlace | undefined, shown: Card): Promise<unknown> | undefined =>
    place &&
    (place.message === context.message?.id && board !== 'response'
      ? messages.editResponse(messageBody(shown))
      : messages.edit(place, messageBody(shown)));

  const message =
    board &&
    (await (board === 'response'
      ? messages.responseId()
      : messages.send(messageBody(boardOf(context, table, note)))));
  // A board that came out private never becomes the live one.
  if (board === 'follow-up' && !message) await edit(placeOf(table), boardOf(context, table, note));
  if (board === 'response' && !message && table.stage === 'lobby' && !table.message && !hidden)
    await messages.editResponse(
      messageBody(boardOf(context, table, (say) => say('refusal.madePrivate'))),
    );

  const ids = [];
  for (const body of [...notices, ...(news.call ? [news.call] : [])])
    ids.push(await messages.send(body));
  const sent = { message, call: news.call && ids.at(-1), isUnseen: ids.includes(undefined) };
  const old = Object.values(sent).some(Boolean) ? await noteSent(context, table, sent) : undefined;
  // Of two boards that were posted at the same moment, the older gives way, whichever is noted first.
  const [stub, live] = [old && placeOf(old), placeOf({ server, channel, message })]
    .filter((place) => place !== undefined)
    .sort((a, b) => (isBefore(a.message, b.message) ? -1 : 1));
  const hasMoved = live && stub?.message !== live.message;
  if (hasMoved)
    await edit(stub, movedCard(boardSay(context, table), table, live, table.mayPost === true));
  // The stub before that one would now lead to a stub.
  for (const id of [...answered, ...(hasMoved && old?.stub ? [old.stub] : [])])
    if (table.channel && table.mayPost) await messages.remove(table.channel, id);
}

/** A plain move has no news, and stays one request. */
export function withNews(reply: Reply, context: Context, table: Table, news: TableNews): Reply {
  const isEmpty = !news.board && !news.call && !news.notices?.length && !news.answered?.length;
  return isEmpty
    ? reply
    : { ...reply, afterwards: (messages) => tell(context, table, news, messages) };
}

/** Responds with the table as a new message. */
export const postTable = (context: Context, table: Table, news: TableNews = {}): Reply =>
  withNews(post(boardOf(context, table, news.note)), context, table, {
    ...news,
    board: 'response',
  });

/** For a click on the live board. Until the new one is there, the old can still bring it back. */
export const moveToFoot = (context: Context, table: Table, news: TableNews): Reply =>
  withNews(redraw(movedCard(boardSay(context, table), table, undefined, false)), context, table, {
    ...news,
    board: 'follow-up',
  });

/** A table that others play at, or may yet join, stays in its channel and in their sight. */
export const canComeHere = (context: Context, table: Table): boolean =>
  isInItsChannel(context, table)
    ? isSeen(context) || isForOnePerson(table)
    : isForOnePerson(table) && table.stage !== 'lobby';

export function pointToTable({ say }: Context, table: Table): Reply {
  const place = placeOf(table);
  return privately(place ? say('table.there', { link: linkTo(place) }) : say('table.elsewhere'));
}

/** From `/games` or a command. */
export const bringHere = (context: Context, table: Table, note?: Note): Reply =>
  canComeHere(context, table) ? postTable(context, table, { note }) : pointToTable(context, table);
