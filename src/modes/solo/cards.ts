import { VERSION } from '../../assets.ts';
import type { Person } from '../../context.ts';
import type { Game } from '../../games/game.ts';
import { gameCard } from '../../play/board.ts';
import { type Block, button, type Card, DIVIDER, row, section, text } from '../../ui/components.ts';
import { customId } from '../../ui/custom-id.ts';

/** `sessionId` is the finished game on the board. */
export function whatNext(user: string, game: Game, sessionId: string): Block[] {
  const { menu, sequel } = game.view;
  const again = button('Play again', customId('again', user, game.id, sessionId), {
    style: 'primary',
  });
  const stats = button('Statistics', customId('stats', user));
  if (!menu) {
    const other = sequel
      ? [button(sequel.label, customId('again', user, sequel.game, sessionId))]
      : [];
    return [row(again, stats, ...other)];
  }
  return [
    DIVIDER,
    section(again, menu.play),
    section(stats, menu.stats),
    section(button('Quit', customId('goodbye', user, game.id, sessionId)), menu.leave),
  ];
}

export const menuCard = (game: Game, person: Person, ...blocks: Block[]): Card =>
  gameCard(game, person, false, text(`-# Tavern ${VERSION}`), ...blocks);

export function menuButtons(game: Game, user: string): Block[] {
  const { menu } = game.view;
  if (!menu) return [];
  return [
    row(button(menu.play, customId('begin', user, game.id), { style: 'primary' })),
    row(button(menu.stats, customId('stats', user))),
    row(button(menu.leave, customId('goodbye', user, game.id))),
  ];
}
