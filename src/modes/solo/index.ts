import { GAMES } from '../../games/index.ts';
import type { Feature } from '../../play/feature.ts';
import type { Mode } from '../../play/mode.ts';
import { Player } from '../../players/player.ts';
import { reportEnding } from '../../players/results.ts';
import { ANYONE, customId } from '../../ui/custom-id.ts';
import { whatNext } from './cards.ts';
import { noteVariant, SOLO, SOLO_ACTIONS } from './clicks.ts';
import { isUntouched, welcome } from './welcome.ts';

const mode: Mode = {
  name: SOLO,
  allowsHints: true,
  countsIn: 'grades',
  async finish(tx, { services, user, channel }, play, show) {
    noteVariant(await Player.open(tx, user), play.game);
    reportEnding(tx, services, { user, server: play.session.server, channel, play });
    return show(play);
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
