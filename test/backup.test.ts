import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { HostError } from '../src/base/errors.ts';
import { backUp, restore } from '../src/store/backup.ts';
import { readBackup } from '../src/store/backup-file.ts';
import { NO_CIPHER } from '../src/store/codec.ts';
import { dumpOf, everythingShown, KEY, playEverything } from './support/busy-evening.ts';
import { scratchFolder } from './support/folder.ts';
import { runTavern, spawnTavern } from './support/process.ts';
import { openTavern } from './support/tavern.ts';

const ignore = () => undefined;

async function backedUp(DATA_KEY = '') {
  const tavern = await openTavern({ env: { DATA_KEY } });
  await playEverything(tavern);
  const cwd = scratchFolder();
  const run = (args, file, key) =>
    runTavern(args, { cwd, env: { DATABASE_URL: `sqlite://${file}`, DATA_KEY: key } });
  expect(await run(['backup', 'copy'], tavern.file, DATA_KEY)).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('rows so far'),
  });
  return { tavern, run, cwd, copy: join(cwd, 'copy'), target: join(cwd, 'new.sqlite') };
}

test.each([
  ['plain', '', ''],
  ['encrypted', KEY, KEY],
  ['gaining a key', '', KEY],
])('a backup of a running bot restores whole (%s)', async (_, before, after) => {
  const { tavern, run, copy, target } = await backedUp(before);
  expect(statSync(copy).mode & 0o777).toBe(0o600);
  expect(/\d{17}/.test(gunzipSync(readFileSync(copy)))).toBe(!before);
  expect((await run(['restore', 'copy'], target, after)).code).toBe(0);

  const restored = await openTavern({ file: target, env: { DATA_KEY: after } });
  expect(await everythingShown(restored)).toEqual(await everythingShown(tavern));
  expect(/\d{17}/.test(await dumpOf(restored))).toBe(!after);
});

test('a backup of many pages is one moment of the database', async () => {
  const { bot, file } = await openTavern();
  const { database } = bot.store;
  await database.query(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1500)
    INSERT INTO tavern_keyv (key, value) SELECT 'row:' || i, 'before' FROM n`);
  const folder = scratchFolder();
  const [copy, url] = [join(folder, 'copy'), `sqlite://${folder}/new`];
  await backUp(`sqlite://${file}`, NO_CIPHER, copy, () =>
    database.query("UPDATE tavern_keyv SET value = 'after'"),
  );
  expect(await restore(url, NO_CIPHER, copy, ignore)).toBe(1501);
  expect(`${gunzipSync(readFileSync(copy))}`.match(/before/g)).toHaveLength(1500);
});

test('an interrupted backup leaves no file', async () => {
  const { bot, file } = await openTavern();
  await bot.store.database.query(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200000)
    INSERT INTO tavern_keyv (key, value) SELECT i, hex(randomblob(100)) FROM n`);
  const cwd = scratchFolder();
  const run = spawnTavern(['backup', 'copy'], { cwd, env: { DATABASE_URL: `sqlite://${file}` } });
  await once(run.child.stderr, 'data');
  expect([await run.stop('SIGINT'), readdirSync(cwd)]).toEqual([1, []]);
  expect(run.stderr).toContain('interrupted');
});

test('a bad file, a wrong key or a database in use is refused with nothing changed', async () => {
  const { tavern, run, cwd, copy, target } = await backedUp(KEY);
  const whole = readFileSync(copy);
  writeFileSync(join(cwd, 'cut'), whole.subarray(0, -5));
  writeFileSync(join(cwd, 'foreign'), gzipSync('{"hello":1}\n'));
  writeFileSync(join(cwd, 'endless'), gzipSync(Buffer.alloc(20_000_000, 'x')));
  writeFileSync(join(cwd, 'newer'), gzipSync('{"tavernBackup":2}\n'));
  const [files, stored] = [readdirSync(cwd), await dumpOf(tavern)];

  for (const [args, database, key, reason] of [
    [['restore', 'cut'], target, KEY, 'cut is not a whole Tavern backup'],
    [['restore', 'foreign'], target, KEY, 'does not begin like one'],
    [['restore', 'endless'], target, KEY, 'not a whole Tavern backup'],
    [['restore', 'newer'], target, KEY, 'newer release'],
    [['restore', 'absent'], target, KEY, 'Cannot read absent'],
    [['restore', 'copy'], target, '', 'DATA_KEY is not set'],
    [['restore', 'copy'], target, 'b2'.repeat(32), 'not the key'],
    [['restore', 'copy'], tavern.file, KEY, 'not empty'],
    [['backup', 'copy'], tavern.file, KEY, 'already exists'],
    [['backup', 'other'], tavern.file, '', 'DATA_KEY is not set'],
    [['backup', 'other'], target, KEY, 'there is no file'],
    [['backup', 'no/folder'], tavern.file, KEY, 'The backup failed'],
  ]) {
    expect(await run(args, database, key)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(reason),
    });
  }
  expect([readdirSync(cwd), await dumpOf(tavern), readFileSync(copy)]).toEqual([
    files,
    stored,
    whole,
  ]);
  expect(existsSync(target)).toBe(false);
});

test('a damaged backup is read exactly as it was written, or refused in words', async () => {
  const { copy } = await backedUp();
  const whole = readFileSync(copy);
  const lines = `${gunzipSync(whole)}`.trimEnd().split('\n');
  async function rowsOf(bytes) {
    const rows = [];
    writeFileSync(copy, bytes);
    return readBackup(copy, (row) => void rows.push(row)).then(
      () => rows,
      (error) => error,
    );
  }
  const original = await rowsOf(whole);
  const [byte, line] = [fc.nat(whole.length - 1), fc.nat(lines.length - 1)];
  const repacked = (edited) => gzipSync(edited.join('\n'));
  const damage = fc.oneof(
    byte.map((at) => whole.subarray(0, at)),
    fc.tuple(byte, fc.nat(7)).map(([at, bit]) => whole.with(at, whole[at] ^ (1 << bit))),
    line.map((at) => repacked(lines.toSpliced(at, 1))),
    line.map((at) => repacked(lines.toSpliced(at, 0, lines[at]))),
    fc.tuple(line, fc.json()).map(([at, junk]) => repacked(lines.with(at, junk))),
    fc.uint8Array(),
  );
  const property = fc.property(damage, async (bytes) => {
    const read = await rowsOf(bytes);
    if (!(read instanceof HostError)) expect(read).toEqual(original);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
