import { expect, test } from 'vitest';
import { en } from '../locales/en.ts';
import { DAY_MS } from '../src/base/calendar.ts';
import { GAMES } from '../src/games/index.ts';
import { PERIODS } from '../src/players/averages.ts';
import { Player } from '../src/players/player.ts';
import { BOT } from '../src/playground/stand-in/world.ts';
import { dumpOf } from './support/busy-evening.ts';
import { endEveryEventEarly } from './support/daily.ts';
import { labelsOf, textOf } from './support/messages.ts';
import { ALICE, BOB, nextBoard, nextMessage, seat } from './support/seat.ts';
import { openTavern } from './support/tavern.ts';

// `step` scores these seeds' first rolls, and the first seed's come to more.
const [HIGH, LOW] = ['test-seed-1', 'test-seed-0'];

const boardOf = async (player, period?) =>
  textOf(await player.command('leaderboard', { game: 'table', ...(period && { period }) }));

async function start([host, ...guests]) {
  let lobby = await host.command('table');
  for (const guest of guests) lobby = await guest.press(lobby, 'Join');
  return host.press(lobby, 'Start');
}

/** Everyone tries a move in turn, and the table takes it from whoever is up. */
async function playOut(players, opened) {
  let board = opened;
  for (let at = 0; !labelsOf(board).includes('Review'); at++) {
    const answer = await players[at % players.length].step(board);
    if (!answer.visibleTo) board = answer;
  }
}

const play = async (...players) => playOut(players, await start(players));
const leave = async (player, board) => player.press(await player.press(board, 'Leave'), /^Leave/);

test('wins add up in /stats and on the board of each period, and on no board of grades', async () => {
  const { alice, bob, carol, clock } = await openTavern({
    seeds: [HIGH, LOW, LOW, HIGH, LOW, HIGH],
  });
  await play(alice, bob);
  expect(await boardOf(carol, 'today')).toContain(
    '**#1** Alice · **1** 🥇\n-# 1 game\n**#2** Bob · **0**\n-# 1 game',
  );
  clock.now += DAY_MS;
  await play(alice, bob);
  await play(alice, bob);
  expect(await alice.stats()).toContain('Table wins**\nAgainst people: 1 of 3');
  expect(await carol.stats({ player: BOB })).toContain('people: 2 of 3');

  const leaders = () =>
    Promise.all(
      PERIODS.map(async (each) => (await boardOf(carol, each)).match(/#1\S+ (.*) 🥇/)?.[1]),
    );
  const [bobs, alices] = ['Bob · **2**', 'Alice · **1**'];
  expect(await leaders()).toEqual([bobs, alices, bobs, undefined, bobs]);
  expect(textOf(await alice.command('leaderboard', { game: 'dice-ten' }))).toContain('Nobody');
  clock.now += 7 * DAY_MS;
  expect(await leaders()).toEqual([undefined, undefined, undefined, bobs, bobs]);
  expect(await boardOf(carol)).toMatch(/this week.*wins against people/s);
});

test('a tie is no win', async () => {
  const { alice, bob } = await openTavern({ seeds: [HIGH, HIGH] });
  await play(alice, bob);
  for (const player of [alice, bob]) expect(await player.stats()).toContain('people: 0 of 1');
  expect((await boardOf(alice)).match(/· \*\*0\*\*\n/g)).toHaveLength(2);
});

test('a seat that never moved counts for nothing, and the others play on', async () => {
  const { alice, bob, carol, discord } = await openTavern({ seeds: [LOW, HIGH, HIGH] });
  const board = await start([alice, bob, carol]);
  const moved = nextBoard(discord, 'Nudge');
  await leave(carol, board);
  await playOut([alice, bob], await moved);
  expect(await carol.stats()).toContain('No finished games');
  expect(await boardOf(alice)).toMatch(
    /#1\*\* Bob · \*\*1.*#2\*\* Alice · \*\*0\*\*\n-# 1 game\n-# Ranked/s,
  );
});

test.each([
  ['leaves', 4, leave],
  ['leaves', 5, leave],
  ['leaves', 9, leave],
  ['deletes their data', 5, (player) => player.deleteData()],
])(
  'when the only opponent %s after %i turns of ten, the win counts everywhere or nowhere',
  async (_, turns, go) => {
    const { alice, bob } = await openTavern({ seeds: [LOW, HIGH] });
    let board = await start([alice, bob]);
    for (let turn = 0; turn < turns; turn++) board = await bob.step(await alice.step(board));
    await go(bob, board);
    const counts = turns >= 5;
    expect((await alice.stats()).includes('Against people: 1 of 1')).toBe(counts);
    expect((await boardOf(alice)).includes('Alice · **1**')).toBe(counts);
    expect((await alice.stats({ player: BOB })).includes('Won 1, lost 0')).toBe(
      counts && go === leave,
    );
    const list = await alice.command('games');
    expect(textOf(list)).toContain('You won');
    expect(textOf(await alice.press(await alice.press(list, 'Results'), 'Review'))).toContain(
      'ended early',
    );
  },
);

test('a game against a computer counts against that computer alone', async () => {
  const { alice } = await openTavern();
  await playOut([alice], await alice.command('yahtzee', { opponent: BOT }));
  expect((await alice.stats()).match(/Against .*/g)).toEqual(['Against Hard: 0 of 1']);
  expect(await boardOf(alice)).toContain('Nobody');
});

test("the board is one server's, and its button opens a table", async () => {
  const { alice, bob, discord } = await openTavern();
  await play(alice, bob);
  const place = { channelId: '300000000000000008', guildId: '300000000000000005' };
  expect(await boardOf(seat(discord, ALICE, place))).toContain('Nobody');
  const card = await alice.command('leaderboard', { game: 'table' });
  expect(labelsOf(await bob.press(card, 'Play'))).toContain('Join');
});

test('a removed player wins off the board, and wins are exported and deleted', async () => {
  const tavern = await openTavern({ seeds: [HIGH, LOW] });
  const { alice, bob, discord } = tavern;
  const manager = seat(discord, { ...BOB, manager: true });
  await manager.command('server remove', { player: ALICE });
  await play(alice, bob);
  expect(await boardOf(bob)).not.toContain('Alice');
  await manager.command('server restore', { player: ALICE });
  expect(await boardOf(bob)).toContain('Alice · **1**');

  const sent = nextMessage(discord, ({ files }) => files?.[0]);
  await alice.press(await alice.command('stats'), 'Export my data');
  const { player, leaderboards } = await (await fetch((await sent).files[0].url)).json();
  expect(player.notes.wins).toEqual({ people: { won: 1, played: 1 } });
  expect(leaderboards[0].averages).toContainEqual(
    expect.objectContaining({ ranking: 'table', span: 'all', sum: 1 }),
  );
  await alice.deleteData();
  expect(await dumpOf(tavern)).not.toMatch(new RegExp(`Alice|\\b${ALICE.id}`));
  expect(await boardOf(bob)).toContain('**#1** Bob · **0**');
});

test('the /stats of a veteran of everything fits in a message', async () => {
  const { alice, bob, bot, discord } = await openTavern();
  await play(alice, bob);
  await endEveryEventEarly(alice);
  await alice.step(await alice.command('practice'));
  const effort = (games, cost) => ({ games, decisions: 30 * games, perfect: 20 * games, cost });
  const counts = { played: 99_999, quit: 9999, won: 55_555, assisted: 9999, scored: 77_777 };
  const tally = { ...counts, total: 9_999_999, best: 1000, worst: 100, streak: 10, bestStreak: 10 };
  const recent = Array.from({ length: 20 }, (_, at) => effort(1, 10 + 2 * (at % 2)));
  const longestHabit = ({ commentary: { kinds } }) =>
    Object.keys(kinds).sort((a, b) => en[kinds[b]].length - en[kinds[a]].length)[0];
  const forEachGame = (value) => Object.fromEntries(GAMES.map((game) => [game.id, value(game)]));
  await bot.store.update(ALICE.id, async (tx) => {
    const player = await Player.open(tx, ALICE.id);
    const many = { won: 11_111, played: 22_222 };
    player.note({ name: 'wins' }, { people: many, easy: many, medium: many, hard: many });
    player.change({
      tallies: forEachGame(() => tally),
      skills: forEachGame((game) => ({
        overall: effort(77_777, 11 * 77_777),
        recent,
        byKind: { [longestHabit(game)]: 999 },
      })),
    });
  });
  for (const stats of [await alice.stats(), await bob.stats({ player: ALICE })]) {
    expect(stats.match(/Worst habit/g)).toHaveLength(GAMES.length);
    expect(stats).toMatch(/The daily.*people: 11111 of 22222.*Easy.*Medium.*Hard.*Answered/s);
  }
  expect(discord.refusals).toEqual([]);
});
