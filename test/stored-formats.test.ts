// Each sample holds the rows that a release really wrote. They are never regenerated.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PLAYER } from '../src/sessions/records.ts';
import { restore } from '../src/store/backup.ts';
import { cipherFor } from '../src/store/codec.ts';
import { everythingShown, KEY } from './support/busy-evening.ts';
import { scratchFolder } from './support/folder.ts';
import { labelsOf, textOf } from './support/messages.ts';
import { openTavern } from './support/tavern.ts';

async function tavernHolding(version) {
  const tavern = await openTavern();
  const rows = JSON.parse(
    readFileSync(new URL(`samples/format-${version}.json`, import.meta.url), 'utf8'),
  );
  await tavern.bot.store.database.query('DELETE FROM keyv');
  for (const { key, value } of rows) {
    await tavern.bot.store.database.query(
      'INSERT INTO keyv (key, value) VALUES ($1, $2)',
      key,
      value,
    );
  }
  return tavern;
}

const VERSIONS = Array.from({ length: PLAYER.version }, (_, at) => at + 1);

test.each(VERSIONS)('a player of format %i opens whole, and plays on', async (version) => {
  const { alice } = await tavernHolding(version);
  expect(await alice.stats()).toMatch(/Fewest guesses: 2.*Best score: 12.*Fights won: 1/s);
  expect(textOf(await alice.command('ogre'))).toContain('Ogre (8), You (6)');
  expect(textOf(await alice.command('hilo', { guess: '79' }))).toContain('round 2 in 3 guesses');
  const dice = await alice.command('yahtzee');
  expect(labelsOf(dice).slice(0, 6)).toEqual(['5', '2', '✓ 6', '4', '1', 'Roll (1 left)']);
  await alice.finish(dice);
  expect(await alice.stats()).toContain('Games played: 2');
});

test('the dailies, standings, rivalries and challenges beside format 3 open whole', async () => {
  const { bob, carol } = await tavernHolding(3);
  expect(textOf(await carol.command('stats', { player: bob.user }))).toMatch(
    /Won 0, lost 1.*Best streak: 1/s,
  );
  expect(textOf(await bob.command('leaderboard'))).toContain('Your place: **#1**');
  const card = await bob.send(await bob.command('stats'), 'challenge-refresh::1588673554394644573');
  expect(textOf(card)).toContain(`<@${bob.user.id}> · ✅ finished`);
  await carol.finish(await carol.pressForAside(card, 'Accept'));
  expect(textOf(await bob.press(card, 'Refresh'))).toContain('A tie');
});

test('an encrypted backup of format 1, with standings and challenges of format 2, opens whole', async () => {
  const file = join(scratchFolder(), 'tavern.sqlite');
  const sample = join(import.meta.dirname, 'samples', 'encrypted-backup-1.gz');
  await restore(`sqlite://${file}`, cipherFor(KEY), sample, () => undefined);
  const tavern = await openTavern({ file, env: { DATA_KEY: KEY } });
  const [stats, daily, dice, , board] = await everythingShown(tavern);
  expect(stats).toMatch(/drawn 1.*Fewest guesses: 7.*cost per game: 141\.7.*Best streak: 1/s);
  expect(daily.filter((line) => line.startsWith('**#1**'))).toHaveLength(2);
  expect(dice).toContain('over 1 game');
  expect(board.slice(0, 5)).toEqual(['5', '✓ 6', '3', '1', '6']);
});
