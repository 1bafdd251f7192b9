// Each read, query or commit is one round trip to a database that is far away.
import { expect, test } from 'vitest';
import { DAY_MS } from '../src/base/calendar.ts';
import { BOT } from '../src/playground/stand-in/world.ts';
import { openEvent } from './support/daily.ts';
import { isPrivate, labelsOf } from './support/messages.ts';
import { crowdOf, nextMessage, noted } from './support/seat.ts';
import { openTavern, seedHiding } from './support/tavern.ts';

/** Notes how many round trips each interaction took. They must come one at a time. */
async function countingTavern(options?) {
  const tavern = await openTavern(options);
  await tavern.alice.command('stats');
  const { database } = tavern.bot.store;
  const trips = [];
  tavern.discord.intercept = (_, send) => {
    trips.push(0);
    send();
  };
  for (const [owner, name] of [
    [database.keyv, 'getMany'],
    [database, 'query'],
    [database, 'commit'],
  ]) {
    const real = owner[name].bind(owner);
    owner[name] = (...args) => {
      trips[trips.length - 1]++;
      return real(...args);
    };
  }
  /** The counts of the interactions that `act` makes. */
  const during = async (act) => {
    const from = trips.length;
    await act();
    return trips.slice(from);
  };
  return { ...tavern, during, trips };
}

function expectWithin(counts, perMove) {
  expect(counts.length).toBeGreaterThan(1);
  expect(Math.max(...counts.slice(0, -1))).toBe(perMove);
  expect(counts.at(-1)).toBeLessThanOrEqual(5);
}

test.each(['yahtzee', 'ogre'])(
  'a solo move of /%s takes 1, and its end at most 5',
  async (name) => {
    const { alice, during, trips } = await countingTavern();
    const board = await alice.command(name);
    expect(trips).toEqual([2]);
    expectWithin(await during(() => alice.finish(board)), 1);
  },
);

test('a daily event takes at most 5 to begin or end, and 1 for a move', async () => {
  const { alice, during, trips } = await countingTavern();
  await alice.endEarly(await openEvent(alice, 0));
  for (const event of [1, 2]) {
    const board = await openEvent(alice, event);
    expect(trips.at(-1)).toBeLessThanOrEqual(5);
    expectWithin(await during(() => alice.finish(board)), 1);
  }
});

test.each([
  [2, 'its last move'],
  [25, 'Close'],
  [25, 'its deadline'],
])(
  'a challenge of %i that %s closes takes at most 5 a click, and 2 a move',
  async (size, closer) => {
    const { discord, clock, during, trips } = await countingTavern();
    const players = crowdOf(discord, size);
    const [first, second] = players;
    const own = nextMessage(discord, isPrivate);
    const card = await (size === 2
      ? first.command('yahtzee', { opponent: second.user })
      : first.command('challenge', { game: 'dice-ten' }));
    // Noting the invitation's id comes after the answer, and is done when the board arrives.
    expect(trips.at(-1)).toBeLessThanOrEqual(5);
    await own;
    trips.length = 0;
    const boards = [];
    for (const player of players) boards.push(await player.press(card, 'Play'));
    for (const [at, player] of players.entries()) {
      if (closer === 'its deadline' && at === size - 2) break;
      expectWithin(await during(() => player.finish(boards[at])), 2);
    }
    if (closer === 'Close') await first.press(card, 'Close');
    if (closer === 'its deadline') {
      clock.now += 2 * DAY_MS;
      await players.at(-1).step(boards.at(-1));
    }
    const results = await first.press(await first.command('games'), 'Results');
    expect(labelsOf(results)).toContain('Rematch');
    await first.press(results, 'Rematch');
    expect(Math.max(...trips)).toBeLessThanOrEqual(5);
  },
);

test('a move at a table takes 2, and any other click at most 5', async () => {
  const tavern = await countingTavern();
  const { alice, bob, during, trips } = tavern;
  // Noting a new message's id comes after the answer.
  async function opened(...command) {
    const message = await alice.command(...command);
    const untilAnswer = trips.at(-1);
    await noted(tavern, message);
    trips[trips.length - 1] = untilAnswer;
    return message;
  }
  await alice.press(await bob.press(await opened('table'), 'Join'), 'Start');
  const board = await opened('yahtzee', { opponent: BOT });
  expectWithin(await during(() => alice.finish(board)), 2);
  await alice.press(await alice.step(board), 'Rematch');
  expect(Math.max(...trips)).toBeLessThanOrEqual(5);
});

test('a typed guess takes 2 in an open round', async () => {
  const { alice, during } = await countingTavern({ seeds: [seedHiding(79)] });
  // The guess that starts a round also looks for an invitation.
  expect(await during(() => alice.guess(1, 2))).toEqual([3, 2]);
});
