// Apart from the view, so that the command line can print a game without loading discord.js.
import type { DiceGame } from './rules.ts';

/** What the last turn scored. */
export function scoreLines({ lastTurn }: DiceGame): string[] {
  if (!lastTurn) return [];
  const { points, box, bonus } = lastTurn;
  return [`score = ${points}  category = ${box}`, ...(bonus > 0 ? [`bonus = ${bonus}`] : [])];
}

export const totalLine = (total: number): string => `TOTAL = ${total}`;
