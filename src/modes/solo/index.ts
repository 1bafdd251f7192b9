import type { Mode } from '../../play/mode.ts';
import { countGame } from '../../players/results.ts';
import { whatNext } from './cards.ts';
import { noteVariant, SOLO, SOLO_ACTIONS } from './clicks.ts';

/** A game of one's own, in public. It counts as soon as it ends. */
export const solo: Mode = {
  name: SOLO,
  actions: SOLO_ACTIONS,
  allowsHints: true,
  async finish(tx, { services: { calendar } }, player, play) {
    noteVariant(player, play.game);
    await countGame(tx, player, play, calendar.today().day);
    return [];
  },
  afterwards: (user, { game, session }) => whatNext(user, game, session.id),
  offer: whatNext,
};
