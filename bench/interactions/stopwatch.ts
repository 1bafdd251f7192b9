import type { Message } from '../../src/playground/stand-in/types.ts';
import type { BotProcess } from '../harness/bot-process.ts';

export interface Timing {
  readonly name: string;
  readonly answerMs: number;
  readonly holdMs: number;
}

/** Names an interaction by its answer, as only that tells whether a move was the last. */
export type Naming = string | ((answer: Message) => string);

export type Time = (naming: Naming, act: () => Promise<Message>) => Promise<Message>;

export const untimed: Time = (_naming, act) => act();

export const stopwatch =
  (bot: BotProcess, timings: Timing[]): Time =>
  async (naming, act) => {
    await bot.usage('watch-holds');
    const start = performance.now();
    const answer = await act();
    const answerMs = performance.now() - start;
    const { longestHoldMs: holdMs } = await bot.usage();
    timings.push({ name: typeof naming === 'string' ? naming : naming(answer), answerMs, holdMs });
    return answer;
  };
