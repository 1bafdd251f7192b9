import type { Game } from '../games/game.ts';
import { titleOf } from '../games/game.ts';
import type { Say } from '../text/say.ts';
import { type Block, type Card, card, text } from '../ui/components.ts';
import { mentionsOf } from '../ui/names.ts';
import type { Context, Services } from './context.ts';

export interface CardExtras {
  readonly note?: string;
  /** Users to mention. */
  readonly notify?: readonly string[];
}

/** The frame of a card that belongs to several players, such as a duel's or a table's. */
export const sharedCard = (
  say: Say,
  game: Game,
  kind: string,
  { note, notify = [] }: CardExtras,
  ...blocks: Block[]
): Card =>
  card(
    game.colour,
    text(
      `### ${game.emoji} ${titleOf(say, game)} · ${kind}`,
      notify.length > 0 && mentionsOf(notify),
      note && `> ${note}`,
    ),
    ...blocks,
  );

interface Opened {
  /** Of whoever must act on the card, or else of whoever opened it. */
  readonly locale?: string;
}

/** The language of a public card. */
export const publicSay = ({ sayIn }: Services, { locale }: Opened): Say => sayIn(locale);

/** The language in which to redraw the card that was clicked. */
export const clickedSay = (context: Context, opened: Opened): Say =>
  context.message?.isPrivate ? context.say : publicSay(context.services, opened);
