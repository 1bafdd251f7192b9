import { expect, test, vi } from 'vitest';
import { DAY_MS, HOUR_MS } from '../src/base/calendar.ts';
import { OPENINGS } from '../src/play/allowances.ts';
import { SERVER } from '../src/playground/stand-in/stand-in.ts';
import { dumpOf } from './support/busy-evening.ts';
import { buttonOf, diceOf, isPrivate, labelsOf, selectOf, textOf } from './support/messages.ts';
import { ALICE, BOB, crowdOf, nextMessage, nextPost, seat } from './support/seat.ts';
import { openTavern, seedHiding } from './support/tavern.ts';

const hiding75 = () => openTavern({ overrides: { newSeed: () => seedHiding(75) } });
/** Each message that notified anyone: its plain text after the mentions, and whom it notified. */
const callsIn = ({ messages }) =>
  [...messages.values()]
    .filter(({ pinged }) => pinged.length > 0)
    .map(({ content, pinged }) => [content.replace(/<@\d+> /g, ''), pinged]);
const CALL_TO_BOB = ['Alice challenged you to a duel: HiLo', [BOB.id]];
const ELSEWHERE = { channelId: '300000000000000008', guildId: '300000000000000005' };

test('a duel opens the board at once, seats nobody else, and its last move notifies both', async () => {
  const tavern = await hiding75();
  const { alice, bob, carol, discord } = tavern;
  const own = nextMessage(discord, isPrivate);
  const card = await alice.command('hilo', { opponent: BOB });
  expect(isPrivate(card)).toBe(false);
  expect(labelsOf(await own)).not.toContain('Hint');
  await alice.press(await alice.press(await own, '50'), '75');
  expect(textOf(await carol.press(card, 'Play'))).toContain('no seat');

  await tavern.restart();
  expect(textOf(await bob.press(card, 'Progress'))).toContain('Alice · ✅ finished');
  expect(await bob.stats({ player: ALICE })).toContain('rounds won: 1');

  const posted = nextPost(discord, /duel over/);
  expect(textOf(await bob.press(await bob.press(card, 'Play'), '75'))).toMatch(
    /Duel with Alice.*HiLo duel: Bob won/s,
  );
  const results = await posted;
  expect(isPrivate(results)).toBe(false);
  expect(callsIn(discord)).toEqual([CALL_TO_BOB, ['HiLo duel: Bob won', [ALICE.id, BOB.id]]]);
  expect(textOf(results)).not.toContain('cost less');
  expect(textOf(results)).toMatch(/Winner:\*\* Bob\n.*Played best:\*\* Alice.*`Al` 50 · 75/s);
  expect(textOf(card)).not.toMatch(/playing|finished|invited/);
  expect(textOf(await carol.press(card, 'Play'))).toContain('Winner:** Bob');
  expect(await bob.stats({ player: ALICE })).toMatch(/Won 1, lost 0.*won: 1/s);
  expect(discord.refusals).toEqual([]);
});

test('equal choices tie, and a rematch is one new duel with new dice', async () => {
  const { alice, bob, carol, discord } = await openTavern();
  const card = await alice.command('yahtzee', { opponent: BOB });
  const first = await alice.press(card, 'Play');
  const posted = nextPost(discord, /duel over/);
  const review = textOf(await alice.press(await alice.finish(first), 'Review'));
  await bob.finish(await bob.press(card, 'Play'));
  const results = await posted;
  expect(textOf(results)).toMatch(/A tie:\*\* Alice and Bob.*Al Bo\n 1 {2}1 Ones/s);
  expect(textOf(results)).toContain(
    `Lost to mistakes: ${review.match(/Mistakes: −(\d+\.\d)/)[1]} `,
  );
  expect(textOf(await carol.press(results, 'Rematch'))).toContain('Only its players');

  const called = nextPost(discord, /Bob challenged you/);
  const own = nextMessage(discord, isPrivate);
  const rematch = await bob.press(results, 'Rematch');
  expect((await called).pinged).toEqual([ALICE.id]);
  await own;
  const second = await alice.press(results, 'Rematch');
  expect([isPrivate(second), buttonOf(second, 'Play')]).toEqual([true, buttonOf(rematch, 'Play')]);
  expect(textOf(second)).toMatch(new RegExp(`already open.*/${rematch.id}\\)`));
  expect(diceOf(await bob.press(rematch, 'Play'))).not.toEqual(diceOf(first));
});

test('equal results go to the lower cost, and two who end early have no result', async () => {
  const { alice, bob } = await hiding75();
  const card = await alice.command('hilo', { opponent: BOB });
  await alice.guess(1, 75);
  await bob.press(card, 'Play');
  await bob.guess(50, 75);
  const results = await alice.press(await alice.command('games'), 'Results');
  expect(textOf(results)).toMatch(/Winner:\*\* Bob.*were equal, so the better play won/s);
  const rematch = await alice.press(results, 'Rematch');
  expect(textOf(await alice.press(await alice.guess('quit'), 'End round'))).not.toContain('75');
  await bob.endEarly(await bob.press(rematch, 'Play'));
  expect(textOf(await bob.press(await bob.command('games'), 'Results'))).toMatch(
    /nobody won.*number was \*\*75/s,
  );
  expect(await bob.stats({ player: ALICE })).toContain('Won 1, lost 0, drawn 0');
});

test('a typed guess goes to the round last played, in private', async () => {
  const { alice } = await hiding75();
  await alice.guess(1);
  await alice.command('hilo', { opponent: BOB });
  const board = await alice.guess(25);
  expect([isPrivate(board), textOf(board)]).toEqual([
    true,
    expect.stringMatching(/Duel with Bob.*\(1\): 25/s),
  ]);
  await alice.command('hilo');
  expect(textOf(await alice.guess(2))).toContain('1 low · 2 low');
});

test.each([
  ['was declined', ({ bob }, card) => bob.press(card, 'Decline')],
  ['was declined', ({ bob }, card) => bob.press(card, 'Play').then(() => bob.press(card, 'Leave'))],
  ['The other player left', ({ bob }) => bob.deleteData()],
])('a duel that is off says "%s", tells its challenger, and counts nothing', async (said, act) => {
  const tavern = await openTavern();
  const { alice, discord } = tavern;
  const card = await alice.command('ogre', { opponent: BOB });
  const board = await alice.step(await alice.press(card, 'Play'));
  const told = nextPost(discord, /so it is off/);
  await act(tavern, card);
  const stopped = textOf(await alice.step(board));
  expect(stopped).toContain(said);
  expect(stopped).not.toMatch(/fled|cost/);
  expect(await alice.stats()).toContain('No finished games');
  expect([(await told).visibleTo, ...(await told).pinged]).toContain(ALICE.id);
});

test.each(['a click on the card', 'a late move', 'nobody'])(
  'at the deadline, %s makes the unfinished forfeit',
  async (cause) => {
    const tavern = await openTavern();
    const { alice, bob, clock, discord } = tavern;
    const card = await alice.command('yahtzee', { opponent: BOB });
    await alice.finish(await alice.press(card, 'Play'));
    const board = await bob.press(card, 'Play');
    clock.now += 2 * DAY_MS;

    const told = nextPost(discord, /Bob · forfeited/);
    if (cause === 'nobody') await tavern.restart();
    else await (cause === 'a late move' ? bob.step(board) : bob.press(card, 'Progress'));
    await vi.waitFor(async () => expect(await bob.stats()).toContain('played: 1\nEnded early: 1'));
    await told;
    expect(textOf(await bob.step(board))).toContain('The deadline passed');
    expect(textOf(await bob.command('games'))).toMatch(/Finished.*forfeited/s);
    expect(await alice.stats({ player: BOB })).toContain('Won 1, lost 0');
    const today = await alice.command('leaderboard', { game: 'dice-ten', period: 'today' });
    expect(textOf(today)).toContain('Alice is not on this board');

    clock.now += 90 * DAY_MS;
    await tavern.restart();
    await vi.waitFor(async () =>
      expect(textOf(await bob.press(card, 'Progress'))).toContain('no longer on record'),
    );
  },
);

test('a duel that ends in another server is told there in private, and to the other player once', async () => {
  const { alice, discord } = await hiding75();
  const card = await alice.command('hilo', { opponent: BOB });
  await alice.guess(75);
  await seat(discord, BOB).press(card, 'Play');
  await seat(discord, BOB, ELSEWHERE).guess(75);
  for (let command = 0; command < 3; command++) await alice.command('daily');
  const readers = () =>
    [...discord.messages.values()]
      .filter((each) => !each.edited && /duel over/.test(textOf(each)))
      .map(({ visibleTo }) => visibleTo);
  await expect.poll(() => readers().sort()).toEqual([ALICE.id, BOB.id]);
});

test('one invitation is open per pair, and an unwanted one silences its sender for a day', async () => {
  const { alice, bob, clock, discord } = await openTavern();
  /** Its board comes after its call. */
  async function invite() {
    const own = nextPost(discord, /Guess a number/);
    const card = await alice.command('hilo', { opponent: BOB });
    await own;
    return card;
  }
  const toBob = () => callsIn(discord).filter(([, pinged]) => pinged.includes(BOB.id));
  const card = await invite();
  for (const [again, why] of [
    [await alice.command('hilo', { opponent: BOB }), /still open/],
    [
      await alice.command('ogre', { opponent: BOB }),
      /unanswered invitation to HiLo.*start .*ogre/i,
    ],
    [await bob.command('hilo', { opponent: ALICE }), /still open/],
  ]) {
    expect([isPrivate(again), buttonOf(again, 'Play')]).toEqual([true, buttonOf(card, 'Play')]);
    expect(textOf(again)).toMatch(why);
    expect(textOf(again)).toContain(`/${SERVER.channelId}/${card.id})`);
  }

  await alice.deleteData();
  await bob.press(await invite(), 'Decline');
  clock.now += DAY_MS - HOUR_MS;
  await alice.press(await invite(), 'Cancel');
  clock.now += DAY_MS;
  await invite();
  expect(toBob()).toEqual([CALL_TO_BOB, CALL_TO_BOB]);
});

test("a winner's result stands without a name once they delete their data", async () => {
  const { alice, bob } = await hiding75();
  const card = await alice.command('hilo', { opponent: BOB });
  await alice.guess(75);
  await alice.deleteData();
  await bob.press(card, 'Play');
  await bob.guess(50, 75);
  expect(textOf(await bob.press(card, 'Progress'))).toMatch(
    /Winner:\*\* A former player.*#2\*\* Bob/s,
  );
  expect(await bob.stats()).toContain('rounds won: 1');
});

test('an open challenge waits for its Close, which nobody holds up', async () => {
  const { alice, bob, carol, discord } = await hiding75();
  const card = await alice.command('challenge', { game: 'hilo', lasts: 'an hour' });
  await alice.guess(75);
  await bob.press(card, 'Play');
  expect(textOf(await bob.press(card, 'Leave'))).toContain('have left');
  for (const player of [bob, carol]) await player.press(card, 'Play');
  const idle = await carol.guess(1);
  expect(textOf(await carol.press(card, 'Leave'))).toContain('too late');
  expect(textOf(await alice.press(card, 'Cancel'))).toContain('too late');
  expect(textOf(await alice.press(card, 'Close'))).toContain('once two');
  await bob.guess(50, 75);
  expect(textOf(await bob.press(card, 'Close'))).toContain('Only the challenger');

  const posted = nextPost(discord, /HiLo challenge: Alice won/);
  await alice.press(await alice.press(card, 'Close'), 'Close it');
  expect((await posted).pinged).toHaveLength(3);
  expect(textOf(await carol.step(idle))).toContain('counts for nothing');
  expect(await carol.stats()).toContain('No finished games');
});

test('Cancel tells the guest, and Close passes on when the challenger goes', async () => {
  const { alice, bob, carol, discord } = await hiding75();
  const duel = await alice.command('hilo', { opponent: BOB });
  const board = await alice.press(duel, 'Play');
  expect(textOf(await alice.press(duel, 'Cancel'))).toContain('Alice cancelled');
  expect(textOf(await alice.step(board))).toContain('You cancelled');
  await expect
    .poll(() => callsIn(discord))
    .toEqual([CALL_TO_BOB, ['HiLo duel: Alice cancelled, so it is off.', [BOB.id]]]);

  const card = await alice.command('challenge', { game: 'hilo' });
  for (const player of [bob, carol]) await player.press(await player.press(card, 'Play'), '75');
  await alice.deleteData();
  expect(textOf(await bob.press(card, 'Close'))).toContain('A tie:** Bob and Carol');
});

test('25 may play at once, and the longest names fit the results', async () => {
  const { discord } = await openTavern();
  const crowd = crowdOf(discord, 27, (at) => (at % 2 ? '*' : '😀').repeat(32));
  const card = await crowd[0].command('challenge', { game: 'dice-classic' });
  const boards = await Promise.all(crowd.map((player) => player.press(card, 'Play')));
  expect(boards.filter((board) => /is full/.test(textOf(board)))).toHaveLength(2);
  await Promise.all(crowd.map((player, at) => selectOf(boards[at]) && player.finish(boards[at])));
  const posted = nextPost(discord, /#1/);
  await crowd[0].press(card, 'Close');
  const results = await posted;
  expect([callsIn(discord).at(-1)[1].length, textOf(results).match(/#1\*\*/g).length]).toEqual([
    25, 25,
  ]);
  expect(textOf(await crowd[1].send(results, selectOf(results).custom_id, ['24']))).toContain(
    'Chance',
  );
  expect(discord.refusals).toEqual([]);
});

test('a player is in at most five open challenges, and invitations do not use them up', async () => {
  const { alice, bob, carol } = await openTavern();
  await carol.command('hilo', { opponent: ALICE });
  const make = () => alice.command('challenge', { game: 'hilo' });
  for (let made = 0; made < 4; made++) await make();
  const fifth = await make();
  expect(textOf(await make())).toContain('5 open challenges');
  const card = await bob.command('hilo', { opponent: ALICE });
  expect(textOf(await alice.press(card, 'Play'))).toContain('5 open challenges');
  await alice.press(fifth, 'Cancel');
  expect(labelsOf(await alice.press(card, 'Play'))).toContain('Type a guess');
});

test.each([
  ['yourself', { opponent: ALICE }, SERVER],
  ['no choices', { opponent: BOB, mode: 'classic' }, SERVER],
  ['Bots', { opponent: { ...BOB, bot: true } }, SERVER],
  ['Nobody else can see', { opponent: BOB }, { channelId: '300000000000000007' }],
  ['Use External Apps', { opponent: BOB }, { ...SERVER, userInstall: true, externalApps: false }],
])('a duel is refused privately: %s', async (reason, options, place) => {
  const { discord } = await openTavern();
  const told = await seat(discord, ALICE, place).command('ogre', options);
  expect(isPrivate(told)).toBe(true);
  expect(textOf(told)).toContain(reason);
});

test('a command that is delivered again does not repeat its follow-up', async () => {
  const { alice, discord } = await openTavern();
  const aside = nextMessage(discord, isPrivate);
  const { interaction } = await discord.command(ALICE, 'hilo', { opponent: BOB });
  await alice.step(await aside);
  discord.deliver(interaction);
  await vi.waitFor(() => expect(discord.refusals).toHaveLength(1));
  await alice.stats();
  expect([...discord.messages.values()].filter(isPrivate)).toHaveLength(1);
});

const cutShortBy = {
  async Cancel({ alice, discord }, card) {
    const told = nextMessage(discord, (each) => !isPrivate(each) && /cancelled/.test(textOf(each)));
    await alice.press(await alice.press(card, 'Cancel'), 'Cancel it');
    await told;
  },
  async Close({ alice, bob, carol }, card) {
    for (const player of [bob, carol]) await player.press(await player.press(card, 'Play'), '75');
    const asked = await alice.press(card, 'Close');
    expect(textOf(asked)).toMatch(/count as ended early\.\n/);
    await alice.press(asked, 'Close it');
  },
  'waiting for nobody to join': ({ alice, clock }, card) => {
    clock.now += HOUR_MS;
    return alice.press(card, 'Progress');
  },
};

test.each(Object.keys(cutShortBy))('a bad start is not dropped by %s', async (way) => {
  const tavern = await hiding75();
  const { alice } = tavern;
  const card = await alice.command('challenge', { game: 'hilo', lasts: 'an hour' });
  const board = await alice.guess(1);
  await cutShortBy[way](tavern, card);
  expect(await alice.stats()).toContain('rounds played: 1\nNumber of rounds quit: 1');
  expect(textOf(await alice.command('leaderboard', { game: 'hilo' }))).toContain('Alice · **0.0**');
  expect(textOf(await alice.step(board))).toMatch(/counts as ended early|is a forfeit/);
  const list = await alice.command('games');
  const opened = await alice.press(list, way === 'Close' ? 'Results' : 'View');
  expect(textOf(way === 'Close' ? await alice.press(opened, 'My game') : opened)).toMatch(
    /1 low\n(.*\n)?[^\n]*ended early\.\*\*$/,
  );
});

test.each([
  ['cancelled', ({ alice }, card) => alice.press(card, 'Cancel')],
  ['declined', ({ bob }, card) => bob.press(card, 'Decline')],
  ['deserted', ({ alice }) => alice.deleteData()],
  [
    'unanswered',
    async (tavern) => {
      tavern.clock.now += 2 * DAY_MS;
      await tavern.restart();
    },
  ],
])('an invitation that was %s leaves no record that names the guest', async (_, act) => {
  const tavern = await openTavern();
  const card = await tavern.alice.command('hilo', { opponent: BOB });
  await act(tavern, card);
  await expect.poll(() => dumpOf(tavern)).not.toMatch(new RegExp(`\\b${BOB.id}`));
  expect(await tavern.alice.stats()).toContain('No finished games');
  const retired = await tavern.bob.press(card, 'Play');
  expect([retired.id, labelsOf(retired)]).toEqual([card.id, []]);
});

test('a player opens only so many challenges and tables in an hour, whatever they delete', async () => {
  const { alice, clock } = await openTavern();
  for (let opened = 0; opened < OPENINGS.perHour; opened += 2) {
    await alice.press(await alice.command('hilo', { opponent: BOB }), 'Cancel');
    await alice.press(await alice.command('table'), 'Leave');
  }
  await alice.deleteData();
  for (const told of [await alice.command('table'), await alice.command('hilo', { opponent: BOB })])
    expect([isPrivate(told), textOf(told)]).toEqual([true, expect.stringContaining('a lot of')]);
  clock.now += HOUR_MS / OPENINGS.perHour;
  expect(labelsOf(await alice.command('table'))).toContain('Join');
  expect(textOf(await alice.command('table'))).toContain('a lot of');
});

test('a rematch that was declined can be asked for again', async () => {
  const { alice, bob, discord } = await hiding75();
  const card = await alice.command('hilo', { opponent: BOB });
  await alice.guess(75);
  const posted = nextPost(discord, /duel over/);
  await bob.press(await bob.press(card, 'Play'), '75');
  const results = await posted;
  const first = await alice.press(results, 'Rematch');
  // Declined out of Alice's sight, so that its record is kept for her.
  const away = seat(discord, BOB, ELSEWHERE);
  await away.press(await away.press(await away.command('games'), 'Open'), 'Decline');
  const second = await bob.press(results, 'Rematch');
  expect([isPrivate(second), textOf(second)]).toEqual([
    false,
    expect.stringContaining('**Bob** challenged'),
  ]);
  expect(buttonOf(second, 'Play')).not.toEqual(buttonOf(first, 'Play'));
});

test('a game counts as it ends, however long its challenge is left open, and is listed once', async () => {
  const { alice } = await hiding75();
  await alice.finish(await alice.press(await alice.command('challenge', { game: 'hilo' }), 'Play'));
  expect(textOf(await alice.command('leaderboard', { game: 'hilo', period: 'today' }))).toContain(
    '1 game',
  );
  expect(labelsOf(await alice.command('games'))).toEqual(['Open']);
});

test('a challenge that is cancelled before a move gives its luck to the next', async () => {
  const { alice } = await openTavern();
  const firstRoll = async () => {
    const card = await alice.command('challenge', { game: 'dice-ten' });
    const board = await alice.press(card, 'Play');
    await alice.press(card, 'Cancel');
    return selectOf(board, 'Keep').options;
  };
  expect(await firstRoll()).toEqual(await firstRoll());
});

test('its maker hears once that everyone has finished, and a lost invitation can be posted again', async () => {
  const { alice, bob, carol, discord } = await hiding75();
  const lost = await alice.command('challenge', { game: 'hilo' });
  for (const player of [alice, bob]) await player.finish(await player.press(lost, 'Play'));
  await expect
    .poll(() => callsIn(discord))
    .toEqual([[expect.stringContaining('Everyone has finished'), [ALICE.id]]]);
  discord.deleteMessage(lost.id);
  const card = await alice.press(
    await alice.press(await alice.command('games'), 'Open'),
    'Post again',
  );
  expect(isPrivate(card)).toBe(false);
  await carol.finish(await carol.press(card, 'Play'));
  expect([textOf(await carol.command('games')), callsIn(discord).length]).toEqual([
    expect.stringContaining('Alice’s challenge'),
    1,
  ]);
});

test('/games tells equal challenges apart, and lists a finished one by when its result came', async () => {
  const { alice, bob, clock } = await hiding75();
  const duel = await alice.command('hilo', { opponent: BOB });
  await alice.finish(await alice.press(duel, 'Play'));
  for (let fight = 0; fight < 6; fight++) await alice.endEarly(await alice.command('ogre'));
  clock.now += HOUR_MS;
  await bob.finish(await bob.press(duel, 'Play'));
  for (let made = 0; made < 2; made++) await alice.command('challenge', { game: 'hilo' });
  const list = await alice.command('games');
  expect(textOf(list)).toMatch(/Your challenge \(1\).*Your challenge \(2\)/s);
  expect(labelsOf(list).slice(0, 4)).toEqual(['Open', 'Open', 'Results', 'Review']);
});
