import { createKeyv } from '@keyv/postgres';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { openDatabase, Store } from '../../src/store/store.ts';
import { textOf } from '../support/messages.ts';
import { runTavern } from '../support/process.ts';
import { storeContract } from '../support/store-contract.ts';
import { environmentFor, openTavern, startDiscord } from '../support/tavern.ts';
import { atDistance } from './distance.ts';
import { startPostgres } from './server.ts';

const postgres = await startPostgres();

storeContract(async () => {
  const url = await postgres.newDatabase();
  const [first, second] = await Promise.all(
    [url, url].map(async (each) => new Store(await openDatabase(each))),
  );
  const keyv = createKeyv({ uri: url, table: 'tavern_keyv' });
  await keyv.has('ready');
  onTestFinished(() => Promise.all([first.close(), second.close(), keyv.disconnect()]));
  return { first, second, keyv };
});

test('a locked row gets "try again" in time, and the move does not land later', async () => {
  const url = await postgres.newDatabase();
  const { alice } = await openTavern({ env: { DATABASE_URL: url } });
  const board = await alice.command('yahtzee');
  const other = new pg.Client(url);
  await other.connect();
  await other.query('BEGIN; SELECT * FROM tavern_keyv FOR UPDATE');
  expect(textOf(await alice.press(board, /^Roll/))).toContain('try again');
  await other.end();
  expect(textOf(await alice.command('yahtzee'))).toContain('2 rolls left');
});

test('moves that arrive together share a read and a commit, and a locked one holds up no other', async () => {
  const url = await postgres.newDatabase();
  let trips = 0;
  const store = new Store(await openDatabase(await atDistance(url, 2, () => trips++)));
  const other = new pg.Client(url);
  onTestFinished(() => store.close());
  const kind = { name: 'count', version: 1, schema: z.int() };
  const add = (id) =>
    store.update(id, async (tx) => {
      const slot = await tx.open(kind, id);
      slot.set((slot.value ?? 0) + 1);
      return slot.value;
    });
  const ids = Array.from({ length: 50 }, (_, at) => `${at}`);
  await add('locked');
  trips = 0;
  await Promise.all(ids.map(add));
  expect(trips).toBe(2);

  await other.connect();
  await other.query("BEGIN; SELECT * FROM tavern_keyv WHERE key = 'count:locked' FOR UPDATE");
  const locked = add('locked');
  expect(new Set(await Promise.all(ids.map(add)))).toEqual(new Set([2]));
  await other.end();
  expect(await locked).toBe(2);
});

test('the health check fails while the database is down, and play resumes after', async () => {
  const env = { DATABASE_URL: await postgres.newDatabase(), PORT: '0' };
  const { alice, bot, logged } = await openTavern({ transport: 'http', env });
  const board = await alice.command('yahtzee');
  await postgres.crash();
  const { status } = await fetch(`http://127.0.0.1:${bot.port}/health`);
  const told = await alice.press(board, /^Roll/);
  await postgres.start();
  expect([status, textOf(told)]).toEqual([503, expect.stringContaining('try again')]);
  expect(textOf(await alice.press(board, /^Roll/))).toContain('1 roll left');
  expect(logged.join()).not.toContain('hunter2');
});

test.each([
  [postgres.urlOf('absent'), 'database "absent" does not exist'],
  ['postgres://tavern:hunter2@localhost:1/tavern', 'ECONNREFUSED'],
  ['mysql://tavern:hunter2@localhost/tavern', 'must be sqlite://FILE or postgres://'],
])('database %# stops the start: %s', async (url, cause) => {
  const env = { ...environmentFor(await startDiscord(), ''), DATABASE_URL: url };
  const { code, stderr } = await runTavern(['start'], { env });
  expect(code).toBe(1);
  expect(stderr).toMatch(/^[^\n]*DATABASE_URL[^\n]*\n$/);
  expect(stderr).toContain(cause);
  expect(stderr).not.toContain('hunter2');
});
