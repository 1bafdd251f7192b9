import type { Context, Person } from '../context.ts';
import { GAMES } from '../games/index.ts';
import type { Mode } from '../play/mode.ts';
import { BRAND_COLOUR, type Card, card, DIVIDER, text } from '../ui/components.ts';
import { nameOf } from '../ui/names.ts';
import { NOT_UNDERSTOOD, post, type Reply } from '../ui/reply.ts';
import { count } from '../ui/words.ts';
import { asPlayer } from './as-player.ts';
import type { Player } from './player.ts';
import { PERIODS, type Period, type Place, type Ranking, readLeaderboard } from './standings.ts';

/** The first is the default. */
export const rankingsOf = (modes: readonly Mode[]): Ranking[] => [
  ...modes.flatMap(({ rankings = [] }) => rankings),
  ...GAMES.filter(({ hasChoices }) => hasChoices).map(
    ({ id, title, command }): Ranking => ({
      id,
      title,
      command,
      unit: 'game',
      measure: 'grade: 100 a game, less what the choices cost',
    }),
  ),
];

const PERIOD_NAMES: Record<Period, string> = { today: 'today', week: 'this week', all: 'all time' };
const MEDALS = [' 🥇', ' 🥈', ' 🥉'];

function leaderboardCard(
  asker: Person,
  { title, command, unit, measure }: Ranking,
  period: Period,
  { top, own }: { top: readonly Place[]; own: Place | undefined },
): Card {
  const oneDay = unit === 'day' && period === 'today';
  const figures = ({ average, games }: Place): string =>
    oneDay ? `**${average}**` : `**${average.toFixed(1)}** over ${count(games, unit)}`;

  return card(
    BRAND_COLOUR,
    text(`### 🏆 ${title} · ${PERIOD_NAMES[period]}`),
    text(
      top.length === 0 && 'Nobody in this server is on this board yet.',
      ...top.map(
        (line) =>
          `**#${line.place}** ${nameOf(line)} · ${figures(line)}${(line.average > 0 && MEDALS[line.place - 1]) || ''}`,
      ),
    ),
    DIVIDER,
    text(
      own
        ? `${nameOf(asker)} is **#${own.place}** · ${figures(own)}`
        : `${nameOf(asker)} has no place yet: \`/${command}\` earns one.`,
      `-# Ranked by ${oneDay ? '' : 'average '}${measure}. Luck and extra games do not raise it, and ending early scores 0.`,
    ),
  );
}

function bestsCard(asker: Person, modes: readonly Mode[], player: Player): Card {
  const games = GAMES.flatMap((game) => {
    const best = game.personalBest(player.tally(game));
    return best ? [`${game.emoji} ${game.title}: **${best}**`] : [];
  });
  const lines = [...modes.flatMap((mode) => mode.personalBest?.(player) || []), ...games];
  return card(
    BRAND_COLOUR,
    text(`### 🏆 Personal bests · ${nameOf(asker)}`),
    text(...lines, lines.length === 0 && 'None yet. Try `/daily`.'),
    text('-# Games with hints set no best. In a server, this command ranks its players.'),
  );
}

export function showLeaderboard(
  context: Context,
  rankingId: string | undefined,
  periodName: string | undefined,
): Promise<Reply> | Reply {
  const { server, user, services } = context;
  const { modes, calendar } = services;
  if (server === undefined)
    return asPlayer(context, (player) => post(bestsCard(context, modes, player)));
  const ranking = rankingsOf(modes).find(({ id }) => id === (rankingId ?? id));
  const usual = ranking?.unit === 'day' ? 'today' : 'week';
  const period = PERIODS.find((each) => each === (periodName ?? usual));
  if (!ranking || !period) return NOT_UNDERSTOOD;
  const query = { server, user, ranking: ranking.id, period, day: calendar.today().day };
  return asPlayer(context, async (_, tx) =>
    post(leaderboardCard(context, ranking, period, await readLeaderboard(tx, query))),
  );
}
