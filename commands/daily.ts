import { type Action, asPlayer, type Command, type Context } from '../src/chat/context.ts';
import { dailyCard, shareCard } from '../src/chat/daily-cards.ts';
import { redrawBoard } from '../src/chat/moves.ts';
import { NOT_UNDERSTOOD, post, type Reply, redraw, type Show, whisper } from '../src/chat/reply.ts';
import { DAILY_EVENTS, entryFor, isComplete } from '../src/sessions/daily-log.ts';
import { gameOf } from '../src/sessions/session.ts';
import { findEvent, startEvent } from '../src/social/daily.ts';
import { openMarker } from '../src/social/markers.ts';

const showCard = (context: Context, show: Show, from?: string): Promise<Reply> =>
  asPlayer(context, (player) =>
    show(dailyCard(player, context.services.calendar.today(), { from })),
  );

const play: Action = (context, [day = '', event]) =>
  asPlayer(context, async (player, tx) => {
    const id = DAILY_EVENTS.find((each) => each === event);
    if (!id) return NOT_UNDERSTOOD;
    const game = gameOf({ game: id });
    const begun = findEvent(player, day, game);
    if (begun) return redrawBoard(context, begun);

    const { services, server } = context;
    const today = services.calendar.today();
    const refuse = (note: string): Reply => redraw(dailyCard(player, today, { note }));
    if (day !== today.day) return refuse("That day is over. Here is today's daily.");
    if (entryFor(player.record.daily, day)?.grades[id] !== undefined) {
      return refuse('You have played that event, and only your last few boards are kept.');
    }
    if ((await openMarker(tx, services.dailySecret, day, player.id)).value) {
      return refuse(
        "You began today's daily before deleting your data. Come back for the next one.",
      );
    }
    return redrawBoard(
      context,
      await startEvent(tx, player, { day, game, server, secret: services.dailySecret }),
    );
  });

const share: Action = (context, [day = '']) =>
  asPlayer(context, (player) => {
    const entry = entryFor(player.record.daily, day);
    if (!entry || !isComplete(entry))
      return whisper('Only a recent, finished daily can be shared.');
    return post(shareCard(player, entry, context.services.calendar.today().day));
  });

export const daily: Command = {
  definition: { name: 'daily', description: "Play today's three events, the same for everyone" },
  help: 'One try a day at three short events. Good choices score, luck does not.',
  run: (context) => showCard(context, whisper),
  actions: {
    'daily-open': (context) => showCard(context, whisper),
    'daily-back': (context, [from]) => showCard(context, redraw, from),
    'daily-play': play,
    'daily-share': share,
  },
};
