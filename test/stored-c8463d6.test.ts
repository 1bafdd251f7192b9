// The samples stop at noon on Wednesday, where the tests' clock begins. Alice has half played
// yesterday's daily and today's, and has a game open in every mode. Carol has left a table that goes
// on. The library wrote the encrypted sample, and the standalone bot the plain one.
import { describe, expect, test } from 'vitest';
import { dumpOf } from './support/busy-evening.ts';
import { openEvent } from './support/daily.ts';
import { diceOf, labelsOf, textOf } from './support/messages.ts';
import {
  clickOld,
  controlsOf,
  DAVE,
  drawnBy,
  expectAnswers,
  expectFigures,
  FORMS,
  oldButton,
  tavernHolding,
} from './support/samples.ts';
import { BOB, nextPost, seat } from './support/seat.ts';

const RELEASE = 'c8463d6';

describe.each(FORMS)('the %s %s', (name, form) => {
  test('shows the figures and settings that it showed', async () => {
    const { alice, discord, drawn, logged } = await tavernHolding(RELEASE, name, form);
    const board = (game, period) => alice.command('leaderboard', { game, period });
    expectFigures({ content: await alice.stats() }, drawn.stats);
    expectFigures({ content: await alice.stats({ player: BOB }) }, drawn.rivalStats);
    expectFigures(await alice.command('daily'), drawn.daily);
    expectFigures(await board('daily', 'week'), drawn.dailyLeaders);
    expectFigures(await board('daily', 'yesterday'), drawn.dailyLeadersYesterday);
    expectFigures(await board('dice-ten', 'all'), drawn.diceLeaders);
    expectFigures(await board('table', 'all'), drawn.tableLeaders);
    expectFigures(
      await clickOld(alice, oldButton(drawn.closedDuel, 'Progress')),
      drawn.duelResults,
    );
    expect(
      textOf(await seat(discord, { ...BOB, manager: true }).command('server recap')),
    ).toContain('13:00 in `Europe/London`');
    expect(textOf(await seat(discord, DAVE).command('daily'))).toContain('before deleting');
    expect(logged).toEqual([]);
  });

  test('has dailies and other games that play to their end, and can then delete everyone', async () => {
    const tavern = await tavernHolding(RELEASE, name, form);
    const { alice, bob, carol, drawn, logged } = tavern;
    const dice = await openEvent(alice, 1);
    expect(diceOf(dice)).toEqual(diceOf(drawn.dailyBoard));
    await alice.finish(dice);
    const today = nextPost(tavern.discord, /server’s streak/);
    for (let day = 0; day < 2; day++) {
      const fight = await alice.press(await alice.command('daily'), 'Play');
      expect(labelsOf(fight)).toContain('Heavy blow');
      await alice.finish(fight);
    }
    expect(await alice.stats()).toContain('Current streak: 3');
    expect(textOf(await today)).toContain('streak: **3 days**');

    for (const board of [drawn.tacticsBoard, drawn.yatzyBoard]) {
      const [move] = controlsOf(board);
      await alice.finish(await clickOld(alice, move));
    }
    for (const player of [alice, bob])
      await player.finish(await clickOld(player, oldButton(drawn.openDuel, 'Play')));
    await bob.finish(await clickOld(bob, oldButton(drawn.openChallenge, 'Play')));
    expect(
      labelsOf(await clickOld(alice, oldButton(drawn.practiceQuestion, 'Roll all'))),
    ).toContain('Next');
    for (const table of [drawn.tableWithLeaver, drawn.computerTable])
      expect(textOf(await clickOld(alice, oldButton(table, 'Roll all'), 'leaderboard'))).toContain(
        '1 roll left',
      );

    for (const player of [alice, bob, carol]) await player.deleteData();
    await expect
      .poll(() => dumpOf(tavern))
      .not.toMatch(/"(player|games|history|standing|rivalry|challenge|table|practice|about):/);
    expect(logged).toEqual([]);
  });
});

test('every kind of button on each card works, or says how to get back to the game', async () => {
  const tavern = await tavernHolding(RELEASE, 'plain', 'database');
  const byAction = Map.groupBy(
    Object.values(drawnBy(RELEASE, 'plain')).flatMap(controlsOf),
    ({ custom_id }) => custom_id.split(':')[0],
  );
  await expectAnswers(
    tavern,
    [...byAction.values()].map(([first]) => first),
  );
});

test('what it had left uncounted in an open challenge and at a table counts once', async () => {
  const { alice, bob, carol, drawn } = await tavernHolding(RELEASE, 'plain', 'database');
  await bob.finish(await clickOld(bob, oldButton(drawn.openChallenge, 'Play')));
  await clickOld(bob, oldButton(drawn.openChallenge, 'Close'));
  expect(await alice.stats()).toContain('Total rounds played: 4');
  await alice.press(
    await clickOld(alice, oldButton(drawn.tableWithLeaver, 'Roll all'), 'leaderboard'),
    'Roll all',
  );
  expect(await carol.stats()).toMatch(/Games played: 1\nEnded early: 1/);
  await bob.deleteData();
  expect(await alice.stats()).toMatch(/Ten-box dice\*\*\nGames played: 3/);
});
