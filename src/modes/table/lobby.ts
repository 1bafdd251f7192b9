// The buttons of a table that has not started, or is over.

import { OPENINGS, openAllowance } from '../../play/allowances.ts';
import type { Context } from '../../play/context.ts';
import { Player } from '../../players/player.ts';
import { NOBODY } from '../../ui/names.ts';
import type { Reply } from '../../ui/reply.ts';
import {
  alreadyCounted,
  followedBy,
  notUnderstood,
  privateBody,
  privately,
} from '../../ui/reply.ts';
import { rematchOffered } from './calls.ts';
import { seatNames } from './cards.ts';
import type { TableClick } from './click.ts';
import { type Act, outdated, redrawTable, saveAndShow } from './click.ts';
import { COMPUTERS } from './computers.ts';
import { canComeHere, isInItsChannel, pointToTable, postTable } from './live.ts';
import { atTheLimit, createTable, seated, tablesOf } from './opening.ts';
import type { Table } from './record.ts';
import {
  hostOf,
  isForOnePerson,
  isPerson,
  MOST_OPEN_TABLES,
  MOST_SEATS,
  othersAt,
  seatOf,
  TABLE,
  without,
} from './record.ts';
import { saveTable } from './saving.ts';

const MOST_BARRED = 25;

const full = ({ say }: Context): Reply => privately(say('table.full'));

export const notSeated = ({ say }: Context): Reply => privately(say('table.notSeated'));

/** Undefined if the clicker may take a seat. */
async function whyNoSeat({ context, tx }: TableClick, table: Table): Promise<Reply | undefined> {
  if (table.barred?.includes(context.user)) return privately(context.say('table.barred'));
  if (table.seats.length >= MOST_SEATS) return full(context);
  const player = await Player.open(tx, context.user);
  if (
    (await tablesOf(tx, player, context.services.calendar.settledNow())).length >= MOST_OPEN_TABLES
  )
    return atTheLimit(context);
  if (!player.games.claim(context.interactionId)) return alreadyCounted(context.say);
  player.games.noteLocale(context.locale);
  return undefined;
}

/** Two people may join at once, so the lobby need not be the latest. */
export const join: Act = async (click) => {
  const { context, table, seat, isCurrent } = click;
  if (table.stage !== 'lobby') return outdated(click);
  if (seat) return isCurrent ? privately(context.say('table.seated')) : redrawTable(click);
  return (await whyNoSeat(click, table)) ?? saveAndShow(click, seated(context, table, context));
};

export const seatComputer: Act = (click) => {
  const { context, table, seat, isCurrent, input } = click;
  if (!isCurrent || table.stage !== 'lobby') return outdated(click);
  if (!seat) return privately(context.say('table.joinFirst'));
  const computer = COMPUTERS.find((each) => each === input);
  if (!computer) return notUnderstood(context.say);
  if (table.seats.length >= MOST_SEATS) return full(context);
  return saveAndShow(click, seated(context, table, { user: NOBODY, computer }));
};

/** Anyone seated can free a computer's seat. A menu is always redrawn, so that it can be used again. */
export const freeSeat: Act = (click) => {
  const { context, table, seat, input } = click;
  const unwanted = table.seats.find(({ session }) => session.id === input);
  if (table.stage !== 'lobby' || !unwanted) return outdated(click);
  if (!seat || unwanted === seat || (isPerson(unwanted) && seat !== hostOf(table)))
    return followedBy(redrawTable(click), [privateBody(context.say('table.notHost'))]);
  const barred = isPerson(unwanted)
    ? [...(table.barred ?? []), unwanted.user].slice(-MOST_BARRED)
    : table.barred;
  return saveAndShow(
    click,
    { ...without(table, unwanted), barred },
    isPerson(unwanted)
      ? (say) => say('table.freed', { name: seatNames(say, table)(unwanted) })
      : undefined,
  );
};

export const start: Act = (click) => {
  const { context, table, seat } = click;
  if (table.stage !== 'lobby') return redrawTable(click);
  if (!seat) return privately(context.say('table.joinFirst'));
  if (table.seats.length < 2) return redrawTable(click, (say) => say('table.tooFew'));
  return saveAndShow(click, { ...table, stage: 'playing' });
};

/** Somebody else has asked for the rematch first, so the clicker joins theirs. */
async function joinRematch(click: TableClick, next: Table): Promise<Reply> {
  const { context, tx } = click;
  if (next.stage !== 'lobby' || seatOf(next, context.user) || !canComeHere(context, next))
    return pointToTable(context, next);
  return (
    (await whyNoSeat(click, next)) ??
    postTable(context, await saveTable(tx, context.services, seated(context, next, context)))
  );
}

/**
 * The new table is a new message, so that the final scorecard stays. Computers sit down again at
 * once, and people are asked, as nobody is seated against their will.
 */
export const rematch: Act = async (click) => {
  const { context, tx, table, seat } = click;
  if (table.stage !== 'over') return outdated(click);
  if (!seat) return notSeated(context);
  // The others would not see it anywhere else.
  if (!isInItsChannel(context, table) && !isForOnePerson(table))
    return pointToTable(context, table);
  // Asked for now, these share one round trip.
  const [player, , { value: earlier }] = await Promise.all([
    Player.open(tx, context.user),
    tx.open(TABLE, context.interactionId),
    tx.open(TABLE, table.rematch ?? context.interactionId),
    openAllowance(tx, context, OPENINGS),
  ]);
  if (earlier && earlier.stage !== 'over') return joinRematch(click, earlier);

  const { rules, barred } = table;
  const computers = table.seats.flatMap(({ computer }) =>
    computer === 'naive' ? 'easy' : (computer ?? []),
  );
  const stage = computers.length === table.seats.length - 1 ? 'playing' : 'lobby';
  const made = await createTable(context, tx, player, { rules, barred, computers, stage });
  if ('response' in made) return made;
  (await tx.open(TABLE, table.id)).set({ ...table, rematch: made.id });
  // Only the first rematch notifies, however often one is opened and left.
  const others = table.rematch ? [] : othersAt(table, context.user);
  return postTable(context, made, {
    notices: rematchOffered(context.services, table, seat, others),
  });
};
