import { decode, encode, type Kind } from './codec.ts';
import { type Database, readText, type Statement, swap } from './database.ts';

/** A record as it was read, and the way to replace it. */
export interface Slot<Value> {
  readonly value: Value | undefined;
  set(value: Value): void;
}

/** Collects writes that take effect together, and only if their records are still as read. */
export class Transaction {
  readonly #database: Database;
  readonly #writes = new Map<string, Statement>();

  constructor(database: Database) {
    this.#database = database;
  }

  async open<Value>(kind: Kind<Value>, ...ids: string[]): Promise<Slot<Value>> {
    const key = [kind.name, ...ids].join(':');
    const before = await readText(this.#database, key);
    return {
      value: before === undefined ? undefined : decode(kind, before),
      set: (value) => this.#writes.set(key, swap(key, before, encode(kind, value))),
    };
  }

  statements(): Statement[] {
    return [...this.#writes.values()];
  }
}
