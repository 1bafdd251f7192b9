import { expect, test } from 'vitest';
import { chanceFrom } from '../src/games/chance.ts';
import { GAMES } from '../src/games/index.ts';
import { DICE_GAMES } from '../src/games/yahtzee/index.ts';
import { RULE_SETS } from '../src/games/yahtzee/rule-sets.ts';
import { sheetOf } from '../src/games/yahtzee/scoring.ts';
import { english } from '../src/text/say.ts';
import { isPrivate, labelsOf, selectOf, textOf } from './support/messages.ts';
import { openTavern, seedHiding, seedWhere } from './support/tavern.ts';

const switchTo = (player, board, id) =>
  player.send(board, selectOf(board, 'Play another').custom_id, [id]);

test.each(GAMES)(
  '$id is reached from a bare command, and has its rules',
  async ({ id, command }) => {
    const { alice, bob, discord } = await openTavern();
    const first = await alice.command(command);
    const isOffered = selectOf(first, 'Play another').options.some(({ value }) => value === id);
    const board = isOffered ? await switchTo(alice, first, id) : first;
    const rules = await bob.press(board, 'Rules');
    expect([board.id, isPrivate(rules)]).toEqual([first.id, true]);
    expect(textOf(board)).toContain(textOf(rules).split('\n')[0]);
    expect(discord.refusals).toEqual([]);
  },
);

test('switching leaves no untouched game behind, and keeps one that was played in', async () => {
  const { alice } = await openTavern();
  const yatzy = await switchTo(alice, await alice.command('yahtzee'), 'dice-yatzy');
  expect(labelsOf(await alice.command('games'))).toEqual(['Open']);
  const rolled = await alice.press(yatzy, 'Roll all');
  expect([selectOf(rolled, 'Play another'), labelsOf(rolled).includes('Rules')]).toEqual([
    undefined,
    true,
  ]);
  await switchTo(alice, yatzy, 'dice-yacht');
  expect(labelsOf(await alice.command('games'))).toEqual(['Open', 'Open']);
  expect(await alice.stats()).toContain('No finished games');
});

test('five alike is cheered, and scored in one tap', async () => {
  const seed = seedWhere((chance) => new Set(DICE_GAMES.ten.rules.start(chance).dice).size === 1);
  const { alice } = await openTavern({ seeds: [seed] });
  const board = await alice.command('yahtzee');
  expect(textOf(board)).toContain('Five alike!');
  expect(textOf(await alice.press(board, 'Five of a kind 50'))).toContain('scored **50**');
});

test('a personal best is cheered, also when its board is drawn again, but a first or hinted game is not', async () => {
  const { alice } = await openTavern({ seeds: Array(5).fill(seedHiding(30)) });
  const isCheered = (board) => textOf(board).includes('personal best');
  expect(isCheered(await alice.guess(50, 40, 30))).toBe(false);
  expect(isCheered(await alice.guess(50, 40, 30))).toBe(false);
  const open = await alice.guess(50);
  expect(isCheered(await alice.guess(30))).toBe(true);
  expect(isCheered(await alice.press(open, 'End round'))).toBe(true);
  await alice.takeHint(await alice.press(await alice.command('hilo'), /^1\./));
  expect(isCheered(await alice.guess(30))).toBe(false);
});

test('/stats opens on the game last played, with a line and a page for each other', async () => {
  const { alice, bob } = await openTavern({ seeds: [seedHiding(30)] });
  const round = await alice.guess(30);
  await alice.endEarly(await alice.command('yahtzee'));
  const stats = await bob.command('stats', { player: alice.user });
  expect(textOf(stats)).toMatch(/Ten-box dice\*\*\nGames played: 1.*-# 🎯 HiLo · 1 game/s);
  expect(textOf(stats)).not.toContain('Best move chosen');
  const { custom_id, options } = selectOf(stats);
  const page = await bob.send(stats, custom_id, [options[0].value]);
  expect([page.id, textOf(page)]).toEqual([
    stats.id,
    expect.stringMatching(/· Alice\n.*rounds won: 1/s),
  ]);
  expect(textOf(await alice.press(round, 'Statistics'))).toContain('rounds won: 1');
});

test.each(['gateway', 'http'])(
  'a refused choice updates its message unchanged, which frees the menu (%s)',
  async (transport) => {
    const { alice, bob, discord } = await openTavern({ transport, env: { PORT: '0' } });
    const board = await alice.command('yahtzee');
    const answer = await discord.click(bob.user, board, selectOf(board, 'Score').custom_id, [
      'ones',
    ]);
    expect([answer.type, answer.message.visibleTo]).toEqual([7, bob.user.id]);
    expect(textOf(answer.message)).toContain('another player');
    expect(discord.messages.get(board.id)).toEqual({ ...board, edited: true });
  },
);

test("after a switch of HiLo's variant, a typed guess goes to the menu on show", async () => {
  const { alice } = await openTavern({ seeds: [30, 30].map(seedHiding) });
  await alice.guess(50);
  const menu = await alice.command('hilo', { mode: 'tolls' });
  await alice.send(menu, selectOf(menu).custom_id, ['hilo']);
  await alice.send(menu, selectOf(menu).custom_id, ['hilo-tolls']);
  expect(textOf(await alice.guess(40))).toContain('HiLo with tolls');
});

test('another board of a game that was switched away says so, and alarms no host', async () => {
  const { alice, logged } = await openTavern();
  const first = await alice.command('yahtzee');
  await switchTo(alice, await alice.command('yahtzee'), 'dice-yacht');
  expect([textOf(await alice.press(first, 'Roll all')), logged]).toEqual([
    expect.stringContaining('You switched'),
    [],
  ]);
});

test('the turn that earns the upper bonus is cheered on a board, but not in a position to study', () => {
  const { rules, view } = DICE_GAMES.classic;
  const scores = { threes: 12, fours: 16, fives: 20 };
  const chance = chanceFrom('bonus');
  const before = {
    ...rules.start(chance),
    dice: [6, 6, 6, 1, 2],
    scores,
    sheet: sheetOf(RULE_SETS.classic, scores),
    total: 48,
  };
  const { state } = rules.apply(before, 'sixes', chance);
  const isCheered = (isStudy) =>
    textOf({
      components: view.picture(state, { say: english, emojis: new Map(), isStudy }),
    }).includes('earned the upper bonus');
  expect([isCheered(false), isCheered(true)]).toEqual([true, false]);
});

test('a game that is switched away from untouched comes back with the same luck, once', async () => {
  const { alice } = await openTavern();
  const switchTo = (board, game) =>
    alice.send(board, selectOf(board, 'Play another').custom_id, [game]);
  const dice = (board) => selectOf(board, 'Keep').options;
  const first = await alice.command('yahtzee');
  const back = await switchTo(await switchTo(first, 'dice-classic'), 'dice-ten');
  expect(dice(back)).toEqual(dice(first));
  expect(dice(await alice.press(await alice.finish(back), 'Play again'))).not.toEqual(dice(first));
});
