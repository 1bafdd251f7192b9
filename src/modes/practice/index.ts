import { kindOf } from '../../games/ranking.ts';
import { QUIT } from '../../games/rules.ts';
import type { Feature } from '../../play/feature.ts';
import type { Mode } from '../../play/mode.ts';
import { unlessUnreadable } from '../../store/transaction.ts';
import { button } from '../../ui/components.ts';
import { customId } from '../../ui/custom-id.ts';
import { PRACTICE_ACTIONS } from './clicks.ts';
import { offerHabit } from './habit.ts';
import { PRACTICE_GAMES } from './positions.ts';
import { PRACTICE, PRACTICE_TALLY } from './record.ts';

const mode: Mode = {
  name: PRACTICE.name,
  allowsHints: false,
};

/** One position at a time, from finished games or freshly made. No game is ever open in it. */
export const practice: Feature = {
  mode,
  actions: PRACTICE_ACTIONS,
  offerOnReview: ({ user, say }, { game, session }, mistake) =>
    PRACTICE_GAMES.includes(game) && mistake.played !== QUIT
      ? [
          button(
            say('practice.these'),
            customId('practice-game', user, game.id, session.id, kindOf(game, mistake)),
          ),
        ]
      : [],
  offerOnStats: offerHabit,

  statsPage(say, player) {
    const { answered, well } = player.notes(PRACTICE_TALLY);
    if (answered === 0) return undefined;
    const summary = say('practice.stats', { well, answered });
    return { id: mode.name, emoji: '🎓', title: say('practice.title'), summary, lines: [summary] };
  },

  exportData: async (tx, user) => ({
    practice: (await unlessUnreadable(tx.open(PRACTICE, user)))?.value,
  }),

  async eraseSome(tx, _services, user) {
    await tx.erase(PRACTICE, user);
    return false;
  },
};
