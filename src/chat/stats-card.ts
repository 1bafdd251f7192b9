import { figure } from '../games/coach.ts';
import type { Game } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { costPerGame, type Effort, perfectShare, type Skill, trendOf } from '../games/skill.ts';
import type { Player } from '../sessions/player.ts';
import { BRAND_COLOUR, type Card, card, DIVIDER, text } from '../ui/components.ts';
import { count, mention, percent } from '../ui/words.ts';

function skillLines({ coach }: Game, skill: Skill): string[] {
  if (skill.overall[0] === 0) return [];
  const cost = (effort: Effort): string => figure(coach, costPerGame(effort));
  const lines = [
    `Perfect decisions: ${percent(perfectShare(skill.overall))}`,
    `Average cost per game: ${cost(skill.overall)}${coach.measure.unit}`,
  ];
  const trend = trendOf(skill);
  if (!trend) return lines;
  const { games, lately, before } = trend;
  const change = Math.sign(Number(cost(lately)) - Number(cost(before)));
  const direction = ['↗ improving', '→ steady', '↘ slipping'][change + 1];
  const figures = `${percent(perfectShare(lately))} perfect, cost ${cost(lately)}${coach.measure.unit}`;
  return [...lines, `-# Last ${count(games, 'game')}: ${figures}, ${direction}`];
}

export function statsCard(player: Player): Card {
  const played = GAMES.filter((game) => player.tally(game).played > 0);
  const untried = GAMES.filter((game) => !played.some(({ command }) => command === game.command));
  const commands = [...new Set(untried.map(({ command }) => `\`/${command}\``))].join(', ');

  return card(
    BRAND_COLOUR,
    text(
      `### 📊 Statistics · ${mention(player.id)}`,
      played.length === 0 && `No finished games yet. Pull up a chair and play one: ${commands}.`,
    ),
    ...played.flatMap((game) => [
      DIVIDER,
      text(
        `**${game.emoji} ${game.title}**`,
        ...game.stats(player.tally(game)),
        ...skillLines(game, player.skill(game)),
      ),
    ]),
    ...(played.length > 0 && commands ? [DIVIDER, text(`-# Still to try: ${commands}`)] : []),
  );
}
