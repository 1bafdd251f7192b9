import { whenDue } from '../../housekeeping.ts';
import type { Mode } from '../../play/mode.ts';
import { analysisOf } from '../../play/session.ts';
import { eraseAbout, recordsAbout } from '../../players/about.ts';
import { text } from '../../ui/components.ts';
import { messageBody, redraw } from '../../ui/reply.ts';
import { challengeCard } from './card.ts';
import { CHALLENGE_ACTIONS } from './clicks.ts';
import { currentChallenge, saveChallenge } from './closing.ts';
import { CHALLENGE, DUE_CHALLENGES, seatOf, withoutUser, withSeat } from './record.ts';

/** Friends play the same luck, privately. A session's occasion is its challenge's id. */
export const challenge: Mode = {
  name: CHALLENGE.name,
  actions: CHALLENGE_ACTIONS,
  allowsHints: false,
  quitWarning: 'You would rank below everyone who finishes.',
  caption: () => 'Challenge',

  async obstacle(tx, { services }, { occasion }) {
    const current = await currentChallenge(tx, occasion, services.calendar);
    return current?.closed ? redraw(challengeCard(current)) : undefined;
  },

  async finish(tx, { calendar }, player, play) {
    const { session } = play;
    const { value } = await tx.open(CHALLENGE, session.occasion);
    if (!value || value.closed) return [];
    const { result, quit, cost } = analysisOf(play);
    const finish = { session, result, quit, cost };
    const seated = withSeat(value, {
      ...seatOf(value, player.id),
      user: player.id,
      status: 'finished',
      finish,
    });
    const saved = await saveChallenge(tx, seated, calendar);
    return saved.closed ? [messageBody(challengeCard(saved))] : [];
  },

  afterwards: () => [text("-# The challenge's card shows the results once everyone has finished.")],

  async recall(tx, user, id) {
    const { value } = await tx.open(CHALLENGE, id);
    return value && seatOf(value, user)?.finish?.session;
  },

  duties: [
    whenDue(CHALLENGE, DUE_CHALLENGES, async ({ tx, services, slot, value }) => {
      if (value.closed) slot.set(undefined);
      else await saveChallenge(tx, value, services.calendar);
      return !value.closed;
    }),
  ],

  exportData: async (tx, user) => ({
    challenges: (await recordsAbout(tx, CHALLENGE, user)).map((each) => ({
      ...each,
      seats: [seatOf(each, user)],
    })),
  }),

  eraseSome: (tx, { calendar }, user) =>
    eraseAbout(tx, CHALLENGE, user, (slot, value) => {
      const rest = withoutUser(value, user);
      return rest.seats.length > 0 ? saveChallenge(tx, rest, calendar) : slot.set(undefined);
    }),
};
