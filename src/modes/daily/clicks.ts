import { asPlayer } from '../../play/as-player.ts';
import { board } from '../../play/board.ts';
import type { Action, Context } from '../../play/context.ts';
import { unlessUnreadable } from '../../store/transaction.ts';
import type { PlainKey } from '../../text/say.ts';
import {
  followedBy,
  post,
  privateBody,
  privately,
  type Reply,
  redraw,
  type Show,
} from '../../ui/reply.ts';
import { dailyCard, shareCard } from './cards.ts';
import { isEvent, startEvent, tryToBegin, withNext } from './events.ts';
import { DAILY_LOG, entryFor, eventsOf, isComplete, isStillOpen } from './log.ts';
import { todayCard } from './today-card.ts';

const showCard = (context: Context, show: Show): Promise<Reply> =>
  asPlayer(context, async (player, tx) => show(await dailyCard(tx, context, player)));

export const openDaily = (context: Context): Promise<Reply> => showCard(context, privately);

/** Opens an event, in the place of the clicked card or as a new message. */
const play =
  (show: Show): Action =>
  (context, [day = '', event]) =>
    asPlayer(context, async (player, tx) => {
      const { services } = context;
      const today = services.calendar.today();
      const refuse = async (note: PlainKey): Promise<Reply> =>
        show(await dailyCard(tx, context, player, note));
      const entry = entryFor(player.notes(DAILY_LOG), day);
      const game = eventsOf(entry).find(({ id }) => id === event);
      if (!game) return refuse('daily.noEvent');
      if (entry && game.id in entry.grades) {
        const played = await player.findWhere(isEvent(day, game));
        return played ? show(board(context, withNext(player, played))) : refuse('daily.boardGone');
      }
      if (entry ? !isStillOpen(day, today.day) : day !== today.day) return refuse('daily.over');

      const begun = player.games.findWhere(isEvent(day, game));
      if (begun) player.games.touch(begun);
      const refusal = !entry && (await tryToBegin(tx, context, player, day));
      return refusal
        ? refuse(refusal)
        : show(board(context, begun ?? startEvent(services, player, day, game)));
    });

/** A tap on a server's card brings it up to date too, as Tavern may not be able to edit it. */
const playToday: Action = (context, [day = '', locale]) =>
  asPlayer(context, async (player, tx) => {
    const { server, services } = context;
    // A leaderboard is not kept whole for much longer than that.
    const isRecent = server && isStillOpen(day, services.calendar.today().day);
    const mayPost = context.obstacleToPosting() === undefined;
    const [own, shared] = await Promise.all([
      dailyCard(tx, context, player),
      isRecent && unlessUnreadable(todayCard(tx, services, { server, day, locale, mayPost })),
    ]);
    return shared ? followedBy(redraw(shared), [privateBody(own)]) : privately(own);
  });

const share: Action = (context, [day = '']) =>
  asPlayer(context, async (player, tx) => {
    const entry = entryFor(player.notes(DAILY_LOG), day);
    if (!entry || !isComplete(entry)) return privately(context.say('daily.unshareable'));
    const { calendar } = context.services;
    return player.games.claimTap(context, day)
      ? post(shareCard(context, player, entry, calendar.today().day))
      : redraw(await dailyCard(tx, context, player, 'daily.shared'));
  });

export const DAILY_ACTIONS: Readonly<Record<string, Action>> = {
  'daily-open': openDaily,
  'daily-back': (context) => showCard(context, redraw),
  'daily-play': play(redraw),
  'daily-resume': play(privately),
  'daily-today': playToday,
  'daily-share': share,
};
