import { setMaxListeners } from 'node:events';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import QuickLRU from 'quick-lru';
import { HostError, messageOf } from '../base/errors.ts';
import { Lanes } from '../base/lanes.ts';
import type { Warn } from '../base/warnings.ts';
import { sqliteFileOf } from './address.ts';
import { type Cipher, NO_CIPHER } from './codec.ts';
import { Connection, ReadCache } from './connection.ts';
import { type Database, isEmpty, StorageFault } from './database.ts';
import { type EntryPoint, STANDALONE } from './entry-point.ts';
import { unlock } from './key-check.ts';
import type { CommitStep } from './steps.ts';
import { textsWritten } from './steps.ts';
import { Transaction } from './transaction.ts';

/** Leaves a second of Discord's three for the reply to travel. No read or commit is begun later. */
const PATIENCE_MS = 2000;

const CROWDS = 100;
const LOOK_AGAIN_MS = 500;

interface Decided<Result> {
  readonly result: Result;
  readonly steps: readonly CommitStep[];
  readonly crowdedKey: string | undefined;
  readonly restsOnAssumption: boolean;
  readonly proofKeys: ReadonlySet<string>;
  readonly afterCommit: readonly (() => void)[];
}

export class Store {
  readonly database: Database;
  readonly isEncrypted: boolean;
  readonly #lanes = new Lanes();
  /** What this process last wrote to each crowded record, and when. */
  readonly #latest = new QuickLRU<string, { text: string; at: number }>({ maxSize: CROWDS });
  readonly #connection: Connection;
  readonly #cipher: Cipher;
  readonly #warn: Warn | undefined;
  readonly #closing = new AbortController();
  readonly #doubts = new Set<Promise<unknown>>();

  constructor(database: Database, cipher: Cipher = NO_CIPHER, warn?: Warn) {
    this.database = database;
    this.isEncrypted = cipher !== NO_CIPHER;
    this.#connection = new Connection(database);
    this.#cipher = cipher;
    this.#warn = warn;
    setMaxListeners(0, this.#closing.signal);
  }

  /**
   * The way to write records. Calls that share a lane run in order. `decide` runs again if another
   * process changed its records first or an assumption is unproven, so it must only read and set them.
   */
  update<Result>(lane: string, decide: (tx: Transaction) => Promise<Result>): Promise<Result> {
    const deadline = performance.now() + PATIENCE_MS;
    return this.#lanes.run(lane, async () => {
      for (let mayAssume = true; ; mayAssume = false) {
        const cache = new ReadCache(this.#connection, deadline, mayAssume);
        const began = performance.now();
        let decided = await this.#decide(cache, decide);
        const key = decided.crowdedKey;
        // Writers of one record run in turn and reuse the last result, so each needs only its commit.
        const isDone = await (key === undefined
          ? this.#commit(decided, deadline)
          : this.#lanes.run(key, async () => {
              const latest = this.#latest.get(key);
              if (latest && latest.at > began) {
                cache.correct(key, latest.text);
                decided = await this.#decide(cache, decide);
              }
              return this.#commit(decided, deadline);
            }));
        if (!isDone) continue;
        for (const act of decided.afterCommit) act();
        return decided.result;
      }
    });
  }

  async #decide<Result>(
    cache: ReadCache,
    decide: (tx: Transaction) => Promise<Result>,
  ): Promise<Decided<Result>> {
    const tx = new Transaction(cache, this.#cipher, this.#warn);
    const result = await decide(tx);
    const { crowdedKey, restsOnAssumption, proofKeys, afterCommit } = tx;
    return { result, steps: tx.steps(), crowdedKey, restsOnAssumption, proofKeys, afterCommit };
  }

  async #commit(decided: Decided<unknown>, deadline: number): Promise<boolean> {
    const { steps, crowdedKey, restsOnAssumption } = decided;
    if (restsOnAssumption) return false;
    if (steps.length === 0) return true;
    const isApplied = await this.#connection.commit(steps, deadline).catch((error) => {
      if (error instanceof StorageFault && decided.afterCommit.length > 0) {
        const doubt = this.#findOut(decided, deadline).finally(() => this.#doubts.delete(doubt));
        this.#doubts.add(doubt);
      }
      throw error;
    });
    if (!isApplied) return false;
    const text = crowdedKey && textsWritten(steps).get(crowdedKey);
    if (crowdedKey && text) this.#latest.set(crowdedKey, { text, at: performance.now() });
    return true;
  }

  /** A commit can land and lose only its acknowledgement. What it wrote then shows that it did. */
  async #findOut(
    { steps, proofKeys, afterCommit }: Decided<unknown>,
    deadline: number,
  ): Promise<void> {
    const proof = [...textsWritten(steps)].filter(([key]) => proofKeys.has(key));
    const { signal } = this.#closing;
    for (let isLast = proof.length === 0; !isLast; ) {
      await sleep(LOOK_AGAIN_MS, undefined, { signal }).catch(() => undefined);
      const isTooLateToLand = performance.now() > deadline + LOOK_AGAIN_MS;
      const texts = await this.database.keyv
        .getMany(proof.map(([key]) => key))
        .catch(() => undefined);
      const hasLanded = proof.every(([, text], at) => text === texts?.[at]);
      if (hasLanded) for (const act of afterCommit) act();
      isLast = hasLanded || signal.aborted || (texts !== undefined && isTooLateToLand);
    }
  }

  /** What a list is called in the database. */
  storedName(list: string): string {
    return this.#cipher.name(list);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all(this.#doubts);
    await this.database[Symbol.asyncDispose]();
  }
}

export async function openDatabase(
  url: string,
  { mustExist = false, entryPoint = STANDALONE } = {},
): Promise<Database> {
  const opening = { mustExist, needsOwnFile: entryPoint.needsOwnFile };
  try {
    const file = sqliteFileOf(url);
    if (file) return await (await import('./sqlite.ts')).openSqlite(file, opening);
    return await (await import('./postgres.ts')).openPostgres(url, opening);
  } catch (error) {
    throw new HostError(
      `Cannot open the database in ${entryPoint.addressName}: ${messageOf(error)}`,
    );
  }
}

function whereIs(url: string): string {
  const file = sqliteFileOf(url);
  if (file) return `the SQLite file ${resolve(file)}`;
  const { host, pathname } = new URL(url.replace(/\/\/.*@/, '//'));
  return `PostgreSQL at ${host}${pathname}`;
}

/** `description` is for the log, and holds no password. */
export async function openStore(
  url: string,
  dataKey: string | undefined,
  warn: Warn,
  entryPoint: EntryPoint,
): Promise<{ store: Store; description: string }> {
  await using onFailure = new AsyncDisposableStack();
  const database = onFailure.use(await openDatabase(url, { entryPoint }));
  const age = (await isEmpty(database)) ? 'NEW and empty' : 'not new';
  const cipher = await unlock(database, dataKey, entryPoint.keyName).catch((error) => {
    throw new HostError(`${messageOf(error)} The database is ${whereIs(url)}.`);
  });
  const description = `The database is ${whereIs(url)}. It is ${age}, and ${dataKey ? 'encrypted' : 'not encrypted'}.`;
  onFailure.move();
  return { store: new Store(database, cipher, warn), description };
}
