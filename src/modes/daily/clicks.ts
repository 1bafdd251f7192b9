import type { Action, Context } from '../../context.ts';
import { redrawBoard } from '../../play/board.ts';
import { asPlayer } from '../../players/as-player.ts';
import { NOT_UNDERSTOOD, post, type Reply, redraw, type Show, whisper } from '../../ui/reply.ts';
import { dailyCard, shareCard } from './cards.ts';
import { isEvent, openBegunMarker, startEvent } from './events.ts';
import { DAILY_LOG, EVENTS, entryFor, isComplete } from './log.ts';

const SHARED = 'Shared. To share it somewhere else, type `/daily` there.';

const showCard = (context: Context, show: Show, from?: string): Promise<Reply> =>
  asPlayer(context, (player) =>
    show(dailyCard(player, context.services.calendar.today(), { from })),
  );

export const openDaily = (context: Context): Promise<Reply> => showCard(context, whisper);

const play: Action = (context, [day = '', event]) =>
  asPlayer(context, async (player, tx) => {
    const game = EVENTS.find(({ id }) => id === event);
    if (!game) return NOT_UNDERSTOOD;
    const begun = await player.findWhere(isEvent(day, game));
    if (begun) {
      player.games.touch(begun);
      return redrawBoard(context, begun);
    }

    const { services, server } = context;
    const today = services.calendar.today();
    const refuse = (note: string): Reply => redraw(dailyCard(player, today, { note }));
    if (day !== today.day) return refuse("That day is over. Here is today's daily.");
    if (entryFor(player.notes(DAILY_LOG), day)?.grades[game.id] !== undefined) {
      return refuse('You have played that event, and its board is no longer kept.');
    }
    if ((await openBegunMarker(tx, services, day, player.id)).value) {
      return refuse(
        "You began today's daily before deleting your data. Come back for the next one.",
      );
    }
    const { secret } = services;
    return redrawBoard(context, await startEvent(tx, player, { day, game, server, secret }));
  });

const share: Action = (context, [day = '']) =>
  asPlayer(context, (player) => {
    const entry = entryFor(player.notes(DAILY_LOG), day);
    if (!entry || !isComplete(entry))
      return whisper('Only a recent, finished daily can be shared.');
    const today = context.services.calendar.today();
    return player.games.claimTap(context, day)
      ? post(shareCard(context, player, entry, today.day))
      : redraw(dailyCard(player, today, { note: SHARED, from: day }));
  });

export const DAILY_ACTIONS: Readonly<Record<string, Action>> = {
  'daily-open': openDaily,
  'daily-back': (context, [from]) => showCard(context, redraw, from),
  'daily-play': play,
  'daily-share': share,
};
