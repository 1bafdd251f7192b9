// A table has one live message: the newest that shows it. Message ids rise with time, so a tap on
// any older one can be told, even if Tavern never learnt of the move or could not edit it.

import type { Context, Services } from '../../play/context.ts';
import { publicSay } from '../../play/shared-card.ts';
import type { MessageBody, MessagePlace, Messages, Reply } from '../../ui/reply.ts';
import { linkTo, messageBody, placeOf, post, privately, redraw } from '../../ui/reply.ts';
import { callLater } from './calls.ts';
import { movedCard, tableCard } from './cards.ts';
import type { Table } from './record.ts';
import { isForOnePerson, TABLE } from './record.ts';

const isBefore = (a: string, b: string): boolean => BigInt(a) < BigInt(b);

const isInItsChannel = ({ channel }: Context, table: Table): boolean =>
  channel === (table.channel ?? channel);

/** Whether the others would see a public reply. */
export const isSeen = ({ hidden }: Context): boolean => hidden !== 'no-external-apps';

/** Only a person who plays alone can use a private board. */
export function isLive(context: Context, table: Table): boolean {
  const { message } = context;
  if (!message || message.isPrivate) return isForOnePerson(table);
  return isInItsChannel(context, table) && !isBefore(message.id, table.message ?? '0');
}

/** Keeps a new message as the live one, and gives the table as it was. */
const adopt = ({ store }: Services, id: string, place: MessagePlace): Promise<Table | undefined> =>
  store.update(`table ${id}`, async (tx) => {
    const handle = await tx.open(TABLE, id);
    const { value: table } = handle;
    if (!table || !isBefore(table.message ?? '0', place.message)) return undefined;
    handle.set({ ...table, ...place });
    return table;
  });

/** A click's own token works where Tavern is not in the server. */
const editLive = (
  context: Context,
  messages: Messages,
  place: MessagePlace,
  body: MessageBody,
): Promise<unknown> =>
  place.message === context.message?.id ? messages.editResponse(body) : messages.edit(place, body);

/** Makes a message in the asker's channel the live one, and has the one before it link there. */
async function supersede(
  context: Context,
  table: Table,
  message: string,
  messages: Messages,
): Promise<void> {
  const { services, server, channel } = context;
  if (!channel) return;
  const place = { server, channel, message };
  const before = await adopt(services, table.id, place);
  const old = before && placeOf(before);
  if (old)
    await editLive(
      context,
      messages,
      old,
      messageBody(movedCard(publicSay(services, table), table, place)),
    );
}

const boardBody = ({ services }: Context, table: Table, note?: string): MessageBody =>
  messageBody(tableCard(publicSay(services, table), services, table, { note }));

/** Responds with the table as a new message. */
export const postTable = (context: Context, table: Table, note?: string): Reply => ({
  ...post(tableCard(publicSay(context.services, table), context.services, table, { note })),
  async afterwards(messages) {
    const message = await messages.responseId();
    if (message) await supersede(context, table, message, messages);
    else if (table.stage === 'lobby' && !table.message && !context.hidden)
      await messages.editResponse(boardBody(context, table, context.say('refusal.madePrivate')));
  },
});

/** Follows a response with the table as a new message. If that comes out private, the old one stays live. */
export const thenPostTable = (
  reply: Reply,
  context: Context,
  table: Table,
  note?: string,
): Reply => ({
  ...reply,
  async afterwards(messages) {
    const [body, old] = [boardBody(context, table, note), placeOf(table)];
    const message = await messages.send(body);
    if (message) await supersede(context, table, message, messages);
    else if (old) await editLive(context, messages, old, body);
  },
  ifUnseen: () =>
    context.services.store.update(`table ${table.id}`, (tx) =>
      callLater(tx, context.services, table),
    ),
});

/** For a click on the live board. Until the new one is there, the old can still bring it back. */
export const moveToFoot = (context: Context, table: Table, note?: string): Reply =>
  thenPostTable(
    redraw(movedCard(publicSay(context.services, table), table, undefined)),
    context,
    table,
    note,
  );

/** A table that others play at, or may yet join, stays in its channel and in their sight. */
export const canComeHere = (context: Context, table: Table): boolean =>
  isInItsChannel(context, table)
    ? isSeen(context) || isForOnePerson(table)
    : isForOnePerson(table) && table.stage !== 'lobby';

/** From `/games` or a command. */
export function bringHere(context: Context, table: Table, note?: string): Reply {
  if (canComeHere(context, table)) return postTable(context, table, note);
  const place = placeOf(table);
  return privately(
    place ? context.say('table.there', { link: linkTo(place) }) : context.say('table.elsewhere'),
  );
}
