import { chmodSync, existsSync, mkdirSync, realpathSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { parseEnv } from 'node:util';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { labelsOf } from '../support/messages.ts';
import { ALICE, seat } from '../support/seat.ts';
import { startDiscord } from '../support/tavern.ts';
import { CHECKOUT, filesIn, readText, sharedFolder } from './checkout.ts';
import { buildImage } from './dockerfile.ts';
import { launch, run } from './host.ts';

const VOLUME = '/app/data';
const scratch = sharedFolder();
let image = null;

beforeAll(async () => {
  image = await buildImage(CHECKOUT, scratch);
});

test('the entry point plays, backs up and stops, and writes only to the volume', async () => {
  const before = new Set(filesIn(image.root));
  const discord = await startDiscord();
  const cwd = image.path('.');
  const env = { ...image.env, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
  const bot = await launch([...image.entrypoint, ...image.cmd], cwd, env, /is ready/);
  expect(labelsOf(await seat(discord, ALICE).command('ogre'))).toContain('Attack');
  const backup = [...image.entrypoint, 'backup', image.path('/app/data/copy')];
  expect(await run(backup, cwd, env)).toMatch(/^Wrote .*: [1-9]\d* rows/);
  expect(await bot.stop()).toBe(0);

  const written = filesIn(image.root)
    .filter((file) => !before.has(file))
    .map((file) => relative(VOLUME, `/${file}`));
  expect(written).toEqual(['copy', 'tavern.sqlite']);
});

test("set-up writes .env in the host's folder, and its key encrypts the volume", async () => {
  const discord = await startDiscord();
  const env = { ...image.env, DISCORD_API_URL: discord.apiUrl };
  const setup = [...image.entrypoint, 'setup'];
  // Root may write anywhere, and the image's user may not.
  const user = process.getuid() === 0 ? { uid: 65_534, gid: 65_534 } : {};
  const [app, host] = [image.path('.'), join(scratch, 'host')];
  mkdirSync(host);
  chmodSync(host, 0o777);
  chmodSync(scratch, 0o755);
  chmodSync(app, 0o555);
  onTestFinished(() => chmodSync(app, 0o755));

  await expect(run(setup, app, env, user)).rejects.toThrow(/cannot write .env.*-w \/host/s);
  expect(await run(setup, host, env, { ...user, input: discord.token })).toContain('--env-file');

  const database = { DATABASE_URL: `sqlite://${join(scratch, 'volume.sqlite')}` };
  const saved = { ...env, ...database, ...parseEnv(readText(host, '.env')) };
  const start = [...image.entrypoint, ...image.cmd];
  await (await launch(start, app, saved, /is ready/)).stop();
  await expect(run(start, app, { ...saved, DATA_KEY: '' })).rejects.toThrow(/encrypted/);
});

test('the image can draw', async () => {
  const draw = "require('@napi-rs/canvas').createCanvas(1, 1).toDataURL()";
  expect(await run(['node', '-p', draw], image.path('.'), image.env)).toMatch(/^data:image\/png/);
});

test('the user is not root, and owns the volume', () => {
  expect(image.user).not.toMatch(/^(root|0)(:|$)/);
  expect(readText(image.root, 'owners')).toContain(
    `${image.user}:${image.user} ${realpathSync(image.path(VOLUME))}\n`,
  );
});

test('the image has no development dependencies and no second Node', () => {
  const { packages } = JSON.parse(readText(CHECKOUT, 'package-lock.json'));
  const unwanted = Object.keys(packages).filter(
    (path) => packages[path].dev || path === 'node_modules/node',
  );
  expect(unwanted).toContain('node_modules/typescript');
  expect(unwanted.filter((path) => existsSync(join(image.path('.'), path)))).toEqual([]);
  expect(filesIn(image.path('.')).filter((file) => basename(file) === 'node')).toEqual([]);
});
