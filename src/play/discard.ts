// The way out of a saved game that no longer replays.
import type { Action } from '../context.ts';
import { asPlayer } from '../players/player.ts';
import { BRAND_COLOUR, button, type Card, card, row, text } from '../ui/components.ts';
import { customId } from '../ui/custom-id.ts';
import { redraw } from '../ui/reply.ts';
import { resume, type Session, UnplayableSessionError } from './session.ts';

export const unplayableCard = (user: string, sessionId: string): Card =>
  card(
    BRAND_COLOUR,
    text(
      'That saved game is damaged: its moves no longer add up to a game, so it cannot be played or shown.',
      'You can discard it, and it counts for nothing. Your other games and your statistics stay.',
    ),
    row(button('Discard it', customId('discard', user, sessionId), { style: 'danger' })),
  );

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
  asPlayer(context, (player) => {
    const session = player.sessions.find(({ id }) => id === sessionId);
    const isDamaged = session && isUnplayable(session);
    if (isDamaged) player.forget(session);
    const said = isDamaged
      ? 'The damaged game is discarded. Type its command to start afresh.'
      : 'There is no damaged game to discard, so nothing changed.';
    return redraw(card(BRAND_COLOUR, text(said)));
  });
