import { FULL_GRADE } from '../../games/coach.ts';
import type { Mode } from '../../play/mode.ts';
import { gradeOf } from '../../play/session.ts';
import { button, row, text } from '../../ui/components.ts';
import { customId } from '../../ui/custom-id.ts';
import { bestLine, statsLines } from './cards.ts';
import { DAILY_ACTIONS } from './clicks.ts';
import { DAILY, DAILY_RANKING, finishEvent, markIfBegunToday } from './events.ts';

/** Three events a day, with one try and the same luck for everyone. A session's occasion is its day. */
export const daily: Mode = {
  name: DAILY,
  actions: DAILY_ACTIONS,
  allowsHints: false,
  isPrivate: true,
  quitWarning: 'This event would score 0, and there is no second try today.',
  caption: ({ occasion }) => `The daily · ${occasion}`,
  async finish(tx, _context, player, play) {
    await finishEvent(tx, player, play);
    return [];
  },
  afterwards: (user, play) => [
    text(`**Daily points: ${gradeOf(play)} / ${FULL_GRADE}**`),
    row(
      button('Back to the daily', customId('daily-back', user, play.session.occasion), {
        style: 'primary',
      }),
    ),
  ],
  rankings: [DAILY_RANKING],
  statsLines,
  personalBest: bestLine,
  async eraseSome(tx, services, user) {
    await markIfBegunToday(tx, services, user);
    return false;
  },
};
