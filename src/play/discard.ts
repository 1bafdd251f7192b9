// The way out of a saved game that no longer replays.
import type { Action } from '../context.ts';
import { asPlayer } from '../players/as-player.ts';
import { BRAND_COLOUR, button, type Card, card, text } from '../ui/components.ts';
import { customId } from '../ui/custom-id.ts';
import { questionCard } from '../ui/question.ts';
import { redraw } from '../ui/reply.ts';
import { resume, type Session, UnplayableSessionError } from './session.ts';

export const unplayableCard = (user: string, sessionId: string): Card =>
  questionCard({
    colour: BRAND_COLOUR,
    ask: 'That saved game is damaged',
    consequence:
      'Its moves no longer add up to a game, so it cannot be played or shown. You can discard it, and it counts for nothing. Your other games and your statistics stay.',
    confirm: { label: 'Discard it', id: customId('discard', user, sessionId) },
    cancel: button('Leave it', customId('discard', user)),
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
    if (isDamaged) await player.forget(session);
    const said = isDamaged
      ? 'The damaged game is discarded. Type its command to start afresh.'
      : 'This discarded no game, so nothing changed.';
    return redraw(card(BRAND_COLOUR, text(said)));
  });
