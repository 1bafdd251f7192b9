// The process in which one strategy file plays all its games, in order.
import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../../errors.ts';
import { CLASSIC, TEN } from '../../games/yahtzee/scoring.ts';
import { chanceOf, gameSeed } from '../deal.ts';
import { loadStrategy } from '../load.ts';
import { playGame } from '../play.ts';
import { LOADING_SEED, seedMathRandom } from '../random.ts';
import { DEALS_FD, report } from './protocol.ts';

const [file = '', rules, seed = ''] = process.argv.splice(2);
const set = rules === CLASSIC.name ? CLASSIC : TEN;

new Worker(new URL('./guard.js', import.meta.url), { workerData: process.ppid });
seedMathRandom(LOADING_SEED);

const METHODS = Object.entries({
  'Array.prototype': Array.prototype,
  'String.prototype': String.prototype,
  'Map.prototype': Map.prototype,
  Array,
  Object,
  Number,
  Math,
}).flatMap(([owner, object]) =>
  Object.entries(Object.getOwnPropertyDescriptors(object))
    .filter(([, { value }]) => typeof value === 'function')
    .map(([key, { value }]) => ({ name: `${owner}.${key}`, object, key, value })),
);

/** The likely cause of any trouble that follows. It calls no array method, as any may be gone. */
function replacedMethod(): string | undefined {
  for (const { name, object, key, value } of METHODS) {
    if (Reflect.get(object, key) !== value) return `it replaced ${name}`;
  }
  return undefined;
}

function fail(cause: string): void {
  const replaced = replacedMethod();
  report({ failure: replaced ? `${replaced}, and then ${cause}` : cause });
}

process.on('uncaughtException', (error) => fail(`it threw "${messageOf(error)}" outside play`));

try {
  const strategy = await loadStrategy(file);
  report({ name: strategy.name, description: strategy.description });
  let game = 0;
  for await (const dealt of createInterface(new Socket({ fd: DEALS_FD, writable: false }))) {
    seedMathRandom(gameSeed(seed, ++game));
    const { steps, forfeit } = playGame(strategy, set, chanceOf(dealt));
    let moves = '';
    for (const { move } of steps) moves += moves ? ` ${move}` : move;
    if (forfeit && replacedMethod()) fail(forfeit);
    else report({ moves, forfeit });
  }
} catch (error) {
  fail(messageOf(error));
}
