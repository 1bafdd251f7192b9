// PostgreSQL as it is sold: behind a pooler, with few rights, and over TLS.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../src/store/store.ts';
import { scratchFolder } from '../support/folder.ts';
import { textOf } from '../support/messages.ts';
import { runTavern } from '../support/process.ts';
import { openTavern } from '../support/tavern.ts';
import { throughPgBouncer } from './pgbouncer.ts';
import { administer, freePort, selfSign, startPostgres } from './server.ts';

const postgres = await startPostgres();
const secure = await startPostgres({ tls: true });

async function expectPlay(url) {
  const { alice } = await openTavern({ env: { DATABASE_URL: url } });
  const board = await alice.command('yahtzee');
  expect(textOf(await alice.press(board, /^Roll/))).toContain('1 roll left');
}

/** A role that can create nothing outside one schema. */
async function tenant(role, schema = role) {
  const admin = await postgres.newDatabase();
  await administer(
    admin,
    `REVOKE ALL ON SCHEMA public FROM PUBLIC;
    CREATE ROLE ${role} LOGIN; CREATE SCHEMA ${schema} AUTHORIZATION ${role}`,
  );
  return { admin, url: admin.replace('tavern', role) };
}

describe.each([1, 5])('through PgBouncer with a pool of %i', (connections) => {
  const pooled = async () => throughPgBouncer(await postgres.newDatabase(), connections);

  test('copies start together, and a game is played, backed up and restored', async () => {
    const [from, to] = [await pooled(), await pooled()];
    for (const copy of await Promise.all([from, from, from].map((url) => openDatabase(url))))
      await copy[Symbol.asyncDispose]();
    await expectPlay(from);

    const file = join(scratchFolder(), 'copy');
    expect((await runTavern(['backup', file], { env: { DATABASE_URL: from } })).code).toBe(0);
    expect((await runTavern(['restore', file], { env: { DATABASE_URL: to } })).code).toBe(0);
    const { alice } = await openTavern({ env: { DATABASE_URL: to } });
    expect(textOf(await alice.command('yahtzee'))).toContain('1 roll left');
  });
});

test('a role with only its own schema keeps everything there', async () => {
  const { admin, url } = await tenant('lodger');
  await expectPlay(url);
  const tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'lodger' ORDER BY 1";
  expect((await administer(admin, tables)).map(({ tablename }) => tablename)).toEqual([
    'tavern_counts',
    'tavern_keyv',
    'tavern_lists',
  ]);
});

test('a schema that is off the search path is told the fix, which works through PgBouncer', async () => {
  const { url } = await tenant('guest', '"Game Room"');
  const fix = /CREATE right.*ALTER ROLE role SET search_path/;
  await expect(openDatabase(url)).rejects.toThrow(fix);
  await administer(url, 'ALTER ROLE guest SET search_path = "Game Room"');
  const pooled = await throughPgBouncer(url, 2);
  await expect(openDatabase(`${pooled}?options=-csearch_path%3Dother`)).rejects.toThrow(fix);
  await expectPlay(pooled);
});

describe('with a self-signed certificate', () => {
  const addressWith = (host, options) =>
    `${secure.urlOf('postgres').replace('127.0.0.1', host)}?${options}`
      .replace('ITS_OWN', secure.certificate)
      .replace('ANOTHER', () => selfSign(scratchFolder()));

  test.each([
    ['127.0.0.1', 'sslmode=require'],
    ['127.0.0.1', 'sslmode=prefer'],
    ['127.0.0.1', 'sslmode=no-verify'],
    ['127.0.0.1', 'sslmode=require&uselibpqcompat=true'],
    ['127.0.0.1', 'sslmode=verify-ca&sslrootcert=ITS_OWN'],
    ['localhost', 'sslmode=verify-full&sslrootcert=ITS_OWN'],
  ])('%s with %s is encrypted', async (host, options) => {
    await using database = await openDatabase(addressWith(host, options));
    const session = 'SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()';
    expect(await database.query(session)).toEqual([{ ssl: true }]);
  });

  test.each([
    ['', /no encryption.*sslmode=require/],
    ['sslmode=verify-ca', /requires specifying a CA with sslrootcert/],
    ['sslmode=verify-ca&sslrootcert=ANOTHER', /self-signed.*sslrootcert=FILE/],
    ['sslmode=require&sslrootcert=ANOTHER', /self-signed/],
    ['sslmode=prefer&sslrootcert=ANOTHER', /self-signed/],
    ['sslmode=require&channel_binding=require', /self-signed/],
    ['sslmode=verify-full', /self-signed.*sslrootcert=FILE/],
    ['sslmode=verify-full&sslrootcert=system', /self-signed/],
    ['sslmode=verify-full&sslrootcert=ITS_OWN', /does not match.*use the host name/],
  ])('"%s" is refused', async (options, message) => {
    await expect(openDatabase(addressWith('127.0.0.1', options))).rejects.toThrow(message);
  });

  test('PGSSLROOTCERT makes sslmode=require verify', async () => {
    vi.stubEnv('PGSSLROOTCERT', selfSign(scratchFolder()));
    onTestFinished(() => vi.unstubAllEnvs());
    const url = addressWith('127.0.0.1', 'sslmode=require');
    await expect(openDatabase(url)).rejects.toThrow(/self-signed/);
  });
});

test('sslmode=require never falls back to plain text', async () => {
  const url = `${postgres.urlOf('postgres')}?sslmode=require`;
  await expect(openDatabase(url)).rejects.toThrow(/does not support SSL.*sslmode=disable/);
});

describe('a password with special characters', () => {
  const addressWith = (password) => secure.urlOf('postgres').replace('hunter2', password);

  async function expectRefusal(line, secret) {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, '.env'), `DATABASE_URL=${line}\n`);
    const { code, stdout, stderr } = await runTavern(['backup', 'copy'], { cwd });
    expect([code, stderr]).toEqual([1, expect.stringContaining('write # as %23')]);
    expect(stdout + stderr).not.toMatch(secret);
  }

  test.each(['open#sesame', 'open/sesame', 'open?sesame', 'sesame%ff'])(
    '%s names the cause, and is not shown',
    (password) => expectRefusal(`"${addressWith(password)}"`, /sesame/),
  );

  test('so does one that is not in quotes', () => expectRefusal(addressWith('sesame#1'), /sesame/));

  test.each(['"', ''])(
    'so does one that passes for a host, in quotes or not (%s)',
    async (quote) => {
      const port = await freePort();
      await expectRefusal(quote + addressWith(`a@127.0.0.1:${port}#b`) + quote, `${port}`);
    },
  );

  test('works once it is escaped as the message says', async () => {
    const admin = `${secure.urlOf('postgres')}?sslmode=no-verify`;
    await administer(admin, "CREATE ROLE odd SUPERUSER LOGIN PASSWORD '#/?@%'");
    await expectPlay(`${addressWith('%23%2F%3F%40%25').replace('tavern', 'odd')}?sslmode=require`);
  });
});
