import { GAMES } from '../games/index.ts';
import type { Player } from '../sessions/player.ts';
import { DAILY_BOARD, type Period, type Place } from '../social/standings.ts';
import { BRAND_COLOUR, type Card, card, DIVIDER, text } from '../ui/components.ts';
import { count, mention } from '../ui/words.ts';

export interface Board {
  readonly id: string;
  readonly title: string;
  readonly command: string;
}

export const BOARDS: readonly Board[] = [
  { id: DAILY_BOARD, title: 'The daily', command: 'daily' },
  ...GAMES.filter(({ hasChoices }) => hasChoices),
];

const PERIOD_NAMES: Record<Period, string> = { today: 'today', week: 'this week', all: 'all time' };
const MEDALS = [' 🥇', ' 🥈', ' 🥉'];

export function leaderboardCard(
  { id, title, command }: Board,
  period: Period,
  { top, own }: { top: readonly Place[]; own: Place | undefined },
): Card {
  const isDaily = id === DAILY_BOARD;
  const oneDay = isDaily && period === 'today';
  const figures = ({ average, games }: Place): string =>
    oneDay
      ? `**${average}**`
      : `**${average.toFixed(1)}** over ${count(games, isDaily ? 'day' : 'game')}`;
  const measure = isDaily
    ? `${oneDay ? '' : 'average '}daily score, out of 300`
    : 'average grade: 100 a game, less what your choices cost';

  return card(
    BRAND_COLOUR,
    text(`### 🏆 ${title} · ${PERIOD_NAMES[period]}`),
    text(
      top.length === 0 && 'Nobody in this server is on this board yet.',
      ...top.map(
        (line) =>
          `**#${line.place}** ${mention(line.user)} · ${figures(line)}${(line.average > 0 && MEDALS[line.place - 1]) || ''}`,
      ),
    ),
    DIVIDER,
    text(
      own
        ? `Your place: **#${own.place}** · ${figures(own)}`
        : `Play \`/${command}\` here to get a place.`,
      `-# Ranked by ${measure}. Luck and extra games do not raise it, and ending early scores 0.`,
    ),
  );
}

export function bestsCard(player: Player): Card {
  const { bestScore, bestStreak, days } = player.record.daily;
  const games = GAMES.flatMap((game) => {
    const best = game.personalBest(player.tally(game));
    return best ? [`${game.emoji} ${game.title}: **${best}**`] : [];
  });
  const lines = [
    ...(days.length > 0 ? [`🗓️ The daily: **${bestScore}**, streak **${bestStreak}**`] : []),
    ...games,
  ];
  return card(
    BRAND_COLOUR,
    text(`### 🏆 Personal bests · ${mention(player.id)}`),
    text(...lines, lines.length === 0 && 'None yet. Try `/daily`.'),
    text('-# In a server, this command ranks its players.'),
  );
}
