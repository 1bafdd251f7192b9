// One game's page of `/stats`.

import { describeKind, describeValue } from '../games/commentary.ts';
import { describeRecord, type Game, titleOf } from '../games/game.ts';
import { costPerGame, habitsOf, perfectShare, trendOf } from '../games/skill.ts';
import type { StatsPage } from '../play/feature.ts';
import type { Player } from '../players/player.ts';
import type { Say } from '../text/say.ts';
import type { Line } from '../ui/components.ts';

function skillLines(say: Say, game: Game, player: Player): Line[] {
  const [tally, skill] = [player.tally(game), player.skill(game)];
  const [[costliest], trend] = [habitsOf(game, skill), trendOf(skill)];
  const cost = game.commentary.cost(say, describeValue(say, game, costPerGame(skill.overall)));
  const share = say.percent(perfectShare(skill.overall));
  const hasWholeGame = skill.recent.length > 0;
  return [
    hasWholeGame && say('stats.perfect', { share: describeRecord(say, tally, share) }),
    hasWholeGame && say('stats.cost', { cost: describeRecord(say, tally, cost) }),
    hasWholeGame && tally.quit > 0 && `-# ${say('stats.wholeOnly')}`,
    trend && say('stats.trend', { games: trend.lately.games, direction: trend.direction }),
    costliest &&
      `-# ${say('stats.costliest', {
        habit: describeKind(say, game, costliest.kind),
        assisted: tally.assisted,
      })}`,
  ];
}

export function gamePage(say: Say, game: Game, player: Player): StatsPage | undefined {
  const tally = player.tally(game);
  if (tally.played === 0) return undefined;
  return {
    id: game.id,
    emoji: game.emoji,
    title: titleOf(say, game),
    summary: say('count.games', { games: tally.played }),
    lines: [
      game.stats(say, tally),
      tally.assisted > 0 && say('stats.assisted', { games: tally.assisted }),
      ...skillLines(say, game, player),
    ],
  };
}
