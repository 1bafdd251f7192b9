import { expect, test } from 'vitest';
import { playOut as playAlone } from '../src/autoplay/play.ts';
import { DAY_MS } from '../src/base/calendar.ts';
import { chanceFrom } from '../src/games/chance.ts';
import { RULE_SETS } from '../src/games/yahtzee/rule-sets.ts';
import { computerMove } from '../src/modes/table/computers.ts';
import { NUDGE_AFTER_MS, PLAY_FOR_THEM_AFTER_MS } from '../src/modes/table/moves.ts';
import { AWAY_AFTER_MS, TABLE, without } from '../src/modes/table/record.ts';
import { BOT } from '../src/playground/stand-in/world.ts';
import { parseCustomId } from '../src/ui/custom-id.ts';
import { dumpOf } from './support/busy-evening.ts';
import {
  buttonsOf,
  diceOf,
  isPrivate,
  labelsOf,
  monospaceLinesOf,
  selectOf,
  textOf,
} from './support/messages.ts';
import { ALICE, BOB, crowdOf, seat } from './support/seat.ts';
import { openTavern } from './support/tavern.ts';

const seatComputer = (player, lobby, name) => player.send(lobby, selectOf(lobby).custom_id, [name]);

const ELSEWHERE = { channelId: '300000000000000009' };
const publicIn = ({ messages }) => [...messages.values()].filter((each) => !isPrivate(each));
const noticesIn = (discord) => publicIn(discord).filter(({ content }) => content);
const boardsIn = (discord) =>
  publicIn(discord).filter(
    (each) =>
      !each.content && buttonsOf(each).some(({ custom_id }) => custom_id.includes('table-')),
  );
const now = (discord, { id }) => discord.messages.get(id);

/** Waits until one message has controls, and `old` links to it. */
async function movedFrom(discord, old) {
  await expect.poll(() => textOf(now(discord, old))).toContain('has moved');
  const boards = boardsIn(discord);
  expect(boards).toHaveLength(1);
  expect(textOf(now(discord, old))).toContain(`/${boards[0].id})`);
  return boards[0];
}

async function expectNotice(discord, users, said) {
  await expect.poll(() => noticesIn(discord).at(-1)?.content ?? '').toMatch(said);
  expect(noticesIn(discord).at(-1).pinged).toEqual(users.map(({ id }) => id));
}

async function started(options?, computer = 'medium') {
  const tavern = await openTavern(options);
  const { alice, bob, discord } = tavern;
  const lobby = await bob.press(await alice.command('table'), 'Join');
  const board = await alice.press(
    computer ? await seatComputer(alice, lobby, computer) : lobby,
    'Start',
  );
  await expectNotice(discord, [BOB], /has started, and Alice is up/);
  return Object.assign(tavern, { lobby, board });
}

async function playOut(players, opened) {
  let board = opened;
  while (!labelsOf(board).includes('Review')) {
    expect(monospaceLinesOf(board).filter(({ length }) => length > 27)).toEqual([]);
    board = await players
      .find(({ user }) => textOf(board).includes(`${user.name} is up`))
      .step(board);
  }
  return board;
}

/** Bob waits for Alice as long as he must, and has her turn played. */
async function playForAlice({ bob, clock, discord }, board, meanwhile = async (nudged) => nudged) {
  clock.now += NUDGE_AFTER_MS;
  await bob.press(board, 'Nudge');
  const moved = await movedFrom(discord, board);
  await expectNotice(discord, [ALICE], /Bob is waiting/);
  const nudged = await meanwhile(moved);
  clock.now += PLAY_FOR_THEM_AFTER_MS - 1;
  expect(isPrivate(await bob.press(nudged, 'Play for them'))).toBe(true);
  clock.now += 1;
  return bob.press(nudged, 'Play for them');
}

test.each(['gateway', 'http'])(
  'two people and a computer play to the end, and again (%s)',
  async (transport) => {
    const tavern = await started({ transport, env: { PORT: '0' } });
    const { alice, bob, carol, discord, board } = tavern;
    expect(textOf(await bob.step(board))).toContain("Alice's turn");
    expect(textOf(await carol.step(board))).toContain('no seat');
    expect(labelsOf(board)).not.toContain('Hint');

    const rolled = await alice.press(board, 'Roll all');
    await tavern.restart();
    const requests = discord.requestCount;
    const round = await bob.step(await alice.step(rolled));
    expect(discord.requestCount - requests).toBe(transport === 'gateway' ? 2 : 0);
    expect(textOf(round)).toMatch(/Turn 2.*Medium · \*\*\d+\*\*\n-# .*scored.*Alice is up/s);
    expect(textOf(await carol.step(board))).toMatch(/Turn 2.*changed nothing/s);

    const end = await playOut([alice, bob], round);
    expect([end.id, textOf(end)]).toEqual([board.id, expect.stringContaining('🏆 🤖 Medium wins')]);
    await expectNotice(discord, [ALICE], /Medium wins at the Ten-box dice table: Medium \d+ · /);
    expect(textOf(end).match(/^-# (Perfect play|Good play|\w+ mistakes), .*luck/gm)).toHaveLength(
      3,
    );
    expect(textOf(await bob.press(end, 'Review'))).toContain('Review · Ten-box dice');
    const [, total] = textOf(end).match(/Alice · \*\*(\d+)/);
    expect(await bob.stats({ player: ALICE })).toMatch(
      new RegExp(`against Alice.*Games played: 1\\nEnded early: 0\\nBest score: ${total}`, 's'),
    );
    expect(textOf(await alice.command('leaderboard', { game: 'dice-ten' }))).toContain('Nobody');

    await Promise.all([bob, alice].map((player) => player.press(end, 'Rematch')));
    await expect
      .poll(() => boardsIn(discord).map(labelsOf))
      .toEqual([
        ['Rematch', 'Review'],
        ['Join', 'Leave', 'Start'],
      ]);
    expect(now(discord, end)).toEqual(end);
    const again = await alice.press(boardsIn(discord)[1], 'Start');
    expect(textOf(again).match(/(Alice|Bob|Medium) · /g)).toHaveLength(3);
    const list = await bob.command('games');
    expect(textOf(list)).toMatch(/Medium wins/);
    const results = await bob.press(list, 'Results');
    expect([isPrivate(results), labelsOf(results)]).toEqual([true, ['Rematch', 'Review']]);
    expect(discord.refusals).toEqual([]);
  },
);

test('six seats fit, and anyone seated starts the table', async () => {
  const { discord } = await openTavern();
  const [host, ...guests] = crowdOf(discord, 8);
  const lobby = await host.command('table', { rules: 'yatzy' });
  const answers = await Promise.all(guests.map((guest) => guest.press(lobby, 'Join')));
  expect(answers.filter((each) => /is full/.test(textOf(each)))).toHaveLength(2);
  const [seated, standing] = [false, true].map((was) =>
    guests.find((_, at) => isPrivate(answers[at]) === was),
  );
  expect(textOf(await standing.press(lobby, 'Start'))).toContain('Join the table first');
  await playOut([host, ...guests], await seated.press(lobby, 'Start'));
  expect(discord.refusals).toEqual([]);
});

test('only the opener frees a seat, and that person stays out until they delete their data', async () => {
  const tavern = await openTavern();
  const { alice, bob, carol } = tavern;
  const lobby = await carol.press(await bob.press(await alice.command('table'), 'Join'), 'Join');
  const { custom_id, options } = selectOf(lobby, 'Free');
  expect(textOf(await carol.send(lobby, custom_id, [options[0].value]))).toContain('Bob');
  const freed = await alice.send(lobby, custom_id, [options[0].value]);
  expect(textOf(freed)).not.toContain('· Bob');
  expect(textOf(await bob.press(freed, 'Join'))).toContain('cannot join it again');
  await bob.deleteData();
  expect(await dumpOf(tavern)).not.toMatch(new RegExp(`\\b${BOB.id}`));
});

test('a player who is away is called to a board at the foot, and the old one takes no move', async () => {
  const { alice, bob, discord, clock, board } = await started({}, null);
  clock.now += AWAY_AFTER_MS;
  await alice.step(board);
  const moved = await movedFrom(discord, board);
  await expectNotice(discord, [BOB], /your turn/);
  const revised = { ...moved, id: board.id };
  expect(textOf(await bob.step(revised))).toContain('has moved');
  expect((await alice.step(await bob.step(moved))).id).toBe(moved.id);
  await expect
    .poll(() => noticesIn(discord).map(textOf))
    .toEqual([expect.stringContaining('has started')]);
});

test('someone who walks away from a brisk table is called once, and the call goes when they are back', async () => {
  const tavern = await started({}, null);
  const { alice, bob, discord, clock } = tavern;
  const board = await alice.step(tavern.board);
  for (let wait = 0; wait < 3; wait++) {
    clock.now += AWAY_AFTER_MS;
    await tavern.restart();
    await expectNotice(discord, [BOB], /your turn/);
  }
  expect(noticesIn(discord)).toHaveLength(2);
  await bob.press(board, 'Roll all');
  await expect.poll(() => noticesIn(discord)).toHaveLength(1);
});

test('in a slow game, one call and one link stand, and the link leads to the board', async () => {
  const { alice, bob, discord, clock, board: first } = await started({}, null);
  let board = first;
  for (const player of [alice, bob, alice, bob]) {
    clock.now += AWAY_AFTER_MS;
    await player.step(board);
    board = await movedFrom(discord, board);
  }
  const standing = (said) => publicIn(discord).filter((each) => said.test(textOf(each))).length;
  await expect.poll(() => [standing(/your turn/), standing(/has moved/)]).toEqual([1, 1]);
});

test('someone who comes back after a nudge has a minute from their last tap', async () => {
  const { alice, bob, discord, clock, board } = await started({}, null);
  clock.now += NUDGE_AFTER_MS;
  await bob.press(board, 'Nudge');
  clock.now += PLAY_FOR_THEM_AFTER_MS;
  const rolled = await alice.press(await movedFrom(discord, board), 'Roll all');
  clock.now += NUDGE_AFTER_MS - 1;
  expect(isPrivate(await bob.press(rolled, 'Play for them'))).toBe(true);
  clock.now += 1;
  expect(textOf(await bob.press(rolled, 'Play for them'))).toContain('took a turn for Alice');
});

test('a table against the computer that is left without a move counts for nothing, and its luck comes back', async () => {
  const { alice } = await openTavern();
  const board = await alice.command('yahtzee', { opponent: BOT });
  expect(textOf(board)).toMatch(/Al #2\n · {2}· Three of a kind/);
  await alice.press(await alice.press(board, 'Leave'), 'Leave');
  expect(await alice.stats()).toContain('No finished games');
  expect(diceOf(await alice.command('yahtzee', { opponent: BOT }))).toEqual(diceOf(board));
});

test('a table against the computer that is untouched for a week has been left', async () => {
  const tavern = await openTavern();
  await tavern.alice.step(await tavern.alice.command('yahtzee', { opponent: BOT }));
  tavern.clock.now += 7 * DAY_MS;
  await tavern.restart();
  await expect.poll(() => tavern.alice.stats()).toMatch(/Ended early: 1.*Against Hard: 0 of 1/s);
});

test('a board that failed to move can be shown again where it was', async () => {
  const { alice, bob, discord, clock, board } = await started({}, null);
  discord.fault = ({ method, path }) =>
    method === 'POST' && path.startsWith('/webhooks')
      ? { status: 403, body: { code: 0, message: 'No' } }
      : undefined;
  clock.now += AWAY_AFTER_MS;
  const shown = await bob.press(await alice.step(board), 'Show the board');
  expect([shown.id, textOf(await bob.step(shown))]).toEqual([
    board.id,
    expect.stringContaining('Turn 2'),
  ]);
});

test('a roll does not restart the wait, and two missed turns lose the game', async () => {
  const tavern = await started({}, null);
  const { alice, bob, discord, board } = tavern;
  expect(textOf(await bob.press(board, 'Nudge'))).toContain('a minute');
  expect(textOf(await alice.press(board, 'Nudge'))).toContain('your own turn');
  const played = await playForAlice(tavern, board, (nudged) => alice.press(nudged, 'Roll all'));
  expect(textOf(played)).toMatch(/took a turn for Alice.*Bob is up/s);
  await expectNotice(discord, [ALICE], /A computer took your turn/);
  await bob.step(played);
  const end = await playForAlice(tavern, await movedFrom(discord, played));
  expect(textOf(end)).toMatch(/missed two turns.*Bob wins/s);
  expect(await alice.stats()).toContain('Ended early: 1');
  expect(await bob.stats()).not.toContain('Games played');
});

test('a turn that was played for someone is left out of their review', async () => {
  const tavern = await started();
  const { alice, bob, discord } = tavern;
  const played = await playForAlice(tavern, tavern.board);
  await bob.step(played);
  const end = await playOut([alice, bob], await movedFrom(discord, played));
  expect(textOf(await alice.press(end, 'Review'))).toContain('of 9 choices');
});

test('whoever leaves is asked and loses, and the next player is called', async () => {
  const { alice, bob, discord, board } = await started();
  const question = await alice.press(await alice.press(board, 'Roll all'), 'Leave');
  expect(isPrivate(question)).toBe(true);
  await alice.press(question, 'Leave and lose');
  const anew = await movedFrom(discord, board);
  await expectNotice(discord, [BOB], /your turn/);
  expect(textOf(await alice.press(question, 'Keep playing'))).toContain('already left');
  const list = await alice.command('games');
  expect(textOf(await alice.press(list, 'Review'))).toContain('Review · Ten-box dice');
  expect(await alice.stats()).toMatch(/Ended early: 1.*people: 0 of 1/s);
  expect(textOf(await playOut([bob], anew))).toContain('Alice (left)');
});

test('the last one left wins at once, and is told', async () => {
  const { alice, discord, board } = await started({}, null);
  await alice.press(await alice.press(board, 'Leave'), 'Leave');
  expect(textOf(await movedFrom(discord, board))).toMatch(/Bob wins.*not counted/s);
  await expectNotice(discord, [BOB], /Bob wins.*everyone else has left/);
});

test('/games brings the board to the foot of its channel, and only links to it from another', async () => {
  const { bob, discord, board } = await started();
  const away = seat(discord, BOB, ELSEWHERE);
  const link = await away.press(await away.command('games'), 'Open');
  expect([isPrivate(link), textOf(link)]).toEqual([true, expect.stringContaining(`/${board.id})`)]);
  const brought = await bob.press(await bob.command('games'), 'Open');
  expect((await movedFrom(discord, board)).id).toBe(brought.id);
});

test('when the player who is up deletes their data, the next is called, and a deleted board comes back', async () => {
  const tavern = await started();
  const { alice, bob, discord, board } = tavern;
  await alice.deleteData();
  discord.deleteMessage(board.id);
  await tavern.restart();
  await expectNotice(discord, [BOB], /your turn/);
  expect(textOf(await bob.command('games'))).toContain('Table of 3 · Your move');
  const reopened = await bob.press(noticesIn(discord).at(-1), 'Show the board');
  expect([isPrivate(reopened), textOf(reopened)]).toEqual([
    false,
    expect.stringContaining('A former player'),
  ]);
  await playOut([bob], reopened);
  expect(await dumpOf(tavern)).not.toMatch(new RegExp(`Alice|\\b${ALICE.id}`));
  await bob.deleteData();
  expect(await dumpOf(tavern)).not.toContain('table');
});

test('a call whose button is tapped is not taken for the board', async () => {
  const tavern = await started();
  const { alice, bob, discord, board } = tavern;
  await alice.deleteData();
  await expectNotice(discord, [BOB], /your turn/);
  const reopened = await bob.press(noticesIn(discord).at(-1), 'Show the board');
  expect((await movedFrom(discord, board)).id).toBe(reopened.id);
  expect(discord.refusals).toEqual([]);
});

test('a table untouched for a week goes, and counts for nothing', async () => {
  const tavern = await started();
  tavern.clock.now += 7 * DAY_MS;
  expect(textOf(await tavern.alice.step(tavern.board))).toContain('no longer on record');
  tavern.clock.now += DAY_MS;
  await tavern.restart();
  await expect.poll(() => dumpOf(tavern)).not.toContain('table');
  expect(await tavern.alice.stats()).toContain('No finished games');
});

test('Tavern itself can be the opponent, and the command brings that game to any channel', async () => {
  const { discord, alice: inServer } = await openTavern();
  const alice = seat(discord, ALICE, ELSEWHERE);
  const first = await inServer.step(await inServer.command('yahtzee', { opponent: BOT }));
  const resumed = await alice.command('yahtzee', { opponent: BOT });
  expect(textOf(resumed)).toMatch(/Turn 2.*Resuming.*Hard.*Kept \d/s);
  await movedFrom(discord, first);
  expect(textOf(await alice.press(await alice.finish(resumed), 'Rematch'))).toContain('Turn 1');
  expect(textOf(await alice.command('hilo', { opponent: BOT }))).toContain('only dice');
  expect(noticesIn(discord)).toEqual([]);
});

test('a table that an earlier release left to one player is won when it is opened', async () => {
  const { alice, bot, board } = await started({}, null);
  const [id] = parseCustomId(buttonsOf(board)[0].custom_id).args;
  await bot.store.update('test', async (tx) => {
    const handle = await tx.open(TABLE, id);
    handle.set(without(handle.value, handle.value.seats[1]));
  });
  expect(textOf(await alice.press(await alice.command('games'), 'Open'))).toContain('Alice wins');
});

test('an old Open shows the results in private, and a lobby stays in its channel', async () => {
  const { alice, bob, discord, board } = await started();
  const list = await bob.command('games');
  const lobby = await alice.press(await playOut([alice, bob], board), 'Rematch');
  expect(isPrivate(await bob.press(list, 'Open'))).toBe(true);
  const away = seat(discord, ALICE, ELSEWHERE);
  expect(textOf(await away.press(await away.command('games'), 'Open'))).toContain(`/${lobby.id})`);
  expect(boardsIn(discord).map(labelsOf)).toEqual([
    ['Rematch', 'Review'],
    ['Join', 'Leave', 'Start'],
  ]);
});

test('a rematch notifies each player once, however often it is opened and left', async () => {
  const { alice, bob, discord, board } = await started();
  const end = await playOut([alice, bob], board);
  for (let round = 0; round < 5; round++)
    await alice.press(await alice.press(end, 'Rematch'), 'Leave');
  await expectNotice(discord, [BOB], /Alice wants a rematch/);
  expect(noticesIn(discord).filter(({ content }) => /rematch/.test(content))).toHaveLength(1);
});

test.each([
  ['easy', 170],
  ['medium', 220],
  ['hard', 254.6],
])('the %s computer averages about %d in classic', (computer, mean) => {
  const { classic } = RULE_SETS;
  const totals = Array.from(
    { length: 1000 },
    (_, at) =>
      playAlone(
        (game) => computerMove(computer, classic, game),
        classic,
        chanceFrom(`computer ${at}`),
      ).last.total,
  );
  expect(Math.abs(totals.reduce((a, b) => a + b) / totals.length - mean)).toBeLessThan(7);
});
