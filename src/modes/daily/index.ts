import { FULL_GRADE } from '../../games/coach.ts';
import type { Feature } from '../../play/feature.ts';
import type { Mode } from '../../play/mode.ts';
import { Player } from '../../players/player.ts';
import { asCounted, gradeOf } from '../../players/session.ts';
import { button, row, text } from '../../ui/components.ts';
import { customId } from '../../ui/custom-id.ts';
import { bestLine, dailyCard, OPEN_DAILY, statsPage } from './cards.ts';
import { DAILY_ACTIONS } from './clicks.ts';
import { DAILY, DAILY_RANKING, finishEvent, markIfBegunToday } from './events.ts';
import { isStillOpen, lapseOf } from './log.ts';
import { RECAP, RECAP_CHORES } from './recap.ts';
import { RECAP_ACTIONS } from './recap-settings.ts';

const mode: Mode = {
  name: DAILY,
  allowsHints: false,
  isPrivate: true,
  quitWarning: 'daily.quit.warning',
  stops: { deadline: 'stopped.deadline' },
  caption: (say, { occasion }) => `${say('daily.title')} · ${occasion}`,
  lapsedAt: ({ occasion }, { calendar }) =>
    isStillOpen(occasion, calendar.today().day) ? undefined : lapseOf(calendar, occasion),
  async beforeMove(tx, context, play, show) {
    if (isStillOpen(play.session.occasion, context.services.calendar.today().day)) return play;
    return show(await dailyCard(tx, context, await Player.open(tx, context.user), 'daily.over'));
  },
  async finish(tx, context, play, show) {
    await finishEvent(tx, context, await Player.open(tx, context.user), play);
    return show(play);
  },
  afterwards: ({ user, say }, play) => [
    text(say('daily.points', { points: gradeOf(asCounted(play)), most: FULL_GRADE })),
    row(
      button(say('daily.back'), customId('daily-back', user), {
        style: 'primary',
      }),
    ),
  ],
};

/** Three events a day, with one try and the same luck for everyone. A session's occasion is its day. */
export const daily: Feature = {
  mode,
  actions: { ...DAILY_ACTIONS, ...RECAP_ACTIONS },
  leaderboards: [{ ...DAILY_RANKING, id: DAILY, title: 'daily.title', playId: OPEN_DAILY }],
  chores: RECAP_CHORES,
  postKinds: [RECAP],
  statsPage,
  personalBest: bestLine,
  async eraseSome(tx, services, user) {
    await markIfBegunToday(tx, services, user);
    return false;
  },
};
