// The way out of a saved game that no longer replays.

import { resume, type Session, UnplayableSessionError } from '../players/session.ts';
import { BRAND_COLOUR, button, type Card, card, text } from '../ui/components.ts';
import { customId } from '../ui/custom-id.ts';
import { questionCard } from '../ui/questions.ts';
import { redraw } from '../ui/reply.ts';
import { asPlayer } from './as-player.ts';
import type { Action, Context } from './context.ts';

export const unplayableCard = ({ user, say }: Context, sessionId: string): Card =>
  questionCard(say, {
    colour: BRAND_COLOUR,
    ask: say('damaged.ask'),
    consequence: say('damaged.consequence'),
    confirm: { label: say('damaged.discard'), id: customId('discard', user, sessionId) },
    cancel: button(say('damaged.leave'), customId('discard', user)),
  });

function isUnplayable(session: Session): boolean {
  try {
    resume(session);
    return false;
  } catch (error) {
    if (error instanceof UnplayableSessionError) return true;
    throw error;
  }
}

export const discard: Action = (context, [sessionId]) =>
  asPlayer(context, async (player) => {
    const session = await player.findSession(({ id }) => id === sessionId);
    const isDamaged = session && isUnplayable(session);
    if (isDamaged) {
      player.games.drop(session);
      await player.amend(session.id, undefined);
    }
    const said = isDamaged ? context.say('damaged.discarded') : context.say('damaged.kept');
    return redraw(card(BRAND_COLOUR, text(said)));
  });
