import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createTavern } from '../../src/index.ts';
import { backUp, restore } from '../../src/store/backup.ts';
import { readBackup } from '../../src/store/backup-file.ts';
import { KEY } from './busy-evening.ts';
import { scratchFolder } from './folder.ts';
import { textOf } from './messages.ts';
import { runTavern } from './process.ts';
import { openTavern, startDiscord } from './tavern.ts';

/** The table as keyv 4 and 5 make it, with a row whose key Tavern also uses. */
export const OLD_KEYV = `CREATE TABLE keyv (key VARCHAR(255) PRIMARY KEY, value TEXT);
  INSERT INTO keyv VALUES ('key-check', 'mine'), ('keyv:coins', '{"value":7}')`;
export const OLD_ROWS = [
  { key: 'key-check', value: 'mine' },
  { key: 'keyv:coins', value: '{"value":7}' },
];

const ignore = () => undefined;
const openAndClose = async (options) => (await createTavern(options)).close();

async function rollOnce(DATABASE_URL, DATA_KEY = '') {
  const { alice, bot } = await openTavern({ env: { DATABASE_URL, DATA_KEY } });
  await alice.press(await alice.command('yahtzee'), /^Roll/);
  await bot.close();
}

async function expectRolled(DATABASE_URL, DATA_KEY = '') {
  const { alice } = await openTavern({ env: { DATABASE_URL, DATA_KEY } });
  expect(textOf(await alice.command('yahtzee'))).toContain('1 roll left');
}

/** `run` and `rowsOf` reach a database as its host would. `isOpen` is true while anything has it open. */
export function sharingContract({ newDatabase, run, rowsOf, createKeyv, isOpen }) {
  const hostRows = (url) => rowsOf(url, 'SELECT * FROM keyv ORDER BY value DESC');
  const expectUntouched = async (url) => expect(await hostRows(url)).toEqual(OLD_ROWS.toReversed());
  const expectNo = (url, table) =>
    expect(rowsOf(url, `SELECT 1 FROM ${table}`)).rejects.toThrow(/no such table|does not exist/);
  async function hostsDatabase() {
    const url = await newDatabase();
    await run(url, OLD_KEYV);
    return url;
  }

  test("an older keyv's table is left as it is by play, a backup and a restore", async () => {
    const [from, to, alone] = [await hostsDatabase(), await hostsDatabase(), await newDatabase()];
    await rollOnce(from, KEY);
    const file = join(scratchFolder(), 'copy');
    await backUp(from, { DATA_KEY: KEY }, file, ignore);
    const rows = [];
    await readBackup(file, (row) => void rows.push(row));
    expect(rows.join()).not.toMatch(/coins|tavern_keyv/);

    for (const url of [to, alone]) {
      await restore(url, { DATA_KEY: KEY }, file, ignore);
      await expectRolled(url, KEY);
    }
    for (const url of [from, to]) await expectUntouched(url);
    await expectNo(alone, 'keyv');
  });

  test.each(['played in', 'restored'])(
    'a keyv that the host makes in a database that was %s, and clears, takes no game with it',
    async (how) => {
      const [first, file] = [await newDatabase(), join(scratchFolder(), 'copy')];
      const database = how === 'restored' ? await newDatabase() : first;
      await rollOnce(first);
      await backUp(first, {}, file, ignore);
      if (how === 'restored') await restore(database, {}, file, ignore);
      await expectNo(database, 'keyv');
      const keyv = createKeyv(database);
      onTestFinished(() => keyv.disconnect());
      await keyv.set('coins', 7);
      expect(await hostRows(database)).toHaveLength(1);
      await keyv.clear();
      await expectRolled(database);
    },
  );

  test('records that an earlier release put in keyv stay there', async () => {
    const database = await newDatabase();
    await rollOnce(database);
    await run(database, 'ALTER TABLE tavern_keyv RENAME TO keyv');
    const before = await hostRows(database);
    await openAndClose({ database });
    expect(await hostRows(database)).toEqual(before);
    await expectNo(database, 'tavern_keyv');
    await expectRolled(database);
  });

  test("set-up takes a database with only the host's rows for a new one", async () => {
    const [discord, DATABASE_URL] = [await startDiscord(), await hostsDatabase()];
    const env = { DATABASE_URL, DISCORD_API_URL: discord.apiUrl };
    const { stdout } = await runTavern(['setup'], { env, input: `${discord.token}\n` });
    expect(stdout).toContain('The new database will be encrypted');
    await expectUntouched(DATABASE_URL);
  });

  test('a backup of a database that Tavern never used makes no table', async () => {
    const url = await hostsDatabase();
    await expect(backUp(url, {}, join(scratchFolder(), 'copy'), ignore)).rejects.toThrow(
      /DATABASE_URL: Tavern has never stored/,
    );
    await expectNo(url, 'tavern_counts');
  });

  test('copies that start together on a new database both open it', async () => {
    const database = await newDatabase();
    await Promise.all([openAndClose({ database }), openAndClose({ database })]);
    expect(await rowsOf(database, 'SELECT key FROM tavern_keyv')).toHaveLength(1);
  });

  test.each([
    [KEY, undefined, /encrypted, but `dataKey` is not set/],
    [KEY, '0'.repeat(64), /`dataKey` is not the key/],
    [undefined, KEY, /`dataKey` is set, but/],
  ])('a key that does not fit is named, and leaves nothing open (%#)', async (was, is, message) => {
    const database = await newDatabase();
    await openAndClose({ database, dataKey: was });
    await expect(createTavern({ database, dataKey: is })).rejects.toThrow(message);
    await expect.poll(() => isOpen(database)).toBe(false);
  });

  test('a damaged secret leaves nothing open', async () => {
    const database = await newDatabase();
    const tavern = await createTavern({ database });
    expect(await isOpen(database)).toBe(true);
    await tavern.close();
    await run(database, "UPDATE tavern_keyv SET value = 'x'");
    await expect(createTavern({ database })).rejects.toThrow(/secret record/);
    await expect.poll(() => isOpen(database)).toBe(false);
  });

  test('tables that cannot be made are blamed on the option, and leave nothing open', async () => {
    const database = await newDatabase();
    await run(database, 'CREATE VIEW tavern_keyv AS SELECT 1 AS one');
    await expect(createTavern({ database })).rejects.toThrow(/Cannot open .* `database` option/);
    await expect.poll(() => isOpen(database)).toBe(false);
  });
}
