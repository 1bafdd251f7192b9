import { describe, expect, test } from 'vitest';
import { dumpOf } from './support/busy-evening.ts';
import { openEvent } from './support/daily.ts';
import { textOf } from './support/messages.ts';
import {
  clickOld,
  controlsOf,
  DAVE,
  drawnBy,
  expectAnswers,
  FORMS,
  figuresIn,
  oldButton,
  tavernHolding,
} from './support/samples.ts';
import { BOB, seat } from './support/seat.ts';

const RELEASE = '0fc640e';

/** That release drew a trend from too few games. */
const TREND = /^.*Last \d.*$/gm;

describe.each(FORMS)('the %s %s', (name, form) => {
  test('shows the statistics, rivalries, leaderboards and daily that it showed', async () => {
    const tavern = await tavernHolding(RELEASE, name, form);
    const { alice, drawn, logged } = tavern;
    for (const [now, then] of [
      [await alice.stats(), drawn.stats],
      [await alice.stats({ player: BOB }), drawn.rivalStats],
    ])
      expect(figuresIn(now)).toEqual(figuresIn(textOf(then).replace(TREND, '')));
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
    const { alice, bob, discord, drawn, logged } = await tavernHolding(RELEASE, name, form);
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
    const tavern = await tavernHolding(RELEASE, name, form);
    const { discord, alice, bob, carol } = tavern;
    expect(textOf(await seat(discord, DAVE).command('daily'))).toContain(
      'before deleting your data',
    );
    for (const player of [alice, bob, carol]) await player.deleteData();
    await expect
      .poll(() => dumpOf(tavern))
      .not.toMatch(/"(player|games|standing|rivalry|challenge|rank|board|about):/);
  });
});

test('every button that it drew works, or says how to get back to the game', async () => {
  const drawn = drawnBy(RELEASE, 'plain');
  await expectAnswers(
    await tavernHolding(RELEASE, 'plain', 'database'),
    Object.values(drawn).flatMap(controlsOf),
  );
});
