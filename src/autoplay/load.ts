import { parse, resolve } from 'node:path';
import { createJiti } from 'jiti';
import { messageOf } from '../base/errors.ts';
import type { Strategy } from './strategy.ts';

const LONGEST_NAME = 40;

interface Player {
  readonly name?: unknown;
  readonly description?: unknown;
  readonly play: Strategy['play'];
}

const plays = (value: unknown): value is Player => typeof Object(value).play === 'function';

const isClass = (value: unknown): value is new () => unknown =>
  typeof value === 'function' && (plays(value.prototype) || /^class\b/.test(String(value)));

const isFunction = (value: unknown): value is Strategy['play'] => typeof value === 'function';

function asPlayer(value: unknown): Player | undefined {
  if (plays(value)) return value;
  const made = isClass(value) && new value();
  return plays(made) ? made : undefined;
}

/** The default export comes first, then a `play` function, then the one export that can play. */
function playerIn(exports: Record<string, unknown>): Player {
  const main = exports.default ?? exports;
  const player = asPlayer(main) ?? asPlayer(exports);
  if (player) return player;
  if (isFunction(main) && !isClass(main)) return { ...exports, play: main };

  const named = Object.entries({ ...Object(main), ...exports });
  // A helper class may not expect to be constructed, so it is tried only if nothing else plays.
  const evident = named.filter(([, value]) => plays(value) || plays(Object(value).prototype));
  const candidates = evident.length > 0 ? evident : named;
  const [only, ...others] = new Set(
    candidates.map(([, value]) => value).filter((value) => plays(value) || isClass(value)),
  );
  if (others.length > 0 && evident.length > 0) {
    const names = evident.map(([name]) => name).join(', ');
    throw new Error(`it exports several strategies (${names}), so one must be the default`);
  }
  const found = [only, ...others].values().map(asPlayer).find(Boolean);
  if (found) return found;
  throw new Error('it must export a play function, or an object or class that has one');
}

const oneLine = (text: string): string => text.replaceAll(/[\p{Cc}\s]+/gu, ' ').trim();

const textOf = (value: unknown): string => (typeof value === 'string' ? oneLine(value) : '');

/** Runs the user's file, so only the command line may call it. Throws the cause if it cannot. */
export async function loadStrategy(file: string): Promise<Strategy> {
  const jiti = createJiti(import.meta.url, { fsCache: false });
  const exports = await jiti.import(resolve(file)).catch((error: unknown) => {
    throw new Error(`it did not load: ${oneLine(messageOf(error))}`);
  });
  const player = playerIn(Object(exports));
  return {
    name: [...(textOf(player.name) || textOf(parse(file).name))].slice(0, LONGEST_NAME).join(''),
    description: textOf(player.description),
    play: (view) => player.play(view),
  };
}
