import { existsSync, realpathSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { labelsOf } from '../support/messages.ts';
import { ALICE, seat } from '../support/seat.ts';
import { startDiscord } from '../support/tavern.ts';
import { CHECKOUT, filesIn, readText, sharedFolder } from './checkout.ts';
import { buildImage } from './dockerfile.ts';
import { launch, run } from './host.ts';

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
    .map((file) => relative(image.volume, `/${file}`));
  expect(written).toEqual(['copy', 'tavern.sqlite']);
});

test('the user is not root, and owns the volume', () => {
  expect(image.user).not.toMatch(/^(root|0)(:|$)/);
  expect(readText(image.root, 'owners')).toContain(
    `${image.user}:${image.user} ${realpathSync(image.path(image.volume))}\n`,
  );
});

test('the image has no development dependencies and no second Node', () => {
  const { packages } = JSON.parse(readText(CHECKOUT, 'package-lock.json'));
  const unwanted = Object.keys(packages).filter(
    (path) => packages[path].dev || packages[path].optional,
  );
  expect(unwanted).toContain('node_modules/node');
  expect(unwanted.filter((path) => existsSync(join(image.path('.'), path)))).toEqual([]);
  expect(filesIn(image.path('.')).filter((file) => basename(file) === 'node')).toEqual([]);
});
