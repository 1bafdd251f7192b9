import { expect, test } from 'vitest';
import { DICE_GAMES } from '../src/games/yahtzee/index.ts';
import { boxesOf, diceOf, labelsOf, selectOf, textOf } from './support/messages.ts';
import { openTavern, seedWhere, startDiscord } from './support/tavern.ts';

const rolling = (faces) =>
  seedWhere((chance) => DICE_GAMES.ten.rules.start(chance).dice.join('') === faces);

test('ten turns end in the total of their scores, at one request a decision', async () => {
  const { alice, discord } = await openTavern();
  let board = await alice.command('yahtzee');
  const requests = discord.requestCount;
  let total = 0;
  for (let left = 10; left > 0; left--) {
    board = await alice.press(await alice.press(board, /^Keep/), 'Roll all');
    const boxes = boxesOf(board);
    expect(boxes).toHaveLength(left);
    for (const { label, values } of boxes) expect(/: 0 points$/.test(label)).toBe(!!values);
    const [, name, score] = boxes[0].label.match(/([a-z ]+):? (\d+)/i);
    total += Number(score);
    board = await alice.score(board, boxes[0]);
    expect(textOf(board)).toContain(`scored **${score}** in ${name}\n`);
  }
  expect(discord.requestCount - requests).toBe(30);
  expect(textOf(board).split(`TOTAL = ${total}`)).toHaveLength(2);
  expect(labelsOf(board)).toEqual(expect.arrayContaining(['Play again', 'Statistics']));
  expect(await alice.stats()).toContain(`Games played: 1\nEnded early: 0\nBest score: ${total}`);
  expect(discord.refusals).toEqual([]);
});

test('one tap keeps a natural hold, and the menu any other', async () => {
  const { alice } = await openTavern({ seeds: [rolling('61625')] });
  const first = await alice.command('yahtzee', { rules: 'classic' });
  expect(labelsOf(first)).toEqual([
    ...['Keep 1', 'Keep 2', 'Keep 5', 'Keep 6 6'],
    ...['Keep 1 2 5', 'Keep 2 5', 'Keep 2 5 6', 'Roll all', 'Hint', 'Rules', 'End game'],
  ]);
  const second = await alice.press(first, 'Keep 6 6');
  expect(textOf(second)).toMatch(/1 roll left.*Kept 6 6, rolled \d \d \d/s);
  const [six, other] = diceOf(second);
  const third = await alice.keep(second, 1, 0);
  expect(textOf(third)).toContain(`Kept ${other} ${six}, rolled`);
  expect(selectOf(third, 'Keep')).toBeUndefined();
});

test('keeping all five, or a fourth roll, changes nothing', async () => {
  const { alice } = await openTavern();
  const first = await alice.command('yahtzee');
  expect(textOf(await alice.keep(first, 0, 1, 2, 3, 4))).toContain('score them in a box');
  const last = await alice.press(await alice.press(first, 'Roll all'), 'Roll all');
  const forged = boxesOf(last)[0].id.replace(/[^:]*$/, 'r0');
  expect(textOf(await alice.send(last, forged))).toContain('no rolls left');
  expect(labelsOf(await alice.command('yahtzee'))).toEqual(labelsOf(last));
});

test('a menu used while a tap is pending makes one move', async () => {
  const { alice } = await openTavern();
  const first = await alice.command('yahtzee');
  await Promise.all([alice.press(first, 'Roll all'), alice.keep(first, 2)]);
  expect(textOf(await alice.command('yahtzee'))).toContain('1 roll left');
});

test('dice are emojis, uploaded once', async () => {
  const tavern = await openTavern();
  await tavern.restart();
  expect(tavern.discord.emojis).toHaveLength(12);
  const board = await tavern.alice.keep(await tavern.alice.command('yahtzee'), 0);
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
