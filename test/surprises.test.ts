// What Discord may do without warning.
import { expect, test } from 'vitest';
import { MINUTE_MS } from '../src/base/calendar.ts';
import { SERVER } from '../src/playground/stand-in/stand-in.ts';
import { buttonOf, isPrivate, postsIn, selectOf, textOf } from './support/messages.ts';
import { ALICE, BOB, crowdOf, nextBoard, nextPost, noted, seat } from './support/seat.ts';
import { openTavern } from './support/tavern.ts';

const SLOWED = { ...SERVER, forcesPrivate: true };

async function startedTable(options?) {
  const tavern = await openTavern(options);
  const lobby = await tavern.alice.command('table');
  await noted(tavern, lobby);
  const board = await tavern.alice.press(await tavern.bob.press(lobby, 'Join'), 'Start');
  return Object.assign(tavern, { board, shown: () => tavern.discord.messages.get(board.id) });
}

test('a board that comes out private does not take the place of the public one', async () => {
  const tavern = await startedTable();
  const { alice, bob, discord, clock, board, shown } = tavern;
  const slowed = seat(discord, ALICE, SLOWED);
  const copy = await slowed.press(await slowed.command('games'), 'Open');
  await tavern.restart();
  expect([isPrivate(copy), shown()]).toEqual([true, board]);
  expect(textOf(await alice.step(copy))).toContain(`/${board.id})`);

  // Bob is away, so the board would move and call him.
  clock.now += 3 * MINUTE_MS;
  await alice.step(board);
  await tavern.restart();
  expect(textOf(shown())).toContain('Bob is up');
  await expect.poll(() => postsIn(discord).map(({ pinged }) => pinged)).toEqual([[BOB.id]]);
  expect(textOf(await bob.press(shown(), 'Roll all'))).toContain('1 roll left');
});

test.each([
  ['table', {}],
  ['challenge', { game: 'hilo' }],
])('/%s says why nobody can join, if it comes out private', async (command, options) => {
  const { discord } = await openTavern();
  const { id } = await seat(discord, ALICE, SLOWED).command(command, options);
  await expect.poll(() => textOf(discord.messages.get(id))).toContain('nobody else can join');
});

test("a duel's results that come out private reach the other player later", async () => {
  const tavern = await openTavern();
  const { alice, bob, discord } = tavern;
  const duel = await alice.command('hilo', { opponent: BOB });
  await alice.finish(await alice.press(duel, 'Play'));
  discord.channels.set(SERVER.channelId, SLOWED);
  await bob.finish(await bob.press(duel, 'Play'));
  await tavern.restart();
  const told = nextPost(discord, /duel over/);
  await alice.command('stats');
  expect((await told).visibleTo).toBe(ALICE.id);
});

test('over HTTP, a board that follows a response arrives, and a plain move takes no request', async () => {
  const { alice, discord, clock, board } = await startedTable({ transport: 'http' });
  clock.now += 3 * MINUTE_MS;
  const [moved, called] = [nextBoard(discord, 'Leave'), nextPost(discord, /your turn/)];
  await alice.step(board);
  expect([textOf(await moved), (await called).pinged]).toEqual([
    expect.stringContaining('Bob is up'),
    [BOB.id],
  ]);
  await expect.poll(() => textOf(discord.messages.get(board.id))).toContain('has moved');
  const solo = await alice.command('yahtzee');
  const before = discord.requestCount;
  await alice.step(solo);
  expect([discord.requestCount, discord.refusals]).toEqual([before, []]);
});

test.each(['gateway', 'http'])(
  'over %s, a refusal to a menu comes whether or not the menu can be freed',
  async (transport) => {
    const { alice, discord } = await openTavern({ transport });
    const board = await alice.command('yahtzee');
    const choose = () => discord.click(BOB, board, selectOf(board, 'Keep').custom_id, ['1']);
    const freed = await choose();
    discord.fault = () => {
      discord.fault = undefined;
      return { status: 400, body: { code: 50035, message: 'Invalid Form Body' } };
    };
    const stuck = await choose();
    expect([freed.type, stuck.type, discord.refusals]).toEqual([7, 4, []]);
    for (const { message } of [freed, stuck]) expect(textOf(message)).toContain('another player');
  },
);

test('in a rush of reviews, all are answered, and most come without a picture', async () => {
  const { discord } = await openTavern();
  const crowd = crowdOf(discord, 40);
  const boards = await Promise.all(crowd.map(async (each) => each.finish(await each.guess(1))));
  const review = (at) => crowd[at].send(boards[at], buttonOf(boards[at], 'Review').custom_id);
  const hasPicture = (message) => JSON.stringify(message.components).includes('"media"');
  const reviews = await Promise.all(crowd.map((_, at) => review(at)));
  for (const each of reviews) expect(textOf(each)).toContain('Review');
  expect(reviews.filter(hasPicture).length).toBeLessThan(20);
  expect(hasPicture(await review(39))).toBe(true);
});
