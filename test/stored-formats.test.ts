// The samples are what release 0fc640e really stored and drew. They are never regenerated.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { restore } from '../src/store/backup.ts';
import { dumpOf, KEY } from './support/busy-evening.ts';
import { openEvent } from './support/daily.ts';
import { scratchFolder } from './support/folder.ts';
import { componentsOf, labelsOf, textOf } from './support/messages.ts';
import { BOB, seat } from './support/seat.ts';
import { openTavern } from './support/tavern.ts';

const sample = (name) => join(import.meta.dirname, 'samples', '0fc640e', name);
const unzipped = (name) => gunzipSync(readFileSync(sample(name)));
const DAVE = { id: '200000000000000004', name: 'Dave' };

async function tavernHolding(name, form) {
  const file = join(scratchFolder(), 'tavern.sqlite');
  const key = name === 'encrypted' ? KEY : '';
  if (form === 'database') writeFileSync(file, unzipped(`${name}.sqlite.gz`));
  else
    await restore(`sqlite://${file}`, { DATA_KEY: key }, sample(`${name}.backup`), () => undefined);
  const drawn = JSON.parse(unzipped(`${name}.messages.json.gz`).toString());
  return { ...(await openTavern({ file, env: { DATA_KEY: key } })), drawn };
}

/** Clicks a component of the old release's, on a message that the stand-in knows. */
const clickOld = async (player, { custom_id, options }) =>
  player.send(await player.command('help'), custom_id, options && [options[0].value]);

const oldButton = (message, label) => componentsOf(message).find((each) => each.label === label);

describe.each([
  ['plain', 'database'],
  ['plain', 'backup'],
  ['encrypted', 'database'],
  ['encrypted', 'backup'],
])('the %s %s', (name, form) => {
  test('shows the statistics, rivalries, leaderboards and daily that it showed', async () => {
    const tavern = await tavernHolding(name, form);
    const { alice, drawn, logged } = tavern;
    const figuresOf = (message) => textOf(message).match(/(?<![@\d])\d+(\.\d+)?/g);
    for (const [now, then] of [
      [await alice.command('stats'), drawn.stats],
      [await alice.command('stats', { player: BOB }), drawn.rivalStats],
    ])
      expect(figuresOf(now)).toEqual(figuresOf(then));
    await expect.poll(() => dumpOf(tavern)).not.toContain('"rank:');
    const averagesOf = (message) => textOf(message).match(/ · \*\*[\d.]+\*\*/g);
    const hilo = await alice.command('leaderboard', { game: 'hilo', period: 'all' });
    expect(averagesOf(hilo)).toEqual(averagesOf(drawn.hiloLeaders).slice(0, -1));
    const sums = [...textOf(drawn.dailyLeaders).matchAll(/> · \*\*([\d.]+)\*\* over (\d)/g)];
    expect(averagesOf(await alice.command('leaderboard', { period: 'week' }))).toEqual(
      sums.map(([, average, days]) => ` · **${average * days}**`),
    );
    expect(textOf(await alice.command('daily'))).toMatch(
      /HiLo\*\*\n.* 100\n.*In progress.*Streak: 1 day/s,
    );
    expect(logged).toEqual([]);
  });

  test('has an open game of each mode that plays to its end and counts', async () => {
    const { alice, bob, discord, drawn, logged } = await tavernHolding(name, form);
    const fight = await alice.command('ogre', { mode: 'classic' });
    expect(textOf(fight)).toContain('Ogre (10), You (5)');
    await alice.finish(await alice.command('yahtzee', { rules: 'classic' }));
    expect(await alice.stats()).toMatch(/Classic dice\*\*\nGames played: 1/);

    expect(textOf(await alice.finish(await openEvent(alice, 1)))).toContain('Daily points');

    const play = oldButton(drawn.openChallenge, 'Play');
    expect(textOf(await clickOld(seat(discord, DAVE), play))).toContain('no seat');
    for (const player of [alice, bob]) await player.finish(await clickOld(player, play));
    expect(textOf(await clickOld(bob, play))).toContain('duel over');
    expect(logged).toEqual([]);
  });

  test('still knows who deleted their data today, and can delete everyone else', async () => {
    const tavern = await tavernHolding(name, form);
    const { discord, alice, bob, carol } = tavern;
    expect(textOf(await openEvent(seat(discord, DAVE), 0))).toContain('before deleting your data');
    for (const player of [alice, bob, carol]) await player.deleteData();
    await expect
      .poll(() => dumpOf(tavern))
      .not.toMatch(/"(player|games|standing|rivalry|challenge|rank|board|about):/);
  });
});

test('every button that it drew works, or says how to get back to the game', async () => {
  const { drawn } = await tavernHolding('plain', 'database');
  for (const message of Object.values(drawn)) {
    const { alice, bob, discord, logged } = await tavernHolding('plain', 'database');
    for (const component of componentsOf(message).filter(({ custom_id }) => custom_id)) {
      const player = component.custom_id.includes(BOB.id) ? bob : alice;
      const { custom_id, options } = component;
      const on = await player.command('help');
      const answer = await discord.click(player.user, on, custom_id, options && [options[0].value]);
      const said = answer.modal ? 'a modal' : textOf(answer.message);
      expect(said, custom_id).not.toMatch(/not something I can do|went wrong|untouched|damaged/);
    }
    expect([logged, discord.refusals]).toEqual([[], []]);
  }
  const { alice } = await tavernHolding('plain', 'database');
  expect(labelsOf(await clickOld(alice, oldButton(drawn.fightBoard, 'Attack')))).toContain('Flee');
});
