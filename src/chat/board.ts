import { VERSION } from '../assets.ts';
import { FULL_GRADE, verdictOf } from '../games/coach.ts';
import type { Game, Links, Scene } from '../games/game.ts';
import { analysisOf, gradeOf, isOver, isSolo, type Play } from '../sessions/session.ts';
import {
  type Block,
  button,
  type Card,
  card,
  DIVIDER,
  type Line,
  row,
  section,
  text,
} from '../ui/components.ts';
import { customId } from '../ui/custom-id.ts';
import { mention } from '../ui/words.ts';
import type { Context } from './context.ts';

/** A custom id that names the game, the session and the position it was drawn in. */
export const boardId = (
  action: string,
  user: string,
  { session }: Play,
  arg: string | number = '',
): string => customId(action, user, session.game, session.id, session.revision, session.marks, arg);

const gameCard = (game: Game, user: string, note: Line, ...blocks: Block[]): Card =>
  card(
    game.colour,
    text(`### ${game.emoji} ${game.title} · ${mention(user)}`, note ? `> ${note}` : false),
    ...blocks,
  );

export const mayHint = ({ game, session }: Play): boolean => game.hasChoices && isSolo(session);

/** What to ask before ending a game early, if anything. */
export function quitWarning({ game, session }: Play): string | undefined {
  if (session.day) return 'End this event? It scores 0, and there is no second try today.';
  if (session.challenge) return 'End this game? You will rank below everyone who finishes.';
  return game.view.quitWarning;
}

function tableFor({ user, services }: Context, play: Play): Scene {
  const links: Links = {
    move: (input) => boardId('move', user, play, input),
    mark: (index, on) => boardId(on ? 'mark' : 'unmark', user, play, index),
    prompt: () => boardId('prompt', user, play),
    auto: () => boardId('auto', user, play),
    quit: () => boardId(quitWarning(play) ? 'ask-quit' : 'quit', user, play),
  };
  const { number, marks } = play.session;
  const shared = mayHint(play) ? [button('Hint', boardId('hint', user, play))] : [];
  return { number, marks, emojis: services.emojis, links, shared };
}

function whatNext(game: Game, user: string): Block[] {
  const { menu, sequel } = game.view;
  const again = button('Play again', customId('again', user, game.id), { style: 'primary' });
  const stats = button('Statistics', customId('stats', user));
  if (!menu) {
    const other = sequel ? [button(sequel.label, customId('again', user, sequel.game))] : [];
    return [row(again, stats, ...other)];
  }
  return [
    DIVIDER,
    section(again, menu.play),
    section(stats, menu.stats),
    section(button('Quit', customId('leave', user, game.id)), menu.leave),
  ];
}

function verdict(user: string, play: Play): Block {
  const { game, session } = play;
  return section(
    button('Review', customId('review', user, session.id, session.challenge ?? '')),
    verdictOf(game.rules, game.coach, analysisOf(play)),
  );
}

function afterwards(user: string, play: Play): Block[] {
  const { day, challenge } = play.session;
  if (challenge)
    return [text("-# The challenge's card shows the results once everyone has finished.")];
  if (!day) return whatNext(play.game, user);
  return [
    text(`**Daily points: ${gradeOf(play)} / ${FULL_GRADE}**`),
    row(button('Back to the daily', customId('daily-back', user, day), { style: 'primary' })),
  ];
}

export interface BoardExtras {
  readonly note?: Line;
  /** Takes the place of the board's own buttons. */
  readonly controls?: Block[];
}

export function board(context: Context, play: Play, extras: BoardExtras = {}): Card {
  const { game, state, session } = play;
  const table = tableFor(context, play);
  const controls =
    extras.controls ??
    (isOver(play)
      ? [DIVIDER, verdict(context.user, play), ...afterwards(context.user, play)]
      : game.view.controls(state, table));
  return gameCard(
    game,
    context.user,
    extras.note,
    ...(isSolo(session)
      ? []
      : [text(session.day ? `-# The daily · ${session.day}` : '-# Challenge')]),
    ...game.view.picture(state, table),
    ...(session.assisted ? [text('-# 💡 Assisted: a hint was used.')] : []),
    ...controls,
  );
}

/** For a board whose game is no longer among the last few kept. */
export const forgottenBoard = (game: Game, user: string): Card =>
  gameCard(game, user, false, text('This game is over.'), ...whatNext(game, user));

export const menuCard = (game: Game, user: string, ...blocks: Block[]): Card =>
  gameCard(game, user, false, text(`-# Tavern ${VERSION}`), ...blocks);

export function menuButtons(game: Game, user: string): Block[] {
  const { menu } = game.view;
  if (!menu) return [];
  return [
    row(button(menu.play, customId('begin', user, game.id), { style: 'primary' })),
    row(button(menu.stats, customId('stats', user))),
    row(button(menu.leave, customId('leave', user, game.id))),
  ];
}
