// The samples stop at noon on Wednesday, where the tests' clock begins. Alice has a game open in
// every mode. Carol is off the boards, and has not been told of a result. Erin's deletion and two
// posts fall due within a minute. Only a plain file is ever due a scrub.
import { readFileSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../src/base/calendar.ts';
import { SERVER } from '../src/playground/stand-in/stand-in.ts';
import { dumpOf } from './support/busy-evening.ts';
import { openEvent } from './support/daily.ts';
import { boxesOf, buttonsOf, diceOf, labelsOf, postsIn, textOf } from './support/messages.ts';
import {
  clickOld,
  controlsOf,
  DAVE,
  drawnBy,
  expectAnswers,
  expectFigures,
  FORMS,
  figuresIn,
  fileHolding,
  oldButton,
  tavernHolding,
} from './support/samples.ts';
import { ALICE, BOB, CAROL, crowdOf, nextBoard, seat } from './support/seat.ts';

const RELEASE = '0199bd7';
const ERIN = { id: '200000000000000005', name: 'Erin' };
const MANAGER = { ...BOB, manager: true };
const MINUTE_MS = 60_000;
const KINDS =
  'challenge erasure games history marker pace player post practice rivalry secret server standing table';

async function gamesPagesOf(player) {
  const pages = [await player.command('games')];
  const older = () => buttonsOf(pages.at(-1)).find(({ label }) => label === 'Older');
  while (older() && !older().disabled) pages.push(await player.press(pages.at(-1), 'Older'));
  return pages;
}

const countIn = (pages, label) => pages.flatMap(labelsOf).filter((each) => each === label).length;
const finishedIn = (pages) =>
  countIn(pages, 'Review') + countIn(pages, 'View') + countIn(pages, 'Results');

/** Each tries to move, as only the player who is up gets a board back. */
async function playOut(discord, players, opened) {
  let board = opened;
  for (let turn = 0; !labelsOf(board).includes('Review'); turn++) {
    expect(turn, textOf(board)).toBeLessThan(100);
    // Nobody has pressed anything since the upgrade, so the board moves to call them.
    const moved = turn < players.length * 2 && nextBoard(discord, 'Leave');
    const answer = await players[turn % players.length].step(board);
    if (labelsOf(answer).includes('Show the board')) board = await moved;
    else if (labelsOf(answer).length > 0) board = answer;
  }
}

function pass(tavern, ms) {
  tavern.clock.now += ms;
  return tavern.restart();
}

describe.each(FORMS)('the %s %s', (name, form) => {
  const open = () => tavernHolding(RELEASE, name, form);

  test('holds every kind of record', async () => {
    using database = new DatabaseSync(await fileHolding(RELEASE, name, form));
    const keys = database
      .prepare(`SELECT key FROM ${form === 'backup' ? 'tavern_' : ''}keyv`)
      .all();
    const kinds = [...KINDS.split(' '), ...(name === 'plain' ? ['scrub'] : [])];
    expect(keys.map(({ key }) => key.split(':')[0])).toEqual(expect.arrayContaining(kinds));
  });

  test('shows the figures, results and finished games that it showed', async () => {
    const { alice, bob, carol, discord, drawn, logged } = await open();
    const board = (game, period) => bob.command('leaderboard', { game, period });
    expectFigures({ content: await alice.stats() }, drawn.stats);
    expectFigures({ content: await alice.stats({ player: BOB }) }, drawn.rivalStats);
    expectFigures(await alice.command('daily'), drawn.daily);
    expectFigures(await board('daily', 'week'), drawn.dailyLeaders);
    expectFigures(await board('daily', 'yesterday'), drawn.dailyLeadersYesterday);
    expectFigures(await board('hilo', 'all'), drawn.hiloLeadersEver);
    expectFigures(await board('hilo', 'week'), drawn.hiloLeaders);
    expect(textOf(await board('hilo', 'week'))).not.toContain(CAROL.name);
    await seat(discord, MANAGER).command('server restore', { player: CAROL });
    expectFigures(await board('hilo', 'week'), drawn.hiloLeadersWithCarol);

    const results = (card) => clickOld(alice, oldButton(card, 'Progress'));
    expectFigures(await results(drawn.closedDuel), drawn.duelResults);
    expectFigures(await results(drawn.forfeitedChallenge), drawn.forfeitResults);

    const then = [1, 2, 3, 4].map((page) => drawn[`games ${page}`]);
    const now = await gamesPagesOf(alice);
    const timesIn = (pages) => pages.flatMap((page) => textOf(page).match(/(?<=<t:)\d+/g) ?? []);
    expect(timesIn(now)).toEqual(expect.arrayContaining(timesIn(then)));
    expect(countIn(now, 'Open')).toBe(countIn(then, 'Open'));
    // It left the forfeit out, which counted, and the cancelled game, which did not.
    expect(finishedIn(now)).toBe(countIn(then, 'Review') + 1);

    await carol.command('daily');
    const toCarol = () =>
      [...discord.messages.values()].filter((each) => each.visibleTo === CAROL.id);
    await expect.poll(() => toCarol().map(textOf).join()).toMatch(/Alice.*\b66\b/s);
    expect(logged).toEqual([]);
  });

  test('has open games, challenges, tables and a question that all play to their end', async () => {
    const { alice, bob, carol, discord, drawn, logged } = await open();
    const before = await gamesPagesOf(alice);

    const marked = await clickOld(alice, oldButton(drawn.practiceQuestion, 'Roll all'));
    expect(labelsOf(marked)).toContain('Next');
    expect(await alice.stats()).toMatch(/Practice.*\b2\b/s);
    expect(textOf(await alice.press(marked, 'Next'))).toContain('From one of your games');
    // The one fight was fled. The other games have only kinds of mistake that are no longer used.
    expect((await alice.stats()).match(/Worst habit.*/g)).toEqual([
      expect.stringContaining('ending early'),
    ]);

    for (const [mode, secret, guesses] of [
      ['classic', 29, ['57', '18']],
      ['tolls', 71, ['46']],
    ]) {
      const won = await alice.command('hilo', { mode, guess: `${secret}` });
      expect(labelsOf(won)).toContain('Review');
      expect(figuresIn(textOf(won))).toEqual(expect.arrayContaining(guesses));
    }
    for (const mode of ['classic', 'tactics'])
      await alice.finish(await alice.command('ogre', { mode }));
    for (const [then, board] of [
      [drawn.tenBoard, await alice.command('yahtzee', { rules: 'ten' })],
      [drawn.classicBoard, await alice.command('yahtzee', { rules: 'classic' })],
      [drawn.dailyBoard, await openEvent(alice, 1)],
    ]) {
      expect(diceOf(board)).toEqual(diceOf(then));
      await alice.finish(board);
    }
    // The day's luck comes from the stored secret.
    expect(diceOf(await openEvent(carol, 1))).toEqual(diceOf(drawn.dailyDice));

    for (const player of [alice, bob])
      await player.finish(await clickOld(player, oldButton(drawn.openDuel, 'Play')));
    await alice.type(await clickOld(alice, oldButton(drawn.openChallenge, 'Play')), '83');
    await clickOld(bob, oldButton(drawn.openChallenge, 'Close'));

    await playOut(
      discord,
      [alice, bob],
      await clickOld(alice, oldButton(drawn.lobby, 'Start'), 'leaderboard'),
    );
    for (const [table, players] of [
      [drawn.computerTable, [alice]],
      [drawn.tavernTable, [alice]],
      [drawn.nudgedTable, [bob, alice]],
    ]) {
      const rolled = await clickOld(alice, oldButton(table, 'Roll all'), 'leaderboard');
      expect(boxesOf(rolled)).toHaveLength(boxesOf(table).length);
      await playOut(discord, players, rolled);
    }

    const after = await gamesPagesOf(alice);
    // What is still open is the next event of her daily.
    expect([countIn(after, 'Open'), finishedIn(after)]).toEqual([
      1,
      countIn(before, 'Open') + finishedIn(before),
    ]);
    expect([logged, discord.refusals]).toEqual([[], []]);
  });

  test('keeps its recap, and why each other one stopped, and sends the posts that it owed', async () => {
    const tavern = await open();
    const { discord, drawn, logged } = tavern;
    const reasons = [/gone/, /archived/, /locked/, /View Channel/, /Send Messages/];
    for (const [at, { user }] of crowdOf(discord, reasons.length).entries()) {
      const place = { guildId: `30000000000000001${at}`, channelId: `30000000000000002${at}` };
      const manager = seat(discord, { ...user, manager: true }, place);
      expect(textOf(await manager.command('server recap'))).toMatch(reasons[at]);
    }

    await pass(tavern, MINUTE_MS);
    await expect.poll(() => postsIn(discord)).toHaveLength(3);
    const [recap, call, results] = [/🌅/, /^<@/, /^###.* over/].map((said) =>
      postsIn(discord).find((post) => said.test(textOf(post))),
    );
    expect([recap.place, results.place]).toEqual([SERVER, SERVER]);
    expectFigures(recap, drawn.dailyLeadersYesterday);
    expect(figuresIn(textOf(results))).toContain('91');
    expect(call.pinged.toSorted()).toEqual([ALICE.id, BOB.id]);
    await expect.poll(() => dumpOf(tavern)).not.toContain('"post:');
    expect([logged, discord.refusals]).toEqual([[], []]);
  });

  test('remembers one deletion, finishes another, and can delete everyone else', async () => {
    const tavern = await open();
    const { alice, bob, carol, discord, logged } = tavern;
    expect(labelsOf(await seat(discord, DAVE).command('daily'))).not.toContain('Type a guess');

    const leaders = async () => textOf(await bob.command('leaderboard', { game: 'hilo' }));
    expect(await leaders()).toContain(ERIN.name);
    await pass(tavern, MINUTE_MS);
    await expect.poll(() => dumpOf(tavern)).not.toContain('"erasure:');
    expect(await leaders()).not.toContain(ERIN.name);

    for (const player of [alice, bob, carol, ...crowdOf(discord, 5)]) await player.deleteData();
    await expect
      .poll(() => dumpOf(tavern))
      .not.toMatch(/"(player|games|history|standing|rivalry|challenge|table|practice|about):/);
    expect(logged).toEqual([]);
  });
});

test('the next recap goes out, and a day later no deleted id is left in the plain file', async () => {
  const tavern = await tavernHolding(RELEASE, 'plain', 'database');
  const [, score] = textOf(tavern.drawn.daily).match(/Score: (\d+)/);
  await pass(tavern, DAY_MS);
  await expect
    .poll(() => postsIn(tavern.discord).map(textOf))
    .toContainEqual(expect.stringMatching(`Alice.*\\b${score}\\b`));
  await pass(tavern, DAY_MS);
  await expect.poll(() => dumpOf(tavern)).not.toMatch(/"(scrub|erasure):/);
  await tavern.restart();
  const file = readFileSync(tavern.file);
  expect([ALICE, DAVE, ERIN].map(({ id }) => file.includes(id))).toEqual([true, false, false]);
  expect(tavern.logged).toEqual([]);
});

test('every kind of button on each card works, or says how to get back to the game', async () => {
  const { deleteQuestion, ...cards } = drawnBy(RELEASE, 'plain');
  const tavern = await tavernHolding(RELEASE, 'plain', 'database');
  const actionOf = ({ custom_id }) => custom_id.split(':')[0];
  // The deletion goes last, as it leaves the other buttons nothing to act on.
  for (const card of [...Object.values(cards), deleteQuestion]) {
    const byAction = Map.groupBy(controlsOf(card), actionOf);
    await expectAnswers(
      tavern,
      [...byAction.values()].map(([first]) => first),
    );
  }
});
