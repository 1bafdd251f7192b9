import { beforeAll, expect, test } from 'vitest';
import { labelsOf } from '../support/messages.ts';
import { ALICE, seat } from '../support/seat.ts';
import { startDiscord } from '../support/tavern.ts';
import { copySources, sharedFolder } from './checkout.ts';
import { launch, run } from './host.ts';

const PRODUCTION = { NODE_ENV: 'production' };
const clone = sharedFolder();

beforeAll(async () => {
  copySources(clone);
  await run(['npm', 'ci'], clone, PRODUCTION);
});

test('with NODE_ENV=production, npm ci builds a bot that npm start runs', async () => {
  const discord = await startDiscord();
  const env = { ...PRODUCTION, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
  await launch(['npm', 'start'], clone, env, /is ready/);
  expect(labelsOf(await seat(discord, ALICE).command('ogre'))).toContain('Attack');
});
