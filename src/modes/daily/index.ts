import type { Day } from '../../base/calendar.ts';
import { FULL_GRADE } from '../../games/coach.ts';
import { titleOf } from '../../games/game.ts';
import type { Context } from '../../play/context.ts';
import type { Feature, OpenItem } from '../../play/feature.ts';
import type { Mode } from '../../play/mode.ts';
import { Player } from '../../players/player.ts';
import { asCounted, gradeOf } from '../../players/session.ts';
import type { Say } from '../../text/say.ts';
import { button, row, text } from '../../ui/components.ts';
import { customId } from '../../ui/custom-id.ts';
import { bestLine, dailyCard, isBegun, OPEN_DAILY, statsPage } from './cards.ts';
import { DAILY_ACTIONS } from './clicks.ts';
import { DAILY, DAILY_RANKING, finishEvent, markIfBegunToday, withNext } from './events.ts';
import { DAILY_LOG, isComplete, isStillOpen, lapseOf, unplayedIn } from './log.ts';
import { RECAP, RECAP_CHORES } from './recap.ts';
import { SERVER_ACTIONS } from './recap-settings.ts';
import { joinCard, redrawCardSoon, TODAY_CARDS } from './today-live.ts';

const captionOf = (say: Say, day: Day): string => `${say('daily.title')} · ${day}`;

const mode: Mode = {
  name: DAILY,
  allowsHints: false,
  isPrivate: true,
  quitWarning: 'daily.quit.warning',
  stops: { deadline: 'stopped.deadline' },
  caption: (say, { occasion }) => captionOf(say, occasion),
  lapsedAt: ({ occasion }, { calendar }) =>
    isStillOpen(occasion, calendar.today().day) ? undefined : lapseOf(calendar, occasion),
  async beforeMove(tx, context, play, show) {
    if (isStillOpen(play.session.occasion, context.services.calendar.today().day)) return play;
    return show(await dailyCard(tx, context, await Player.open(tx, context.user), 'daily.over'));
  },
  async finish(tx, context, play, show) {
    const player = await Player.open(tx, context.user);
    const server = await finishEvent(tx, context, player, play);
    const reply = show(withNext(player, play));
    const day = play.session.occasion;
    return server
      ? { ...reply, afterwards: (messages) => joinCard(context, server, day, messages) }
      : reply;
  },
  withContest: async (tx, { user }, play) => withNext(await Player.open(tx, user), play),
  afterwards({ user, say }, play) {
    const next = play.contest?.next;
    const back = customId('daily-back', user);
    return [
      text(say('daily.points', { points: gradeOf(asCounted(play)), most: FULL_GRADE })),
      next
        ? row(
            button(
              say('daily.nextEvent', { game: titleOf(say, next) }),
              customId('daily-play', user, play.session.occasion, next.id),
              { style: 'primary' },
            ),
            button(say('daily.back'), back),
          )
        : row(button(say('daily.back'), back, { style: 'primary' })),
    ];
  },
};

/** A day that is not complete has a line for each event in progress, or else for its next. */
const openItems = ({ say, services }: Context, player: Player): OpenItem[] =>
  player
    .notes(DAILY_LOG)
    .days.filter(({ day }) => isStillOpen(day, services.calendar.today().day))
    .toReversed()
    .flatMap((entry) => {
      const left = unplayedIn(entry);
      const begun = left.filter((game) => isBegun(player, entry.day, game));
      return (begun.length > 0 ? begun : left.slice(0, 1)).map((game) => ({
        game,
        caption: captionOf(say, entry.day),
        status: say('games.yourMove'),
        openId: customId('daily-resume', player.id, entry.day, game.id),
      }));
    });

/** Three events a day, with one try and the same luck for everyone. A session's occasion is its day. */
export const daily: Feature = {
  mode,
  actions: { ...DAILY_ACTIONS, ...SERVER_ACTIONS },
  leaderboards: [{ ...DAILY_RANKING, id: DAILY, title: 'daily.title', playId: OPEN_DAILY }],
  chores: RECAP_CHORES,
  postKinds: [RECAP, TODAY_CARDS],
  listOpen: async (_tx, player, context) => openItems(context, player),
  afterRemoval: redrawCardSoon,
  statsPage,
  personalBest: bestLine,
  async eraseSome(tx, services, user) {
    const days = await markIfBegunToday(tx, services, user);
    await Promise.all(
      days.filter(isComplete).map(({ server }) => server && redrawCardSoon(tx, services, server)),
    );
    return false;
  },
};
