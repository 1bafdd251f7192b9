import { GAMES } from '../../games/index.ts';
import type { Feature } from '../../play/feature.ts';
import type { Mode } from '../../play/mode.ts';
import { countGame } from '../../players/results.ts';
import { ANYONE, customId } from '../../ui/custom-id.ts';
import { whatNext } from './cards.ts';
import { noteVariant, SOLO, SOLO_ACTIONS } from './clicks.ts';
import { isUntouched, welcome } from './welcome.ts';

const mode: Mode = {
  name: SOLO,
  allowsHints: true,
  countsAtOnce: true,
  async finish(tx, { services, channel }, player, play, reply) {
    noteVariant(player, play.game);
    await countGame(tx, services, player, play, { channel });
    return reply;
  },
  introduction: (context, { game, session }) =>
    isUntouched(session) && !game.view.menu ? welcome(context, game, session.id) : [],
  afterwards: (context, { game, session }) => whatNext(context, game, session.id),
};

/** A game of one's own, in public. It counts as soon as it ends. */
export const solo: Feature = {
  mode,
  actions: SOLO_ACTIONS,
  leaderboards: GAMES.filter(({ hasChoices }) => hasChoices).map(({ id }) => ({
    id,
    unit: 'game',
    title: `game.${id}`,
    playId: customId('again', ANYONE, id),
  })),
};
