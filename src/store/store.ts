import { HostError, messageOf } from '../errors.ts';
import { type Cipher, cipherFor, NO_CIPHER } from './codec.ts';
import { type Database, tooSlow } from './database.ts';
import { unlock } from './key-check.ts';
import { Lanes } from './lanes.ts';
import { Link } from './link.ts';
import { Transaction, type Warn } from './transaction.ts';

/** Leaves a second of Discord's three for the reply to travel. */
const WRITE_PATIENCE_MS = 2000;

export class Store {
  readonly database: Database;
  readonly #lanes = new Lanes();
  readonly #link: Link;
  readonly #cipher: Cipher;
  readonly #warn: Warn | undefined;

  constructor(database: Database, cipher: Cipher = NO_CIPHER, warn?: Warn) {
    this.database = database;
    this.#link = new Link(database);
    this.#cipher = cipher;
    this.#warn = warn;
  }

  /**
   * The one way to write. Calls that share a lane run in order. `decide` runs again if another
   * process changed its records first, so it must do nothing but read and set them.
   */
  update<Result>(lane: string, decide: (tx: Transaction) => Promise<Result>): Promise<Result> {
    const deadline = performance.now() + WRITE_PATIENCE_MS;
    return this.#lanes.run(lane, async () => {
      for (;;) {
        const tx = new Transaction(this.#link, this.#cipher, this.#warn);
        const result = await decide(tx);
        const steps = tx.steps();
        if (steps.length === 0) return result;
        if (performance.now() > deadline) throw tooSlow();
        if (await this.#link.commit(steps, deadline)) return result;
      }
    });
  }

  async close(): Promise<void> {
    await this.database[Symbol.asyncDispose]();
  }
}

export async function openDatabase(url: string, { mustExist = false } = {}): Promise<Database> {
  try {
    const file = /^sqlite:\/\/(.+)/i.exec(url)?.[1];
    if (file) return await (await import('./sqlite.ts')).openSqlite(file, mustExist);
    return await (await import('./postgres.ts')).openPostgres(url);
  } catch (error) {
    throw new HostError(`Cannot open the database in DATABASE_URL: ${messageOf(error)}`);
  }
}

export async function openStore(
  url: string,
  dataKey: string | undefined,
  warn: Warn,
): Promise<Store> {
  const [database, cipher] = [await openDatabase(url), cipherFor(dataKey)];
  await unlock(database, cipher);
  return new Store(database, cipher, warn);
}
