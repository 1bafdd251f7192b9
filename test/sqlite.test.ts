import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { createKeyv } from '@keyv/sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { openDatabase, Store } from '../src/store/store.ts';
import { luckOf } from './faults/luck.ts';
import { scratchFolder } from './support/folder.ts';
import { storeContract } from './support/store-contract.ts';

async function setUp() {
  const file = join(scratchFolder(), 'new folder', 'tavern.sqlite');
  const first = new Store(await openDatabase(`sqlite://${file}`));
  const second = new Store(await openDatabase(`sqlite://${file}`));
  const keyv = createKeyv({ uri: `sqlite://${file}`, table: 'tavern_keyv' });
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

const COUNTER = {
  name: 'counter',
  version: 1,
  schema: z.string(),
  listings: (text) => [{ list: `about:${text.slice(0, 12)}`, score: text.length }],
};

test('a scrub keeps every change made meanwhile, through a stop, a reader and a second copy', async () => {
  const { first, second, file } = await setUp();
  const luck = luckOf('scrub', 'writer');
  const model = new Map();
  const write = (id, value) =>
    second.update(id, async (tx) => {
      (await tx.open(COUNTER, id)).set(value);
      model[value ? 'set' : 'delete'](`counter:${id}`, value);
    });
  const textFor = (id) => id.padEnd(12 + luck.roll(250), '.');
  const ids = (name, length) => Array.from({ length }, (_, at) => `${name}${at}`);
  const everyone = ids('', 400).flatMap((at) => [`gone${at}`, `kept${at}`]);
  for (let round = 0; round < 3; round++)
    await Promise.all(everyone.map((id) => write(id, textFor(id))));

  let steps = 0;
  expect(await first.database.scrub(() => steps++ > 5)).toBe(false);
  await Promise.all(ids('gone', 400).map((id) => write(id, undefined)));
  // Reading the file in this process would drop the locks on it.
  const isLeft = () => spawnSync('grep', ['-q', 'gone', file, `${file}-wal`]).status === 0;
  first.database.emptyLog();
  expect(isLeft()).toBe(true);

  const reader = new DatabaseSync(file);
  reader.exec('BEGIN; SELECT COUNT(*) FROM tavern_keyv');
  setTimeout(() => reader.close(), 300);
  let isDone = false;
  const scrubs = Promise.all([first, second].map(({ database }) => database.scrub(() => false)));
  void scrubs.finally(() => {
    isDone = true;
  });
  while (!isDone) {
    const id = `kept${luck.roll(250) + luck.roll(250)}`;
    await write(id, luck.oneIn(4) ? undefined : textFor(id));
  }

  const { database } = first;
  expect([await scrubs, isLeft()]).toEqual([[true, true], false]);
  const rows = await database.query(
    "SELECT key, value ->> 'value' ->> 'data' AS data FROM tavern_keyv",
  );
  expect(new Map(rows.map(({ key, data }) => [key, data]))).toEqual(model);
  const listed = await database.query('SELECT member, score FROM tavern_lists');
  expect(new Map(listed.map(({ member, score }) => [member, score]))).toEqual(
    new Map([...model].map(([key, text]) => [key, text.length])),
  );
  expect(await database.query('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
  expect(await database.query("SELECT name FROM sqlite_schema WHERE type != 'index'")).toHaveLength(
    3,
  );
});
