import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { createKeyv } from '@keyv/sqlite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createTavern } from '../src/index.ts';
import { sqliteFileOf } from '../src/store/address.ts';
import { LIBRARY } from '../src/store/entry-point.ts';
import { openDatabase } from '../src/store/store.ts';
import { KEY } from './support/busy-evening.ts';
import { scratchFolder } from './support/folder.ts';
import { runTavern } from './support/process.ts';
import { fileHolding } from './support/samples.ts';
import { OLD_KEYV, OLD_ROWS, sharingContract } from './support/sharing-contract.ts';
import { openTavern } from './support/tavern.ts';

const STALE_VIEW =
  'CREATE TABLE gone (a); CREATE VIEW stale AS SELECT a FROM gone; DROP TABLE gone';
const newFile = () => join(scratchFolder(), 'bot.sqlite');

async function connected(url, work) {
  using connection = new DatabaseSync(sqliteFileOf(url));
  return work(connection);
}

sharingContract({
  newDatabase: () => `sqlite://${newFile()}`,
  run: (url, sql) => connected(url, (connection) => connection.exec(sql)),
  rowsOf: (url, sql) => connected(url, (connection) => connection.prepare(sql).all()),
  createKeyv,
  // The last connection to close removes the log.
  isOpen: (url) => existsSync(`${sqliteFileOf(url)}-wal`),
});

function hostWithOldKeyv() {
  const file = newFile();
  const host = new DatabaseSync(file);
  onTestFinished(() => host.close());
  host.exec(OLD_KEYV);
  return { file, host };
}

test("the host's transaction keeps its lock against other programs", async () => {
  const { file, host } = hostWithOldKeyv();
  host.exec('BEGIN EXCLUSIVE');
  await expect(createTavern({ database: `sqlite://${file}` })).rejects.toThrow(/locked/);
  const write =
    "new (require('node:sqlite').DatabaseSync)(process.argv[1]).exec('DELETE FROM keyv')";
  expect(`${spawnSync(process.execPath, ['-e', write, file]).stderr}`).toContain('is locked');
});

test("a scrub rebuilds Tavern's table, and not the host's", async () => {
  const { file, host } = hostWithOldKeyv();
  const places = () =>
    host
      .prepare(
        "SELECT rootpage FROM sqlite_schema WHERE name IN ('keyv', 'tavern_keyv') ORDER BY name",
      )
      .all();
  await using database = await openDatabase(`sqlite://${file}`);
  host.exec("INSERT INTO tavern_keyv (key, value) VALUES ('kept', 'a')");
  const [hosts, taverns] = places();

  expect(await database.scrub(() => false)).toBe(true);
  expect(places()).toEqual([hosts, expect.not.objectContaining(taverns)]);
  expect(host.prepare('SELECT * FROM keyv').all()).toEqual(OLD_ROWS);
  expect(await database.keyv.get('kept')).toBe('a');
});

test("the library refuses a file with another program's tables, and leaves it as it was", async () => {
  const { file, host } = hostWithOldKeyv();
  await expect(createTavern({ database: `sqlite://${file}` })).rejects.toThrow(
    /another program's tables \(keyv\).*Leave the `database` option out/,
  );
  expect(host.prepare('PRAGMA journal_mode').get()).toEqual({ journal_mode: 'delete' });
  expect(host.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").all()).toHaveLength(1);
});

test('the commands in that refusal move the games that c8463d6 kept beside a host', async () => {
  const file = await fileHolding('c8463d6', 'encrypted', 'database');
  await connected(`sqlite://${file}`, (host) => host.exec(`${OLD_KEYV}; ${STALE_VIEW}`));
  const { message } = await createTavern({ database: `sqlite://${file}`, dataKey: KEY }).catch(
    (error) => error,
  );
  const cwd = scratchFolder();
  const steps = [...message.matchAll(/DATABASE_URL="(.*)" npx tavern (.*)/g)];
  expect(steps).toHaveLength(2);
  for (const [, DATABASE_URL, args] of steps)
    expect(
      await runTavern(args.split(' '), { cwd, env: { DATABASE_URL, DATA_KEY: KEY } }),
    ).toMatchObject({ code: 0 });

  const moved = join(cwd, 'data/tavern.sqlite');
  await (await createTavern({ database: `sqlite://${moved}`, dataKey: KEY })).close();
  const { alice } = await openTavern({ file: moved, env: { DATA_KEY: KEY } });
  expect(await alice.stats()).toContain('Best score: 52');
  expect(
    await connected(`sqlite://${file}`, (host) => host.prepare('SELECT * FROM keyv').all()),
  ).toEqual(OLD_ROWS);
});

test('once the host makes a table in its file, the library writes no more', async () => {
  const url = `sqlite://${newFile()}`;
  await using database = await openDatabase(url, { entryPoint: LIBRARY });
  const write = (key) => database.commit([['insert', key, 'a']], Number.POSITIVE_INFINITY);
  expect(await write('before')).toBe(true);
  await connected(url, (host) => host.exec(OLD_KEYV));
  await expect(write('after')).rejects.toThrow(/another program's tables.*npx tavern backup/s);
  expect(await database.keyv.get('after')).toBeUndefined();
});

test('a scrub leaves views as they were, even one that is stale', async () => {
  const url = `sqlite://${newFile()}`;
  await using database = await openDatabase(url);
  await connected(url, (host) =>
    host.exec(`${STALE_VIEW}; CREATE VIEW names AS SELECT key FROM tavern_keyv`),
  );
  const views = () => database.query("SELECT sql FROM sqlite_schema WHERE type = 'view'");
  const before = await views();
  expect(await database.scrub(() => false)).toBe(true);
  expect([await views(), await database.query('SELECT * FROM names')]).toEqual([before, []]);
});

test("a refusal leaves the host's log alone, and waits for a table that is about to be made", async () => {
  const file = newFile();
  const host = new DatabaseSync(file);
  onTestFinished(() => host.close());
  setTimeout(() => host.exec(`PRAGMA journal_mode = WAL; ${OLD_KEYV}`), 300);
  const opened = vi.spyOn(DatabaseSync.prototype, 'prepare');
  await expect(createTavern({ database: `sqlite://${file}` })).rejects.toThrow('another program');
  expect([opened.mock.calls, existsSync(`${file}-wal`)]).toEqual([[], true]);
  opened.mockRestore();
});
