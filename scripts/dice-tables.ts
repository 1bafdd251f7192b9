// Solves every rule set on all cores, unless the tables were made from the same source.
import { hash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import { assetPath } from '../src/base/assets.ts';
import { RULE_SETS, type RuleSet, type RuleSetName } from '../src/games/yahtzee/rule-sets.ts';
import { sheetCount, solve } from '../src/games/yahtzee/solver.ts';
import { bonusChancePath, CERTAIN, futurePath } from '../src/games/yahtzee/tables.ts';

const SOURCES = ['dice', 'rule-sets', 'scoring', 'hands', 'solver', 'tables']
  .map((name) => new URL(`../src/games/yahtzee/${name}.ts`, import.meta.url))
  .concat(new URL(import.meta.url));

/** A bonus that is larger by this adds that much, times its chance, to what a sheet is worth. */
const NUDGE = 0.001;
/** No more helps, as the largest set's two solves take longer than all the rest. */
const MOST_THREADS = 4;

interface Job {
  readonly name: RuleSetName;
  readonly nudge: number;
}

/** What a worker runs. */
export default function solveJob({ name, nudge }: Job): Float64Array {
  const set = RULE_SETS[name];
  return solve({ ...set, upperBonus: set.upperBonus + nudge });
}

async function writeTables(pool: Tinypool, set: RuleSet): Promise<void> {
  const run = (nudge: number): Promise<Float64Array> => pool.run({ name: set.name, nudge });
  const [future, nudged] = await Promise.all([run(0), set.upperBonus > 0 && run(NUDGE)]);
  writeFileSync(futurePath(set), new Float32Array(future));
  if (!nudged) return;
  const chances = future.map((worth, sheet) =>
    Math.round((((nudged[sheet] ?? 0) - worth) / NUDGE) * CERTAIN),
  );
  writeFileSync(bonusChancePath(set), new Uint16Array(chances));
}

export async function solveTables(): Promise<void> {
  const stamp = assetPath('dice-tables.sha256');
  const digest = hash('sha256', Buffer.concat(SOURCES.map((source) => readFileSync(source))));
  const sets = Object.values(RULE_SETS);
  const made = [
    stamp,
    ...sets.map(futurePath),
    ...sets.filter((set) => set.upperBonus).map(bonusChancePath),
  ];
  if (made.every(existsSync) && readFileSync(stamp, 'utf8') === digest) return;
  rmSync(stamp, { force: true });
  const threads = Math.min(availableParallelism(), MOST_THREADS);
  const pool = new Tinypool({
    filename: import.meta.url,
    minThreads: threads,
    maxThreads: threads,
  });
  const largestFirst = sets.toSorted((a, b) => sheetCount(b) - sheetCount(a));
  await Promise.all(largestFirst.map((set) => writeTables(pool, set))).finally(() =>
    pool.destroy(),
  );
  writeFileSync(stamp, digest);
}
