import { DAY_MS } from '../../base/calendar.ts';
import { DICE_GAMES } from '../../games/yahtzee/index.ts';
import type { Action, Context } from '../../play/context.ts';
import type { Feature, OpenItem, SharedEnding } from '../../play/feature.ts';
import type { Mode } from '../../play/mode.ts';
import { review } from '../../play/review.ts';
import { notBefore } from '../../play/timing.ts';
import { eraseAbout } from '../../players/about.ts';
import type { Session } from '../../players/session.ts';
import { hasMoved, isOver, WALKOVER, WITHDRAWN } from '../../players/session.ts';
import { bringBack, whenDue } from '../../store/chores.ts';
import type { Transaction } from '../../store/transaction.ts';
import { text } from '../../ui/components.ts';
import { NOBODY } from '../../ui/names.ts';
import { privately } from '../../ui/reply.ts';
import { CALL_LATE_PLAYERS, callLater, TABLE_CALLS } from './calls.ts';
import { emptyWinNote, seatNames, tableCard, tableId, winnersLine } from './cards.ts';
import type { Act } from './click.ts';
import { aboutTable, onTable, redrawTable } from './click.ts';
import { bringHere } from './live.ts';
import { freeSeat, join, rematch, seatComputer, start } from './lobby.ts';
import { leave, move, nudge, playForThem, stay, walkOut } from './moves.ts';
import { openLobby, tablesOf } from './opening.ts';
import type { Seat } from './record.ts';
import {
  DUE_TABLES,
  expiryOf,
  hasLeft,
  isPresent,
  seatOf,
  TABLE,
  TABLE_KEPT_MS,
  type Table,
  without,
} from './record.ts';
import { expire, ownGame, saveTable } from './saving.ts';
import { diceAt, seatUp, turnAt, winnersOf } from './turns.ts';
import { WINS_LEADERBOARD, winsPage } from './wins.ts';

function openItem({ user, say }: Context, table: Table): OpenItem {
  const up = seatUp(table);
  return {
    game: DICE_GAMES[table.rules],
    caption: say('table.ofSeats', { seats: table.seats.length }),
    status: up
      ? up.user === user
        ? say('games.yourMove')
        : say('table.theirMove', { name: seatNames(say, table)(up) })
      : say(table.stage === 'lobby' ? 'table.notStarted' : 'games.yourMove'),
    openId: tableId(table, 'open'),
  };
}

async function recall(tx: Transaction, user: string, id: string): Promise<Session | undefined> {
  const { value } = await tx.open(TABLE, id);
  const seat = value && seatOf(value, user);
  if (!seat?.isSettled || !hasMoved(seat.session)) return undefined;
  const play = ownGame(seat);
  return isOver(play)
    ? play.session
    : { ...play.session, stopped: hasLeft(seat) ? WITHDRAWN : WALKOVER };
}

const showResults: Act = ({ context, table }) =>
  privately(tableCard(context.say, context.services, table));

async function sharedEnding(
  tx: Transaction,
  { say, user }: Context,
  { occasion = '' }: Session,
): Promise<SharedEnding | undefined> {
  const { value } = await tx.open(TABLE, occasion);
  if (value?.stage !== 'over') return undefined;
  const [nameOf, winners] = [seatNames(say, value), winnersOf(value)];
  const resultOf = (seat: Seat): string =>
    hasLeft(seat) ? say('result.endedEarly') : say('dice.result', { points: diceAt(seat).total });
  return {
    opponents: value.seats
      .filter((seat) => seat.user !== user)
      .map((seat) => say('games.opponent', { name: nameOf(seat), result: resultOf(seat) })),
    outcome: winners.some((seat) => seat.user === user)
      ? text(say(winners.length > 1 ? 'games.youTied' : 'games.youWon'), emptyWinNote(say, value))
          .content
      : winnersLine(say, value),
    resultsId: tableId(value, 'results'),
  };
}

const reviewOwnSeat: Action = async (context, [id = '']) => {
  const session = await context.services.store.update(context.user, (tx) =>
    recall(tx, context.user, id),
  );
  if (session) return review(context, [session.id, id], undefined);
  return privately(context.say('table.noGame'));
};

const mode: Mode = {
  name: TABLE.name,
  allowsHints: false,
  // It is not graded, as the best move for winning is not always the best for points.
  countsIn: 'statistics',
  caption: (say) => say('table.caption'),
};

/** People and computers take turns at dice. The table holds every seat's session until it ends. */
export const table: Feature = {
  mode,
  actions: {
    'table-new': (context) => openLobby(context, undefined),
    'table-join': onTable(join),
    'table-computer': onTable(seatComputer),
    'table-free': onTable(freeSeat),
    'table-start': onTable(start),
    'table-move': onTable(move),
    'table-nudge': onTable(nudge),
    'table-play-for-them': onTable(playForThem),
    'table-leave': onTable(leave),
    'table-stay': aboutTable(stay),
    'table-walk-out': aboutTable(walkOut),
    'table-show': onTable((click) => redrawTable(click)),
    'table-open': aboutTable((click) =>
      click.table.stage === 'over' ? showResults(click) : bringHere(click.context, click.table),
    ),
    'table-results': aboutTable(showResults),
    'table-review': reviewOwnSeat,
    'table-rematch': aboutTable(rematch),
  },
  recall,
  sharedEnding,
  leaderboards: [WINS_LEADERBOARD],
  statsPage: winsPage,

  listOpen: async (tx, player, context) =>
    (await tablesOf(tx, player, context.services.calendar.settledNow())).map((each) =>
      openItem(context, each),
    ),

  chores: [
    CALL_LATE_PLAYERS,
    whenDue(TABLE, DUE_TABLES, ({ tx, services, value }) =>
      expire(tx, services, value).then(() => false),
    ),
    bringBack(TABLE, DUE_TABLES, TABLE_KEPT_MS + 2 * DAY_MS, (each, now) => ({
      ...each,
      changed: notBefore(each.message ?? each.id, now),
      turnBegan: undefined,
      nudged: undefined,
    })),
  ],
  postKinds: [TABLE_CALLS],

  exportData: async (_tx, user, recordsOf) => ({
    tables: (await recordsOf(TABLE)).map((each) => ({
      ...each,
      seats: each.seats.filter((seat) => seat.user === user),
      barred: each.barred?.filter((barred) => barred === user),
    })),
  }),

  eraseSome: (tx, services, user) =>
    eraseAbout(tx, TABLE, user, async (handle, value) => {
      if (expiryOf(value) <= services.calendar.settledNow()) return expire(tx, services, value);
      const seat = seatOf(value, user);
      if (!seat)
        return handle.set({ ...value, barred: value.barred?.filter((each) => each !== user) });
      const rest = value.stage === 'over' ? value : without(value, seat);
      const seats = rest.seats.map((each) =>
        each.user === user ? { ...each, user: NOBODY, name: undefined, locale: undefined } : each,
      );
      const saved = await saveTable(tx, services, { ...rest, seats });
      if (turnAt(saved) !== turnAt(value) && saved.seats.some(isPresent))
        await callLater(tx, services, saved);
    }),
};
