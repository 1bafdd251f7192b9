// Under the wrong key every name hashes differently, and the database would look empty.
import { HostError } from '../errors.ts';
import { type Cipher, NO_CIPHER } from './codec.ts';
import { type Database, isEmpty } from './database.ts';
import { swap } from './steps.ts';

/** Only an encrypted database has this row. */
export const KEY_CHECK = 'key-check';

export const keyCheckFor = (cipher: Cipher): string => cipher.seal(KEY_CHECK, '');

export function requireMatchingKey(
  cipher: Cipher,
  check: string,
  what: 'database' | 'backup',
): void {
  if (cipher === NO_CIPHER)
    throw new HostError(`The ${what} is encrypted, but DATA_KEY is not set.`);
  if (cipher.unseal(KEY_CHECK, check) === undefined) {
    throw new HostError(`DATA_KEY is not the key that the ${what} was encrypted with.`);
  }
}

/** Throws unless the cipher fits the database. An empty database takes it on. */
export async function unlock(database: Database, cipher: Cipher): Promise<void> {
  if (cipher !== NO_CIPHER && (await isEmpty(database))) {
    await database.commit(
      swap(KEY_CHECK, undefined, keyCheckFor(cipher)),
      performance.now() + 5000,
    );
  }
  const check = await database.keyv.get(KEY_CHECK);
  if (check !== undefined) requireMatchingKey(cipher, check, 'database');
  else if (cipher !== NO_CIPHER) {
    throw new HostError(
      'DATA_KEY is set, but the database is not encrypted. To encrypt it, run `tavern backup` without the key, then `tavern restore` with the key into a new database.',
    );
  }
}
