import { checkNodeVersion } from './base/node-version.ts';
import type { Tavern, TavernOptions } from './library/types.ts';

export type { Choice, Strategy, TurnView } from './autoplay/strategy.ts';
export type { Box } from './games/yahtzee/rule-sets.ts';

export type {
  Attempt,
  CommandName,
  GameOver,
  GameResult,
  Match,
  Tavern,
  TavernOptions,
} from './library/types.ts';

/** Opens Tavern's database. It registers nothing, and answers nothing until it is attached. */
export async function createTavern(options: TavernOptions = {}): Promise<Tavern> {
  checkNodeVersion();
  // Loaded only now, as an older Node would fail on it with a less helpful error.
  const { OpenTavern } = await import('./library/tavern.ts');
  return OpenTavern.open(options);
}
