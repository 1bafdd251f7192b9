import { setImmediate } from 'node:timers/promises';
import { GAMES } from '../games/index.ts';

/** Lets clicks in between the steps. A click that comes first solves what it needs. */
export async function prepareCoaches(): Promise<void> {
  for (const step of GAMES.flatMap(({ coach }) => coach.preparations ?? [])) {
    await setImmediate();
    step();
  }
}
