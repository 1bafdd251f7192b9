import { personalBest, titleOf } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { asPlayer } from '../play/as-player.ts';
import type { Context } from '../play/context.ts';
import type { Feature, Leaderboard } from '../play/feature.ts';
import { placeLines } from '../play/places.ts';
import { clickedSay } from '../play/shared-card.ts';
import {
  isOfWins,
  neededFor,
  PERIODS,
  type Period,
  type Season,
  seasonOf,
} from '../players/averages.ts';
import type { Player } from '../players/player.ts';
import { RELIST_STANDINGS, relistLeaderboard } from '../players/relisting.ts';
import { openStanding, type Placed, readLeaders, readOwnPlace } from '../players/standings.ts';
import type { Say } from '../text/say.ts';
import {
  type Block,
  BRAND_COLOUR,
  button,
  type Card,
  card,
  DIVIDER,
  row,
  select,
  text,
} from '../ui/components.ts';
import { ANYONE, customId } from '../ui/custom-id.ts';
import { nameOf, namesById } from '../ui/names.ts';
import {
  followedBy,
  notUnderstood,
  privateBody,
  type Reply,
  redraw,
  type Show,
} from '../ui/reply.ts';

const PLACES_SHOWN = 10;

/** Leaderboards of whole days come first, and the first is the default. */
export const leaderboardsOf = (features: readonly Feature[]): Leaderboard[] =>
  features
    .flatMap(({ leaderboards = [] }) => leaderboards)
    .sort((a, b) => Number(b.unit === 'day') - Number(a.unit === 'day'));

function howGraded(say: Say, season: Season): string {
  const needed = neededFor(season);
  if (season.unit === 'game') return say('leaderboard.byGrade', { needed });
  if (season.span === 'all') return say('leaderboard.byAverage', { needed });
  return say(season.span === 'day' ? 'leaderboard.byScore' : 'leaderboard.bySum');
}

const howRanked = (say: Say, season: Season): string =>
  isOfWins(season) ? say('wins.ranked') : `${howGraded(say, season)} ${say('leaderboard.note')}`;

/** What a leaderboard's card shows. Its menus carry the locale, as it has no record. */
interface Selection {
  readonly game: string | undefined;
  readonly period: string | undefined;
  readonly locale: string | undefined;
}

function controls(
  say: Say,
  all: readonly Leaderboard[],
  shown: Leaderboard,
  period: Period,
  locale = '',
): Block[] {
  const games = all.map(({ id, title }) => ({
    label: say(title),
    value: id,
    default: id === shown.id,
  }));
  const periods = PERIODS.map((value) => ({
    label: say(`period.${value}`),
    value,
    default: value === period,
  }));
  return [
    row(
      select(say('leaderboard.game'), customId('leaderboard-game', ANYONE, period, locale), games),
    ),
    row(
      select(
        say('leaderboard.period'),
        customId('leaderboard-period', ANYONE, shown.id, locale),
        periods,
      ),
    ),
    row(button(say('board.play'), shown.playId, { style: 'primary' })),
  ];
}

function bestsCard(context: Context, player: Player): Card {
  const { say, services } = context;
  const games = GAMES.flatMap((game) => {
    const best = personalBest(say, game, player.tally(game));
    return best ? [`${game.emoji} ${titleOf(say, game)}: **${best}**`] : [];
  });
  const lines = [
    ...services.features.flatMap((each) => each.personalBest?.(say, player) || []),
    ...games,
  ];
  return card(
    BRAND_COLOUR,
    text(`### 🏆 ${say('bests.title')} · ${nameOf(say, context)}`),
    text(...lines, lines.length === 0 && say('bests.none')),
    text(`-# ${say('bests.note')}`),
  );
}

export async function showLeaderboard(
  context: Context,
  show: Show,
  selection: Selection,
): Promise<Reply> {
  const { server, user, services } = context;
  if (server === undefined) return asPlayer(context, (player) => show(bestsCard(context, player)));
  const say = clickedSay(context, selection);
  const all = leaderboardsOf(services.features);
  const leaderboard = all.find((each) => each.id === (selection.game ?? each.id));
  const usual = leaderboard?.unit === 'day' ? 'today' : 'week';
  const period = PERIODS.find((each) => each === (selection.period ?? usual));
  if (!leaderboard || !period) return notUnderstood(context.say);
  const season = seasonOf(leaderboard, period, services.calendar.today().day);
  const framed = (...blocks: Block[]): Reply =>
    show(
      card(
        BRAND_COLOUR,
        text(`### 🏆 ${say(leaderboard.title)} · ${say(`periodInTitle.${period}`)}`),
        ...blocks,
        ...controls(say, all, leaderboard, period, selection.locale),
      ),
    );
  if (await relistLeaderboard(services.store, server, season))
    return framed(text(say('leaderboard.rebuilding')));

  return asPlayer(context, async (_, tx) => {
    const [leaders, own, { removal }] = await Promise.all([
      readLeaders(tx, server, season, PLACES_SHOWN),
      readOwnPlace(tx, server, season, user),
      openStanding(tx, services, server, user),
    ]);
    const name = namesById(say, [...leaders, context]);
    const linesOf = (line: Placed): string[] =>
      placeLines(say, season, line.user === user ? { ...line, name: context.name } : line, name);
    const ownLines = own ? linesOf(own) : [say('leaderboard.absent', { name: name(context) })];
    const lines = leaders.flatMap(linesOf);
    const shown = framed(
      text(...lines, lines.length === 0 && say('leaderboard.empty')),
      DIVIDER,
      text(
        ...(leaders.some((line) => line.user === user) ? [] : ownLines),
        `-# ${howRanked(say, season)}`,
      ),
    );
    // The card is public, so it says the same of a removed player as of one who has not played.
    const isTold = removal.value !== undefined && !context.message;
    return followedBy(shown, isTold ? [privateBody(context.say('leaderboard.removed'))] : []);
  });
}

export const leaderboards: Feature = {
  actions: {
    'leaderboard-game': (context, [period, locale], game) =>
      showLeaderboard(context, redraw, { game, period, locale }),
    'leaderboard-period': (context, [game, locale], period) =>
      showLeaderboard(context, redraw, { game, period, locale }),
  },
  chores: [RELIST_STANDINGS],
};
