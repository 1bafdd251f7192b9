import { statSync } from 'node:fs';
import { join } from 'node:path';
import { createKeyv } from '@keyv/sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase, Store } from '../src/store/store.ts';
import { scratchFolder } from './support/folder.ts';
import { storeContract } from './support/store-contract.ts';

async function setUp() {
  const file = join(scratchFolder(), 'new folder', 'tavern.sqlite');
  const first = new Store(await openDatabase(`sqlite://${file}`));
  const second = new Store(await openDatabase(`sqlite://${file}`));
  const keyv = createKeyv(`sqlite://${file}`);
  await keyv.has('ready');
  onTestFinished(() => Promise.all([first.close(), second.close(), keyv.disconnect()]));
  return { first, second, keyv, file };
}

storeContract(setUp);

test('the file is private, in WAL mode and fully synced', async () => {
  const { first, file } = await setUp();
  expect(await first.database.query('PRAGMA journal_mode')).toEqual([{ journal_mode: 'wal' }]);
  expect(await first.database.query('PRAGMA synchronous')).toEqual([{ synchronous: 2 }]);
  expect(statSync(file).mode & 0o077).toBe(0);
});
