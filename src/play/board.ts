import { userMention } from 'discord.js';
import type { Context } from '../context.ts';
import { verdictOf } from '../games/coach.ts';
import type { Game, Links, Scene } from '../games/game.ts';
import {
  type Block,
  button,
  type Card,
  card,
  DIVIDER,
  type Line,
  section,
  text,
} from '../ui/components.ts';
import { customId } from '../ui/custom-id.ts';
import { type Reply, redraw } from '../ui/reply.ts';
import { modeOf } from './mode.ts';
import { analysisOf, isOver, type Play } from './session.ts';

/** A custom id that names the game, the session and the position it was drawn in. */
export const boardId = (
  action: string,
  user: string,
  { session }: Play,
  arg: string | number = '',
): string => customId(action, user, session.game, session.id, session.revision, session.marks, arg);

export const gameCard = (game: Game, user: string, note: Line, ...blocks: Block[]): Card =>
  card(
    game.colour,
    text(`### ${game.emoji} ${game.title} · ${userMention(user)}`, note ? `> ${note}` : false),
    ...blocks,
  );

export const mayHint = ({ services }: Context, { game, session }: Play): boolean =>
  game.hasChoices && modeOf(services, session).allowsHints;

/** What to ask before ending a game early, if anything. */
export const quitWarning = ({ services }: Context, { game, session }: Play): string | undefined =>
  modeOf(services, session).quitWarning ?? game.view.quitWarning;

function sceneFor(context: Context, play: Play): Scene {
  const { user, services } = context;
  const links: Links = {
    move: (input) => boardId('move', user, play, input),
    mark: (index, on) => boardId(on ? 'mark' : 'unmark', user, play, index),
    prompt: () => boardId('prompt', user, play),
    auto: () => boardId('auto', user, play),
    quit: () => boardId(quitWarning(context, play) ? 'ask-quit' : 'quit', user, play),
  };
  const { number, marks } = play.session;
  const shared = mayHint(context, play) ? [button('Hint', boardId('hint', user, play))] : [];
  return { number, marks, emojis: services.emojis, links, shared };
}

function verdict(user: string, play: Play): Block {
  const { game, session } = play;
  return section(
    button('Review', customId('review', user, session.id, session.occasion)),
    verdictOf(game.rules, game.coach, analysisOf(play)),
  );
}

export interface BoardExtras {
  readonly note?: Line;
  /** Takes the place of the board's own buttons. */
  readonly controls?: Block[];
  /** Takes the place of what the mode offers under a finished game's verdict. */
  readonly afterwards?: Block[];
}

export function board(context: Context, play: Play, extras: BoardExtras = {}): Card {
  const { user, services } = context;
  const { game, state, session } = play;
  const mode = modeOf(services, session);
  const scene = sceneFor(context, play);
  const controls =
    extras.controls ??
    (isOver(play)
      ? [DIVIDER, verdict(user, play), ...(extras.afterwards ?? mode.afterwards(user, play))]
      : game.view.controls(state, scene));
  return gameCard(
    game,
    user,
    extras.note,
    ...(mode.caption ? [text(`-# ${mode.caption(session)}`)] : []),
    ...game.view.picture(state, scene),
    ...(session.assisted ? [text('-# 💡 Assisted: a hint was used.')] : []),
    ...controls,
  );
}

export const redrawBoard = (context: Context, play: Play, extras?: BoardExtras): Reply => ({
  ...redraw(board(context, play, extras)),
  session: play.session.id,
});

/** For a board whose game is no longer among the last few kept. */
export const forgottenBoard = ({ user, services }: Context, game: Game): Card =>
  gameCard(
    game,
    user,
    false,
    text('This game is over.'),
    ...services.modes.flatMap((mode) => mode.offer?.(user, game) ?? []),
  );
