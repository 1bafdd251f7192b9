// What a table tells people who may not be looking.

import { titleOf } from '../../games/game.ts';
import { DICE_GAMES } from '../../games/yahtzee/index.ts';
import type { Services } from '../../play/context.ts';
import { MOST_NOTICES, noticesTo } from '../../play/notices.ts';
import type { PostKind } from '../../play/posts.ts';
import { postSoon } from '../../play/posts.ts';
import { publicSay } from '../../play/shared-card.ts';
import type { Chore } from '../../store/chores.ts';
import { whenDue } from '../../store/chores.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Say } from '../../text/say.ts';
import { BRAND_COLOUR, button, card, row, text } from '../../ui/components.ts';
import { NOBODY } from '../../ui/names.ts';
import type { MessageBody } from '../../ui/reply.ts';
import { messageBody, placeOf } from '../../ui/reply.ts';
import {
  emptyWinNote,
  movedCard,
  readerOf,
  seatNames,
  tableCard,
  tableId,
  winnersLine,
} from './cards.ts';
import type { Seat, Table } from './record.ts';
import { AWAY_AFTER_MS, DUE_CALLS, hasLeft, othersAt, TABLE } from './record.ts';
import { compareSeats, diceAt, seatUp } from './turns.ts';

const titleIn = (say: Say, { rules }: Table): string => titleOf(say, DICE_GAMES[rules]);

export const yourTurn = (services: Services, table: Table, up: Seat): MessageBody[] =>
  noticesTo(services, table, [up], (say) => say('table.call.turn', { game: titleIn(say, table) }));

export const started = (
  services: Services,
  table: Table,
  up: Seat,
  called: readonly Seat[],
): MessageBody[] =>
  noticesTo(services, table, called, (say) =>
    say('table.call.started', { game: titleIn(say, table), name: seatNames(say, table)(up) }),
  );

function endingOf(say: Say, table: Table): string {
  const nameOf = seatNames(say, table);
  const scores = table.seats
    .filter((seat) => !hasLeft(seat))
    .sort((a, b) => compareSeats(a, b) ?? 0)
    .map((seat) => `${nameOf(seat)} ${diceAt(seat).total}`);
  const slots = { game: titleIn(say, table), winners: winnersLine(say, table) };
  return scores.length > 1
    ? say('table.call.ended', { ...slots, scores: scores.join(' · ') })
    : text(say('table.call.lastLeft', slots), emptyWinNote(say, table)).content;
}

export const ended = (services: Services, table: Table, called: readonly Seat[]): MessageBody[] =>
  noticesTo(services, table, called, (say) => endingOf(say, table));

export const rematchOffered = (
  services: Services,
  table: Table,
  host: Seat,
  called: readonly Seat[],
): MessageBody[] =>
  noticesTo(services, table, called, (say) =>
    say('table.call.rematch', { name: seatNames(say, table)(host) }),
  );

export const isAway = ({ pressed = 0 }: Seat, now: number): boolean =>
  now - pressed >= AWAY_AFTER_MS;

/** For a call that no click can make, or a change that the board does not show yet. */
export const TABLE_CALLS: PostKind = {
  name: 'table',
  requests: 1 + MOST_NOTICES,

  async redraw(tx, services, { subject, locale, message }) {
    const { value: table } = await tx.open(TABLE, subject);
    const say = publicSay(services, table ? readerOf(table) : { locale });
    if (!table) return messageBody(card(BRAND_COLOUR, text(say('table.gone'))));
    return messageBody(
      table.message === message
        ? tableCard(say, services, table)
        : movedCard(say, table, placeOf(table), false),
    );
  },

  async compose(tx, services, { subject }) {
    const { value: table } = await tx.open(TABLE, subject);
    if (!table) return [];
    const [say, up] = [publicSay(services, readerOf(table)), seatUp(table)];
    const calls = up
      ? yourTurn(services, table, up)
      : ended(services, table, othersAt(table, NOBODY));
    const components = [row(button(say('tableButton.open'), tableId(table, 'open')))];
    return calls.map((call) => ({ ...call, components }));
  },
  async sent(tx, { subject }, messageIds) {
    const handle = await tx.open(TABLE, subject);
    const { value: table } = handle;
    if (table?.stage === 'playing')
      handle.set({ ...table, wasCalled: true, calls: [...(table.calls ?? []), ...messageIds] });
  },
};

/** With `message`, that board is redrawn too. */
export async function callLater(
  tx: Transaction,
  services: Services,
  { id, channel, message, locale }: Table,
): Promise<void> {
  if (channel)
    await postSoon(tx, services, {
      topic: TABLE_CALLS.name,
      subject: id,
      message,
      locale,
      channel,
    });
}

export const CALL_LATE_PLAYERS: Chore<Services> = whenDue(
  TABLE,
  DUE_CALLS,
  async ({ tx, services, handle, value }) => {
    handle.set({ ...value, wasCalled: true });
    await callLater(tx, services, { ...value, message: undefined });
    return false;
  },
);
