export type { Choice, Strategy, TurnView } from './autoplay/strategy.ts';
export type { Box } from './games/yahtzee/scoring.ts';
