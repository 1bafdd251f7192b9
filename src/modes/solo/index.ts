import { GAMES } from '../../games/index.ts';
import type { Mode } from '../../play/mode.ts';
import { countGame } from '../../players/results.ts';
import { ANYONE, customId } from '../../ui/custom-id.ts';
import { whatNext } from './cards.ts';
import { noteVariant, SOLO, SOLO_ACTIONS } from './clicks.ts';

/** A game of one's own, in public. It counts as soon as it ends. */
export const solo: Mode = {
  name: SOLO,
  actions: SOLO_ACTIONS,
  allowsHints: true,
  async finish(tx, { services }, player, play) {
    noteVariant(player, play.game);
    await countGame(tx, services, player, play);
    return [];
  },
  afterwards: (user, { game, session }) => whatNext(user, game, session.id),
  leaderboards: GAMES.filter(({ hasChoices }) => hasChoices).map(({ id, title }) => ({
    id,
    unit: 'game',
    title,
    playId: customId('again', ANYONE, id),
  })),
};
