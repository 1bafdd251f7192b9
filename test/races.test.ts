import { expect, test } from 'vitest';
import { DUEL_MS, MOST_OPEN_CHALLENGES } from '../src/modes/challenge/record.ts';
import { OpenGames } from '../src/players/open-games.ts';
import { BOT } from '../src/playground/stand-in/world.ts';
import { dumpOf } from './support/busy-evening.ts';
import { openEvent } from './support/daily.ts';
import { buttonOf, buttonsOf, labelsOf, textOf } from './support/messages.ts';
import { beforeCommit, twoCopies } from './support/races.ts';
import { ALICE, BOB, noted } from './support/seat.ts';
import { openTavern } from './support/tavern.ts';

const openSessions = ({ bot }, { id }) =>
  bot.store.update(id, async (tx) => (await OpenGames.open(tx, id)).sessions);

/** Presses a button of a card that another copy's Discord holds. */
const pressElsewhere = async (player, card, label) =>
  player.send(await player.command('help'), buttonOf(card, label).custom_id);

test('a daily event that is begun and ended while it is being begun gives no second try', async () => {
  const { slow, quick } = await twoCopies();
  await slow.alice.endEarly(await openEvent(slow.alice, 0));
  const card = await slow.alice.command('daily');
  beforeCommit(slow, async () => quick.alice.endEarly(await openEvent(quick.alice, 1)));
  const shown = await slow.alice.send(card, buttonsOf(card)[1].custom_id);
  expect(labelsOf(shown)).toContain('Review');
  expect(await openSessions(slow, ALICE)).toEqual([]);
});

test("two challenges at once cannot both take a player's last place", async () => {
  const { slow, quick } = await twoCopies();
  const challenge = (copy) => copy.alice.command('challenge', { game: 'hilo' });
  for (let made = 1; made < MOST_OPEN_CHALLENGES; made++) await challenge(slow);
  beforeCommit(slow, () => challenge(quick));
  expect(textOf(await challenge(slow))).toContain('the limit');
});

test('two players who invite each other at once get one duel', async () => {
  const { slow, quick } = await twoCopies();
  beforeCommit(slow, () => quick.bob.command('hilo', { opponent: ALICE }));
  expect(textOf(await slow.alice.command('hilo', { opponent: BOB }))).toContain('still open');
});

/** As in a challenge of the first release, whose challenger had a seat before a game. */
const forgetOpenGames = ({ bot }) =>
  bot.store.update('test', async (tx) => {
    const games = await OpenGames.open(tx, ALICE.id);
    for (const session of games.sessions) games.drop(session);
  });

test('a game is not opened in a challenge that closed meanwhile', async () => {
  const { slow, quick } = await twoCopies();
  const card = await slow.alice.command('hilo', { opponent: BOB });
  await forgetOpenGames(slow);
  beforeCommit(slow, () => pressElsewhere(quick.bob, card, 'Decline'));
  await slow.alice.press(card, 'Play');
  expect(await openSessions(slow, ALICE)).toEqual([]);
});

test('a game that is opened while its challenge closes is stopped with it', async () => {
  const { slow, quick } = await twoCopies();
  const card = await slow.alice.command('hilo', { opponent: BOB });
  await forgetOpenGames(slow);
  beforeCommit(slow, () => pressElsewhere(quick.alice, card, 'Play'));
  slow.clock.now += DUEL_MS;
  await slow.bob.press(card, 'Progress');
  expect(await openSessions(slow, ALICE)).toEqual([]);
});

test('two moves at a table, on two copies, are one move', async () => {
  const { slow, quick } = await twoCopies();
  const board = await slow.alice.command('yahtzee', { opponent: BOT });
  await noted(slow, board);
  beforeCommit(slow, () => pressElsewhere(quick.alice, board, 'Roll all'));
  expect(textOf(await slow.alice.step(board))).toMatch(
    /changed nothing.*Alice is up.*1 roll left/s,
  );
});

test('Skip on one copy stops the frames that another is showing', async () => {
  const showing = await openTavern({ overrides: { framePauseMs: 200 } });
  const other = await openTavern({ file: showing.file });
  const playing = await showing.alice.press(await showing.alice.command('ogre'), 'Auto');
  const edits = [];
  showing.discord.on('message', (message) => edits.push(labelsOf(message)));
  const skip = buttonOf(playing, 'Skip to the end').custom_id;
  await other.alice.send(await other.alice.command('help'), skip);
  await expect.poll(() => edits.at(-1), { timeout: 10_000 }).toContain('Play again');
  expect(edits).toHaveLength(1);
});

test('a game that ends while its player is being deleted leaves no leaderboard place', async () => {
  const { slow, quick } = await twoCopies();
  const board = await quick.alice.command('yahtzee');
  const { database } = slow.bot.store;
  const { query } = database;
  database.query = async (sql, list, ...values) => {
    const rows = await query.call(database, sql, list, ...values);
    if (`${list}`.startsWith('about:standing')) {
      database.query = query;
      await quick.alice.endEarly(board);
    }
    return rows;
  };
  expect(textOf(await slow.alice.deleteData())).toContain('has been deleted');
  expect(await dumpOf(slow)).not.toContain(ALICE.id);
});
