// `/games`: no game depends on its message still existing.

import { titleOf } from '../games/game.ts';
import { findGame } from '../games/index.ts';
import { asPlayer } from '../play/as-player.ts';
import { showBoard } from '../play/board.ts';
import type { Action, Context } from '../play/context.ts';
import type { Feature, OpenItem, SharedEnding } from '../play/feature.ts';
import { modeOf } from '../play/mode.ts';
import { FINISHED_GAMES_KEPT } from '../players/history.ts';
import type { Player } from '../players/player.ts';
import {
  FORFEITED,
  gameOf,
  hasMoved,
  isListed,
  resume,
  type Session,
  unlessDamaged,
  WALKOVER,
} from '../players/session.ts';
import type { Transaction } from '../store/transaction.ts';
import type { PlainKey, Say } from '../text/say.ts';
import {
  type Block,
  BRAND_COLOUR,
  type Button,
  button,
  card,
  fromNow,
  row,
  section,
  text,
} from '../ui/components.ts';
import { customId } from '../ui/custom-id.ts';
import { privately, type Reply, redraw, type Show } from '../ui/reply.ts';

const LINES_PER_PAGE = 8;
const OPPONENTS_NAMED = 2;

const STOPS: Readonly<Record<string, PlainKey>> = {
  [FORFEITED]: 'result.forfeited',
  [WALKOVER]: 'result.walkover',
};

const captionOf = ({ services, say }: Context, session: Session): string =>
  modeOf(services, session).caption?.(say, session) ?? say('games.solo');

const openItems = (
  tx: Transaction,
  context: Context,
  { listOpen, mode }: Feature,
  player: Player,
): Promise<OpenItem[]> | OpenItem[] =>
  listOpen?.(tx, player, context) ??
  player.games.sessions
    .filter((session) => session.mode === mode?.name && findGame(session.game))
    .filter((session) => !mode?.lapsedAt?.(session, context.services))
    .map((session) => ({
      game: gameOf(session),
      caption: captionOf(context, session),
      status: context.say('games.yourMove'),
      openId: customId('games-open', player.id, session.id),
    }))
    .reverse();

/** Lines that would read the same are told apart. */
const numbered = (items: readonly OpenItem[]): OpenItem[] =>
  items.map((item) => {
    const alike = items.filter(
      ({ game, caption }) => game === item.game && caption === item.caption,
    );
    return alike.length > 1
      ? { ...item, caption: `${item.caption} (${alike.indexOf(item) + 1})` }
      : item;
  });

/** Games whose time has run out, and that no click has filed yet. */
const lapsedGames = ({ services }: Context, { games }: Player): Session[] =>
  games.sessions.filter(hasMoved).flatMap((session) => {
    const ended = services.features
      .find(({ mode }) => mode?.name === session.mode)
      ?.mode?.lapsedAt?.(session, services);
    return ended === undefined ? [] : { ...session, stopped: FORFEITED, ended };
  });

const openLine = (say: Say, { game, caption, status, openId }: OpenItem): Block =>
  section(
    button(say('games.open'), openId, { style: 'primary' }),
    `${game.emoji} **${titleOf(say, game)}**`,
    `-# ${caption} · ${status}`,
  );

const against = (say: Say, result: string, { opponents }: SharedEnding): string =>
  opponents.length > OPPONENTS_NAMED
    ? say('games.againstMany', { result, players: opponents.length })
    : say('games.against', { result, opponents: say.list(opponents) });

async function describeEnding(
  context: Context,
  session: Session,
  shared: SharedEnding | undefined,
): Promise<string[]> {
  const { say } = context;
  const { game, state } = resume(session);
  const { result = null, quit } = game.rules.outcome(state) ?? {};
  const cutShort = say(STOPS[session.stopped ?? ''] ?? 'result.endedEarly');
  const ending = quit || result === null ? cutShort : game.commentary.result(say, result);
  const when = session.ended === undefined ? '' : ` · ${fromNow(session.ended)}`;
  return [
    `${game.emoji} **${titleOf(say, game)}**`,
    shared?.outcome ?? ending,
    `-# ${shared ? against(say, ending, shared) : captionOf(context, session)}${when}`,
  ];
}

const ownGameButton = (
  { say, user }: Context,
  { id, stopped }: Session,
  hasBoard: boolean,
): Button =>
  stopped && hasBoard
    ? button(say('games.view'), customId('games-open', user, id))
    : button(say('board.review'), customId('review', user, id));

async function finishedLine(tx: Transaction, context: Context, session: Session): Promise<Block> {
  const { say, services } = context;
  const feature = services.features.find(({ mode }) => mode?.name === session.mode);
  const shared =
    feature?.sharedEnding && (await unlessDamaged(feature.sharedEnding(tx, context, session)));
  return section(
    shared
      ? button(say('games.results'), shared.resultsId)
      : ownGameButton(context, session, feature?.mode?.stops !== undefined),
    ...((await unlessDamaged(describeEnding(context, session, shared))) ?? [
      say('games.unreadable'),
    ]),
  );
}

export const showGames = (context: Context, show: Show, asked = 0): Promise<Reply> =>
  asPlayer(context, async (player, tx) => {
    const { say } = context;
    const [history, ...byFeature] = await Promise.all([
      player.history(),
      ...context.services.features.map((each) => openItems(tx, context, each, player)),
    ]);
    const open = numbered(byFeature.flat());
    const finished = [...history.filter(isListed), ...lapsedGames(context, player)]
      .filter(({ occasion }) => !open.some((item) => item.occasion === occasion))
      .sort((a, b) => (a.ended ?? 0) - (b.ended ?? 0))
      .slice(-FINISHED_GAMES_KEPT)
      .reverse();
    const pages = Math.max(1, Math.ceil((open.length + finished.length) / LINES_PER_PAGE));
    const page = Math.max(0, Math.min(asked, pages - 1));
    const onPage = <Item>(items: Item[], before: number): Item[] =>
      items.filter((_, at) => Math.floor((before + at) / LINES_PER_PAGE) === page);
    const under = (heading: string, lines: Block[]): Block[] =>
      lines.length > 0 ? [text(`**${heading}**`), ...lines] : [];
    const turn = (label: string, to: number): Button =>
      button(label, customId('games-page', player.id, to), { disabled: to < 0 || to >= pages });

    const endings = onPage(finished, open.length).map((each) => finishedLine(tx, context, each));
    return show(
      card(
        BRAND_COLOUR,
        text(
          `### 🎒 ${say('games.title', { page: page + 1, pages })}`,
          open.length === 0 && page === 0 && say('games.none'),
        ),
        ...under(
          say('games.heading.open'),
          onPage(open, 0).map((item) => openLine(say, item)),
        ),
        ...under(say('games.heading.finished'), await Promise.all(endings)),
        ...(pages > 1
          ? [row(turn(say('games.newer'), page - 1), turn(say('games.older'), page + 1))]
          : []),
      ),
    );
  });

const openSession: Action = (context, [sessionId = '']) =>
  asPlayer(context, async (player) => {
    const lapsed = lapsedGames(context, player).find(({ id }) => id === sessionId);
    const play = lapsed ? resume(lapsed) : await player.find(sessionId);
    if (!play) return privately(context.say('games.gone'));
    player.games.touch(play);
    return showBoard(context, play);
  });

export const gamesList: Feature = {
  actions: {
    'games-open': openSession,
    'games-page': (context, [page]) => showGames(context, redraw, Number(page) || 0),
  },
};
