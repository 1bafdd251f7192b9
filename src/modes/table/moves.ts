// The buttons of a table in play.

import { QUIT } from '../../games/rules.ts';
import { DICE_GAMES } from '../../games/yahtzee/index.ts';
import { heldBy } from '../../games/yahtzee/rules.ts';
import type { Context } from '../../play/context.ts';
import { tryMove } from '../../play/moves.ts';
import { noticesTo } from '../../play/notices.ts';
import { hasMoved, remember, resume } from '../../players/session.ts';
import type { Say } from '../../text/say.ts';
import { button, card, fromNow, text } from '../../ui/components.ts';
import { toldApart } from '../../ui/names.ts';
import { questionCard } from '../../ui/questions.ts';
import { notUnderstood, privately, type Reply, redraw } from '../../ui/reply.ts';
import { callLater } from './calls.ts';
import type { Note } from './cards.ts';
import { seatNames, tableId } from './cards.ts';
import {
  type Act,
  outdated,
  redrawTable,
  saveAndShow,
  saveChange,
  type TableClick,
} from './click.ts';
import { canComeHere, isSeen, moveToFoot, withNews } from './live.ts';
import { notSeated } from './lobby.ts';
import { isPresent, type Seat, TABLE, type Table, without, withSeat } from './record.ts';
import { saveTable } from './saving.ts';
import { seatUp, takeTurn } from './turns.ts';

export const NUDGE_AFTER_MS = 60_000;
export const PLAY_FOR_THEM_AFTER_MS = 300_000;
/** Someone whose turn is played this often running has left. */
const MOST_MISSED = 2;

/** For a player's click on the latest board. */
const inPlay =
  (act: (click: TableClick, up: Seat) => Promise<Reply> | Reply): Act =>
  (click) => {
    const { table, seat, isCurrent } = click;
    const up = seatUp(table);
    if (!isCurrent || !up) return outdated(click);
    return seat && isPresent(seat) ? act(click, up) : notSeated(click.context);
  };

export const move = inPlay((click, up) => {
  const { context, table, seat, input } = click;
  if (seat && seat !== up) {
    const nameOf = seatNames(context.say, table);
    const turn = context.say('table.notYourTurn', { name: nameOf(up) });
    const hasNamesake = toldApart(context.say, table.seats)(seat) !== seat;
    return privately(
      hasNamesake ? `${turn} ${context.say('table.youAre', { name: nameOf(seat) })}` : turn,
    );
  }
  const { next, move, refusal } = tryMove(context.say, resume(up.session), input);
  if (refusal) return refusal;
  if (move === QUIT) return notUnderstood(context.say);
  // Only a turn that they end themselves shows that a player is back.
  const back = heldBy(move) === undefined && { missed: undefined, kept: undefined };
  const moved = { ...up, ...back, name: context.name, session: remember(next).session };
  return saveAndShow(click, withSeat(table, up, moved));
});

const ownTurn = ({ say }: Context): Reply => privately(say('table.ownTurn'));

export const nudge = inPlay(async (click, up) => {
  const { context, tx, table, seat } = click;
  const { services } = context;
  const [now, allowed] = [
    services.calendar.now(),
    (table.turnBegan ?? table.changed) + NUDGE_AFTER_MS,
  ];
  if (!seat || seat === up) return ownTurn(context);
  if (table.nudged !== undefined) return redrawTable(click);
  if (now < allowed)
    return privately(
      context.say('table.tooSoon', {
        name: seatNames(context.say, table)(up),
        when: fromNow(allowed),
      }),
    );
  if (!isSeen(context)) return privately(context.say('table.nudgeUnseen'));
  const nudged = { ...table, nudged: now, wasCalled: true };
  (await tx.open(TABLE, table.id)).set(nudged);
  const [call] = noticesTo(services, table, [up], (say) =>
    say('table.call.nudge', {
      name: seatNames(say, table)(seat),
      when: fromNow(now + PLAY_FOR_THEM_AFTER_MS),
    }),
  );
  return moveToFoot(context, nudged, { call });
});

export const playForThem = inPlay(async (click, up) => {
  const { context, table, seat } = click;
  if (seat === up) return ownTurn(context);
  if (table.nudged === undefined) return outdated(click);
  const nameIn = (say: Say): string => seatNames(say, table)(up);
  // Someone who has come back is not interrupted in the middle of their turn.
  const allowed = Math.max(
    table.nudged + PLAY_FOR_THEM_AFTER_MS,
    (up.pressed ?? 0) + NUDGE_AFTER_MS,
  );
  if (context.services.calendar.now() < allowed)
    return privately(
      context.say('table.nudged', { name: nameIn(context.say), when: fromNow(allowed) }),
    );
  const missed = (up.missed ?? 0) + 1;
  const hasLost = missed >= MOST_MISSED;
  return saveAndShow(
    click,
    hasLost ? without(table, up) : withSeat(table, up, { ...takeTurn(table, up), missed }),
    (say) => say(hasLost ? 'table.missedTwice' : 'table.tookTurn', { name: nameIn(say) }),
    noticesTo(context.services, table, [up], (say) =>
      say(hasLost ? 'table.call.lost' : 'table.call.missed'),
    ),
  );
});

/** The question is private, so that the others can play on meanwhile. */
export const leave: Act = (click) => {
  const {
    table,
    seat,
    context: { say },
  } = click;
  if (table.stage === 'over') return outdated(click);
  if (!seat || !isPresent(seat))
    return click.isCurrent ? notSeated(click.context) : redrawTable(click);
  if (table.stage === 'lobby') return saveAndShow(click, without(table, seat));
  return privately(
    questionCard(say, {
      colour: DICE_GAMES[table.rules].colour,
      ask: say('table.leave.ask'),
      consequence: say(hasMoved(seat.session) ? 'table.leave.consequence' : 'table.leave.unmoved'),
      confirm: {
        label: say(hasMoved(seat.session) ? 'table.leave.confirm' : 'tableButton.leave'),
        id: tableId(table, 'walk-out'),
      },
      cancel: button(say('board.keepPlaying'), tableId(table, 'stay'), { style: 'primary' }),
    }),
  );
};

const answer = ({ rules }: Table, said: string): Reply =>
  redraw(card(DICE_GAMES[rules].colour, text(said)));

export const stay: Act = ({ context, table, seat }) =>
  answer(
    table,
    seat && isPresent(seat) ? context.say('table.stayed') : context.say('table.alreadyLeft'),
  );

export const walkOut: Act = async (click) => {
  const { context, tx, table, seat } = click;
  if (!seat || !isPresent(seat)) return stay(click);
  if (table.stage !== 'playing') return answer(table, context.say('table.overAlready'));
  const reply = answer(table, context.say('table.youLeft'));
  if (!canComeHere(context, table)) {
    await callLater(
      tx,
      context.services,
      await saveTable(tx, context.services, without(table, seat)),
    );
    return reply;
  }
  // The board moves, as this click was not on it. So whoever is up next is called, away or not.
  const { table: rest, news } = await saveChange(click, without(table, seat), () => true);
  const note: Note = (say) => say('table.left', { name: seatNames(say, table)(seat) });
  return withNews(reply, context, rest, { ...news, note, board: 'follow-up' });
};
