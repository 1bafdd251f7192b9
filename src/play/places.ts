import type { Season } from '../players/averages.ts';
import { isSummed, neededFor } from '../players/averages.ts';
import type { Placed } from '../players/standings.ts';
import type { Say } from '../text/say.ts';
import type { NameOf } from '../ui/names.ts';

const MEDALS = [' 🥇', ' 🥈', ' 🥉'];

/** A player's row on a leaderboard, and under it how many results stand behind it. */
export function placeLines(say: Say, season: Season, line: Placed, nameOf: NameOf): string[] {
  const { place, figure, games } = line;
  const medal = (place && figure > 0 && MEDALS[place - 1]) || '';
  const shown = `**${say.number(figure, isSummed(season) ? 0 : 1)}**`;
  const heading = `${place ? `**#${place}** ` : ''}${nameOf(line)} · ${shown}${medal}`;
  if (season.unit === 'day' && season.span === 'day') return [heading];
  const played =
    season.unit === 'day' ? say('count.days', { days: games }) : say('count.games', { games });
  return [
    heading,
    `-# ${place ? played : say('leaderboard.needs', { played, more: neededFor(season) - games })}`,
  ];
}
