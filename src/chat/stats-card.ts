import { GAMES } from '../games/index.ts';
import type { Player } from '../sessions/player.ts';
import { BRAND_COLOUR, type Card, card, DIVIDER, text } from '../ui/components.ts';
import { mention } from '../ui/words.ts';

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
      text(`**${game.emoji} ${game.title}**`, ...game.stats(player.tally(game))),
    ]),
    ...(played.length > 0 && commands ? [DIVIDER, text(`-# Still to try: ${commands}`)] : []),
  );
}
