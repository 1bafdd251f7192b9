import { expect, test } from 'vitest';
import { buttonOf, diceOf, labelsOf, selectOf, textOf } from './support/messages.ts';
import { openTavern, startDiscord } from './support/tavern.ts';

const heldOf = (board) =>
  labelsOf(board)
    .slice(0, 5)
    .map((label) => Number(label.includes('✓')));

test('ten turns end in the total of their scores', async () => {
  const { alice, discord } = await openTavern();
  let board = await alice.command('yahtzee');
  let total = 0;
  for (let left = 10; left > 0; left--) {
    expect(selectOf(board).options).toHaveLength(left);
    board = await alice.press(board, 'Roll (2 left)');
    const { label, value } = selectOf(board).options[0];
    const score = Number(label.match(/: (\d+) point/)[1]);
    total += score;
    board = await alice.choose(board, value);
    expect(textOf(board)).toContain(`score = ${score}  category = ${value}`);
  }
  expect(textOf(board)).toContain(`TOTAL = ${total}`);
  expect(labelsOf(board)).toEqual(expect.arrayContaining(['Play again', 'Statistics']));
  expect(await alice.stats()).toContain(`Games played: 1\nEnded early: 0\nBest score: ${total}`);
  expect(discord.refusals).toEqual([]);
});

test('two holds and a roll before the board has redrawn do all three', async () => {
  const { alice, discord } = await openTavern();
  const first = await alice.command('yahtzee');
  await Promise.all([alice.tapDie(first, 0), alice.tapDie(first, 3), alice.press(first, /^Roll/)]);
  const board = discord.messages.get(first.id);
  expect(heldOf(board)).toEqual([1, 0, 0, 1, 0]);
  expect(labelsOf(board)).toContain('Roll (1 left)');
  for (const index of [0, 3]) expect(diceOf(board)[index]).toBe(diceOf(first)[index]);
});

test('a die can be released, and a hold after its roll is too late', async () => {
  const { alice } = await openTavern();
  const first = await alice.command('yahtzee');
  expect(heldOf(await alice.tapDie(await alice.tapDie(first, 1), 1))).toEqual([0, 0, 0, 0, 0]);
  await alice.press(first, /^Roll/);
  const board = await alice.tapDie(first, 1);
  expect(textOf(board)).toContain('too late');
  expect(heldOf(board)).toEqual([0, 0, 0, 0, 0]);
});

test('a hold that is delivered again does not undo its release', async () => {
  const { alice, discord } = await openTavern();
  const first = await alice.command('yahtzee');
  const hold = await discord.click(alice.user, first, buttonOf(first, /^\d$/).custom_id);
  await alice.tapDie(hold.message, 0);
  discord.deliver(hold.interaction);
  expect(heldOf(await alice.command('yahtzee'))).toEqual([0, 0, 0, 0, 0]);
});

test('Roll is off with five dice held or no rolls left, and forcing it changes nothing', async () => {
  const { alice } = await openTavern();
  let board = await alice.command('yahtzee');
  for (let index = 0; index < 5; index++) board = await alice.tapDie(board, index);
  expect(buttonOf(board, /^Roll/).disabled).toBe(true);
  expect(textOf(await alice.press(board, /^Roll/))).toContain('All five dice are held');

  board = await alice.tapDie(board, 0);
  board = await alice.press(await alice.press(board, /^Roll/), /^Roll/);
  expect(buttonOf(board, 'Roll (0 left)').disabled).toBe(true);
  expect(textOf(await alice.press(board, /^Roll/))).toContain('no rolls left');
  expect(diceOf(await alice.command('yahtzee'))).toEqual(diceOf(board));
});

test('End game asks first, and the game counts', async () => {
  const { alice } = await openTavern();
  const asked = await alice.press(await alice.command('yahtzee'), 'End game');
  const kept = await alice.press(asked, 'Keep playing');
  const ended = await alice.press(await alice.press(kept, 'End game'), 'End game');
  expect(textOf(ended)).toContain('TOTAL = 0');
  expect(await alice.stats()).toContain('Games played: 1\nEnded early: 1');
});

test('dice are emojis, uploaded once', async () => {
  const tavern = await openTavern();
  await tavern.restart();
  expect(tavern.discord.emojis).toHaveLength(12);
  const board = await tavern.alice.tapDie(await tavern.alice.command('yahtzee'), 0);
  expect(textOf(board)).toMatch(/<:tavern_held_\d:\d+>( <:tavern_die_\d:\d+>){4}/);
  expect(tavern.discord.refusals).toEqual([]);
});

test('without emojis, dice are die characters with digits', async () => {
  const discord = await startDiscord();
  discord.fault = ({ path }) =>
    path.includes('emojis') ? { status: 403, body: { code: 50013, message: 'No' } } : undefined;
  const { alice } = await openTavern({ discord });
  expect(textOf(await alice.command('yahtzee'))).toMatch(/([⚀-⚅] \d\s*){5}/);
});

test('Roll on a board that does not show the held dice only redraws it', async () => {
  const { alice } = await openTavern();
  const first = await alice.command('yahtzee');
  await alice.tapDie(await alice.command('yahtzee'), 0);
  const redrawn = await alice.press(first, /^Roll/);
  expect(heldOf(redrawn)).toEqual([1, 0, 0, 0, 0]);
  expect(labelsOf(await alice.press(redrawn, 'Roll (2 left)'))).toContain('Roll (1 left)');
});
