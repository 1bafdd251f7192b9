import { describeVerdict } from '../games/commentary.ts';
import type { Game, Links, Scene } from '../games/game.ts';
import { titleOf } from '../games/game.ts';
import { analysisOf, isOver, type Play } from '../players/session.ts';
import type { PlainKey } from '../text/say.ts';
import {
  type Block,
  type Button,
  button,
  type Card,
  card,
  DIVIDER,
  type Line,
  section,
  text,
} from '../ui/components.ts';
import { customId } from '../ui/custom-id.ts';
import { nameOf } from '../ui/names.ts';
import { questionCard } from '../ui/questions.ts';
import { post, privately, type Reply, redraw, type Show } from '../ui/reply.ts';
import type { Context } from './context.ts';
import { modeOf } from './mode.ts';
import { rulesButton } from './rules-card.ts';

/** A custom id that names the game, the session and the position it was drawn in. */
export const boardId = (
  action: string,
  user: string,
  { session }: Play,
  arg: string | number = '',
): string => customId(action, user, session.game, session.id, session.revision, arg);

export const gameCard = (game: Game, context: Context, note: Line, ...blocks: Block[]): Card =>
  card(
    game.colour,
    text(
      `### ${game.emoji} ${titleOf(context.say, game)} · ${nameOf(context.say, context)}`,
      note ? `> ${note}` : false,
    ),
    ...blocks,
  );

export const mayHint = ({ services }: Context, { game, session }: Play): boolean =>
  game.hasChoices && modeOf(services, session).allowsHints;

/** `id` makes a custom id from an action and its argument. */
export const linksFrom = (id: (action: string, arg?: string) => string): Links => ({
  move: (input) => id('move', input),
  prompt: () => id('prompt'),
  auto: () => id('auto'),
});

export const sceneFor = ({ user, services, say }: Context, play: Play): Scene => ({
  say,
  number: play.session.number,
  emojis: services.emojis,
  keepsSecrets: modeOf(services, play.session).keepsSecrets === true,
  links: linksFrom((action, arg) => boardId(action, user, play, arg)),
});

/** A position to study, without its controls. */
export const positionOf = (context: Context, play: Play): Block[] =>
  play.game.view.picture(play.state, { ...sceneFor(context, play), isStudy: true });

function sharedButtons(context: Context, play: Play): Button[] {
  const [{ user, say }, { game }] = [context, play];
  return [
    ...(mayHint(context, play) ? [button(say('board.hint'), boardId('hint', user, play))] : []),
    // A game with a menu has its rules there.
    ...(game.view.menu ? [] : [rulesButton(say, game)]),
    button(say(game.view.quit.label), boardId('ask-quit', user, play)),
  ];
}

function verdict({ user, say }: Context, play: Play): Block {
  const { game, session } = play;
  return section(
    button(say('board.review'), customId('review', user, session.id, session.occasion)),
    describeVerdict(say, game, analysisOf(play)),
  );
}

export interface BoardExtras {
  readonly note?: Line;
  /** Takes the place of the board's own buttons. */
  readonly controls?: Block[];
  /** Takes the place of what the mode offers under a finished game's verdict. */
  readonly afterwards?: Block[];
}

function underPicture(context: Context, play: Play, scene: Scene, extras: BoardExtras): Block[] {
  const { game, state, session } = play;
  const mode = modeOf(context.services, session);
  if (!session.stopped && !isOver(play))
    return game.view.controls(state, scene, sharedButtons(context, play));
  const stop = session.stopped && mode.stops?.[session.stopped];
  return [
    DIVIDER,
    stop ? text(`**${context.say(stop)}**`) : verdict(context, play),
    ...(extras.afterwards ?? mode.afterwards?.(context, play) ?? []),
  ];
}

export function board(context: Context, play: Play, extras: BoardExtras = {}): Card {
  const { game, state, session, contest } = play;
  const mode = modeOf(context.services, session);
  const scene = sceneFor(context, play);
  const caption = contest?.caption ?? mode.caption?.(context.say, session);
  return gameCard(
    game,
    context,
    extras.note,
    ...(caption ? [text(`-# ${caption}`)] : []),
    ...game.view
      .picture(state, scene)
      .toSpliced(1, 0, ...(mode.introduction?.(context, play) ?? [])),
    ...(contest?.outcome ? [text(`### ${contest.outcome}`)] : []),
    ...(session.best === undefined
      ? []
      : [text(context.say('board.best', { best: game.describeBest(context.say, session.best) }))]),
    ...(session.assisted ? [text(`-# 💡 ${context.say('board.assisted')}`)] : []),
    ...(extras.controls ?? underPicture(context, play, scene, extras)),
  );
}

export const redrawBoard = (context: Context, play: Play, extras?: BoardExtras): Reply =>
  redraw(board(context, play, extras));

/** In a new message, as public as its mode allows. */
export const showBoard = (context: Context, play: Play): Reply =>
  (modeOf(context.services, play.session).isPrivate ? privately : post)(board(context, play));

/** Takes the board's place until it is answered. Confirming runs `action`. */
export const askOnBoard = (
  context: Context,
  play: Play,
  { label, action, consequence }: { label: PlainKey; action: string; consequence: PlainKey },
  show: Show = redraw,
): Reply =>
  show(
    questionCard(context.say, {
      colour: play.game.colour,
      ask: context.say('board.ask', {
        action: context.say(label),
        name: nameOf(context.say, context),
      }),
      consequence: context.say(consequence),
      confirm: { label: context.say(label), id: boardId(action, context.user, play) },
      cancel: button(context.say('board.keepPlaying'), boardId('show', context.user, play), {
        style: 'primary',
      }),
    }),
  );
