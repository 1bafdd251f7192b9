import { expect, test } from 'vitest';
import { DAY_MS } from '../src/base/calendar.ts';
import { DAILY_LOG } from '../src/modes/daily/log.ts';
import { Player } from '../src/players/player.ts';
import { endEveryEventEarly, openEvent, playPerfectly } from './support/daily.ts';
import { buttonsOf, diceOf, isPrivate, labelsOf, textOf } from './support/messages.ts';
import { openTavern } from './support/tavern.ts';

test('perfect play gets 300, and Share posts it without spoilers', async () => {
  const tavern = await openTavern();
  const { alice, bob } = tavern;
  for (const index of [0, 1, 2]) {
    const board = await openEvent(alice, index);
    expect(isPrivate(board)).toBe(true);
    expect(labelsOf(board)).not.toContain('Hint');
    expect(textOf(await playPerfectly(tavern, alice, board))).toContain('Daily points: 100');
  }
  const shared = await alice.press(await alice.command('daily'), 'Share');
  expect(isPrivate(shared)).toBe(false);
  expect(textOf(shared).split('\n').slice(1)).toEqual([
    '🟩🟩🟩🟩🟩 100 · HiLo with tolls',
    '🟩🟩🟩🟩🟩 100 · Ten-box dice',
    '🟩🟩🟩🟩🟩 100 · Ogre brawl',
    '**Score: 300 / 300** · Streak: 1 day',
  ]);
  expect((await bob.press(shared, "Play today's daily")).visibleTo).toBe(bob.user.id);
  expect(tavern.discord.refusals).toEqual([]);
});

test('everyone on a bot gets the same dice, across a restart; another bot or day does not', async () => {
  const tavern = await openTavern();
  const twoTurns = async (player) => {
    const board = await openEvent(player, 1);
    return [diceOf(board), diceOf(await player.step(board))];
  };
  const dice = await twoTurns(tavern.alice);
  await tavern.restart();
  expect(await twoTurns(tavern.bob)).toEqual(dice);
  expect(await twoTurns((await openTavern()).alice)).not.toEqual(dice);
  tavern.clock.now += DAY_MS;
  expect(await twoTurns(tavern.carol)).not.toEqual(dice);
});

test('an event has one try, gives 0 when ended early, and leaves the solo game alone', async () => {
  const { alice } = await openTavern();
  const solo = await alice.command('yahtzee');
  expect(textOf(await alice.endEarly(await openEvent(alice, 1)))).toContain('Daily points: 0');
  expect(labelsOf(await openEvent(alice, 1))).toEqual([
    'Review',
    'Next: HiLo with tolls',
    'Back to the daily',
  ]);
  for (let game = 0; game < 6; game++) await alice.endEarly(await alice.command('ogre'));
  expect(textOf(await openEvent(alice, 1))).toContain('Daily points: 0');
  expect(diceOf(await alice.command('yahtzee'))).toEqual(diceOf(solo));
});

test('forged clicks get no hint, early review or future daily', async () => {
  const { alice } = await openTavern();
  const board = await openEvent(alice, 0);
  const id = buttonsOf(board)[0].custom_id;
  const send = async (forged) => textOf(await alice.send(board, forged));
  expect(await send(id.replace('move', 'hint'))).toContain('no hints');
  expect(await send(`tavern.review:${alice.user.id}:${id.split(':')[3]}`)).toContain(
    'when the game ends',
  );
  expect(await send(`tavern.daily-play:${alice.user.id}:2027-03-11:hilo-tolls`)).toContain(
    "today's daily",
  );
});

test('an event begun before midnight counts for its own day, in the streak and the week', async () => {
  const tavern = await openTavern({ env: { DAILY_TIMEZONE: 'Europe/Berlin' } });
  const { alice, clock } = tavern;
  expect(textOf(await alice.command('daily'))).toContain(
    `<t:${Date.parse('2027-03-10T23:00Z') / 1000}:R>`,
  );
  for (const index of [1, 2]) await alice.endEarly(await openEvent(alice, index));
  await openEvent(alice, 0);

  clock.now = Date.parse('2027-03-10T23:00Z');
  await endEveryEventEarly(alice);
  await playPerfectly(tavern, alice, await alice.press(await alice.command('daily'), 'Resume'));
  expect(textOf(await alice.command('daily'))).toContain('**Score: 0 / 300** · Streak: 2 days');
  const board = async (period) => textOf(await alice.command('leaderboard', { period }));
  expect(await board('today')).toContain('**#1** Alice · **0**');
  expect(await board('yesterday')).toContain('**#1** Alice · **100**');
  expect(textOf(await alice.press(await alice.command('daily'), 'Share yesterday'))).toContain(
    '03-10',
  );
  expect(textOf(await alice.command('leaderboard', { period: 'week' }))).toContain(
    '**100** 🥇\n-# 2 days',
  );
});

test('a missed day ends the streak, and the best one stays', async () => {
  const { alice, clock } = await openTavern();
  for (let day = 0; day < 4; day++) {
    await endEveryEventEarly(alice);
    clock.now += DAY_MS;
  }
  expect(await alice.stats()).toContain('Current streak: 4\nBest streak: 4');
  clock.now += DAY_MS;
  expect(await alice.stats()).toContain('Current streak: 0\nBest streak: 4');
  await endEveryEventEarly(alice);
  expect(await alice.stats()).toContain('Current streak: 1\nBest streak: 4');
});

test('a daily can be completed until the end of the next day, and no later', async () => {
  const { alice, bob, clock } = await openTavern();
  const card = await alice.command('daily');
  await alice.endEarly(await openEvent(alice, 0));
  const late = await openEvent(bob, 0);
  clock.now += DAY_MS;
  for (const { custom_id } of buttonsOf(card).slice(1))
    await alice.endEarly(await alice.send(card, custom_id));
  expect(await alice.stats()).toContain('Current streak: 1');

  clock.now += DAY_MS;
  expect(textOf(await bob.step(late))).toContain('That day is over');
  expect(textOf(await bob.command('games'))).toContain('Nothing is open');
  expect(isPrivate(await bob.guess(50))).toBe(false);
});

test.each([365, -3])(
  'a clock that is %i days out once costs no streak, place or second try',
  async (days) => {
    const { alice, clock } = await openTavern();
    for (let day = 0; day < 5; day++) {
      clock.now += DAY_MS;
      await endEveryEventEarly(alice);
    }
    clock.now += days * DAY_MS;
    const astray = await openEvent(alice, 0);
    expect(labelsOf(astray).includes('Type a guess')).toBe(days > 0);
    clock.now -= days * DAY_MS;

    expect(textOf(await openEvent(alice, 0))).toContain('Daily points: 0');
    clock.now += DAY_MS;
    await endEveryEventEarly(alice);
    expect(await alice.stats()).toContain('Current streak: 6');
    expect(textOf(await alice.command('leaderboard', { period: 'week' }))).toContain(
      '**0**\n-# 2 days',
    );
    expect(textOf(await alice.command('leaderboard'))).toContain('**#1** Alice');
  },
);

test("a day's boards close three hours after it, and a later finish is for the streak alone", async () => {
  const tavern = await openTavern();
  const { alice, bob, clock } = tavern;
  clock.now = Date.parse('2027-03-14T23:00Z'); // A Sunday.
  const boards = [];
  for (const player of [alice, bob]) {
    for (const index of [1, 2]) await player.endEarly(await openEvent(player, index));
    boards.push(await openEvent(player, 0));
  }
  clock.now = Date.parse('2027-03-15T03:00Z') - 1;
  await playPerfectly(tavern, alice, boards[0]);
  const shown = () =>
    Promise.all(
      ['yesterday', 'last-week'].map(async (period) =>
        textOf(await alice.command('leaderboard', { period })),
      ),
    );
  const final = await shown();
  for (const board of final) expect(board).toMatch(/Alice · \*\*100.*Bob · \*\*0/s);

  clock.now++;
  expect(textOf(await bob.command('daily'))).toContain('leaderboards closed');
  await playPerfectly(tavern, bob, boards[1]);
  expect(await shown()).toEqual(final);
  expect(await bob.stats()).toContain('Current streak: 1\nBest streak: 1\nBest daily score: 100');
});

test("yesterday's unfinished daily shows the streak that can still be kept", async () => {
  const { alice, clock } = await openTavern();
  await endEveryEventEarly(alice);
  clock.now += DAY_MS;
  await openEvent(alice, 0);
  clock.now += DAY_MS;
  expect(textOf(await alice.command('daily'))).toMatch(/Streak: 1 day.*keep your streak of 1 day/s);
  clock.now += DAY_MS;
  expect(textOf(await alice.command('daily'))).toContain('Streak: 0 days');
});

test('after a deletion, the card says that the day is spent and offers nothing', async () => {
  const { alice, clock } = await openTavern();
  const earlier = await alice.command('daily');
  await openEvent(alice, 0);
  await alice.deleteData();
  for (const card of [await alice.command('daily'), await alice.press(earlier, 'Play')]) {
    expect(textOf(card)).toContain('before deleting your data');
    expect(labelsOf(card)).toEqual([]);
  }
  clock.now += DAY_MS;
  expect(labelsOf(await alice.command('daily'))).toEqual(['Play', 'Play', 'Play']);
});

test('quit in the guess form asks before it ends the one try', async () => {
  const { alice } = await openTavern();
  const asked = await alice.type(await openEvent(alice, 0), 'quit');
  expect(textOf(asked)).toContain('no second try');
  expect(labelsOf(await alice.press(asked, 'Keep playing'))).toContain('Type a guess');
});

test("with yesterday half played, today's card and what is shared name one streak", async () => {
  const { alice, clock } = await openTavern();
  for (let day = 0; day < 2; day++) {
    await endEveryEventEarly(alice);
    clock.now += DAY_MS;
  }
  await alice.endEarly(await openEvent(alice, 0));
  clock.now += DAY_MS;
  await endEveryEventEarly(alice);
  const card = await alice.command('daily');
  expect(textOf(card)).toMatch(/Streak: 3 days.*keep your streak of 3 days/s);
  expect(textOf(await alice.press(card, 'Share'))).toContain('Streak: 3 days');
});

test('a day that was begun with tactics keeps it, and the next has the brawl', async () => {
  const { alice, bot, clock } = await openTavern();
  await openEvent(alice, 0);
  await bot.store.update('test', async (tx) => {
    const player = await Player.open(tx, alice.user.id);
    const log = player.notes(DAILY_LOG);
    const events = ['hilo-tolls', 'dice-ten', 'ogre-tactics'];
    player.note(DAILY_LOG, { ...log, days: log.days.map((day) => ({ ...day, events })) });
  });
  expect(labelsOf(await openEvent(alice, 2))).toContain('Heavy blow');
  clock.now += DAY_MS;
  expect(textOf(await alice.command('daily'))).toMatch(/Ogre brawl.*Yesterday.*Ogre tactics/s);
});

test('each event leads to the next in one tap, and /games leads back to an unfinished day', async () => {
  const { alice } = await openTavern();
  const first = await alice.endEarly(await openEvent(alice, 0));
  const list = await alice.command('games');
  expect(textOf(list)).toMatch(/Open\*\*\n.*Ten-box dice\*\*\n-# The daily/);
  expect(diceOf(await alice.press(list, 'Open'))).toHaveLength(5);
  const second = await alice.endEarly(await alice.press(first, 'Next: Ten-box dice'));
  const third = await alice.endEarly(await alice.press(second, 'Next: Ogre brawl'));
  expect(labelsOf(third)).toEqual(['Review', 'Back to the daily']);
  expect(textOf(await alice.command('games'))).toContain('Nothing is open');
});
