import type { Game } from '../games/game.ts';
import { type Block, type Card, card, text } from '../ui/components.ts';
import { mentionsOf } from '../ui/names.ts';

export interface CardExtras {
  readonly note?: string;
  /** Users to mention. */
  readonly notify?: readonly string[];
}

/** The frame of a card that belongs to several players, such as a duel's or a table's. */
export const sharedCard = (
  { colour, emoji, title }: Game,
  kind: string,
  { note, notify = [] }: CardExtras,
  ...blocks: Block[]
): Card =>
  card(
    colour,
    text(
      `### ${emoji} ${title} · ${kind}`,
      notify.length > 0 && mentionsOf(notify),
      note && `> ${note}`,
    ),
    ...blocks,
  );
