// Random play on one board. Every answer must show exactly what was clicked, once.
import { expect } from 'vitest';
import { boxesOf, buttonsOf, diceOf, labelsOf, selectOf, textOf } from '../support/messages.ts';
import { QUIT } from '../support/seat.ts';

const MOST_STEPS = 400;
const ASSISTED = 'A hint was used';

const isOver = (board) => labelsOf(board).includes('Review');

/** The game that a board's buttons name, and how many moves into it they are. */
export function positionOf(board) {
  const quit = buttonsOf(board).find(({ label }) => QUIT.test(label));
  if (!quit) throw new Error(`Not an open board: ${textOf(board)}`);
  const [session, moves] = quit.custom_id.split(':').slice(3);
  return { session, moves: Number(moves) };
}

function oneMoveOn(before, after) {
  if (isOver(after)) return after;
  const { session, moves } = positionOf(before);
  expect(positionOf(after), 'the board after one move').toEqual({ session, moves: moves + 1 });
  return after;
}

/**
 * Without the note about the click, the drawn dice, which are text just after a restart, or a
 * duel's outcome, as the rival can finish between two clicks.
 */
const pictureOf = (board) => [
  textOf(board).replace(/^(>|## <:|### [⚀-⚅🏁]).*\n/gmu, ''),
  labelsOf(board),
];

export function randomMove({ luck }, board) {
  const buttons = buttonsOf(board).filter(
    ({ custom_id, disabled }) => /^tavern\.(table-)?move:/.test(custom_id) && !disabled,
  );
  const boxes = boxesOf(board);
  const { id, values } =
    boxes.length > 0 && (buttons.length === 0 || luck.oneIn(2))
      ? luck.among(boxes)
      : { id: luck.among(buttons).custom_id };
  return [id, values];
}

const randomGuess = ({ luck }, board) =>
  luck.among(labelsOf(board).filter((label) => /^\d+$/.test(label)));

const move = async (player, board) =>
  oneMoveOn(board, await player.send(board, ...randomMove(player, board)));

async function raceMoves(player, board) {
  const [first, second] = await Promise.all([move(player, board), move(player, board)]);
  expect(pictureOf(second), 'two clicks on one board').toEqual(pictureOf(first));
  return first;
}

async function holdDice(player, board) {
  const kept = player.luck.shuffled([0, 1, 2, 3, 4]).slice(0, player.luck.roll(4));
  const next = await player.send(board, selectOf(board, 'Keep').custom_id, kept.map(String));
  const faces = kept.map((die) => diceOf(board)[die]).sort();
  expect(textOf(next), 'the dice kept').toContain(`Kept ${faces.join(' ')},`);
  return oneMoveOn(board, next);
}

async function guessInModal(player, board) {
  const modal = await player.press(board, 'Type a guess');
  expect(modal.data, 'a modal').toBeDefined();
  return oneMoveOn(board, await player.submit(modal, randomGuess(player, board)));
}

async function guessByCommand(player, board) {
  const guess = randomGuess(player, board);
  // Typing it again would be a second guess. The old button makes it only if it is still unmade.
  const answer = await player.commandOnce('hilo', { guess });
  return oneMoveOn(board, answer ?? (await player.press(board, guess)));
}

async function takeHint(player, board) {
  const answer = await player.press(board, 'Hint');
  if (!labelsOf(answer).includes('Take a hint')) {
    expect(textOf(answer)).toMatch(/Best:|only one move/);
    return board;
  }
  const assisted = await player.press(answer, 'Take a hint');
  expect(textOf(assisted), 'the board after a hint').toContain(ASSISTED);
  return assisted;
}

async function resume(player, board, { command }) {
  const resumed = await player.command(command);
  expect(pictureOf(resumed), 'the resumed board').toEqual(pictureOf(board));
  return resumed;
}

async function auto(player, board) {
  const shown = await player.press(board, 'Auto');
  return isOver(shown) ? shown : player.press(shown, 'Skip to the end');
}

async function endEarly(player, board) {
  const asked = await player.press(board, QUIT);
  return isOver(asked) ? asked : player.press(asked, QUIT);
}

const offers = (label) => (board) => labelsOf(board).includes(label);
const canHold = (board) => selectOf(board, 'Keep');

/** Each is tried in turn, with a chance of one in `rarity`. */
const STEPS = [
  { name: 'ending early', rarity: 40, take: endEarly },
  { name: 'hint', rarity: 40, fits: offers('Hint'), take: takeHint },
  { name: 'Auto', rarity: 5, fits: offers('Auto'), take: auto },
  { name: 'resuming', rarity: 15, fits: (_, solo) => solo, take: resume },
  { name: 'guess in a modal', rarity: 5, fits: offers('Type a guess'), take: guessInModal },
  {
    name: 'guess by command',
    rarity: 3,
    fits: (_, solo) => solo?.command === 'hilo',
    take: guessByCommand,
  },
  { name: 'holds', rarity: 4, fits: canHold, take: holdDice },
  { name: 'racing moves', rarity: 6, take: raceMoves },
  { name: 'move', rarity: 1, take: move },
];
export const BOARD_FEATURES = [...STEPS.map(({ name }) => name), 'review'];

/** Returns the final board. `solo` is the game, if its command would resume this board. */
export async function playOut(player, opened, solo?) {
  expect(positionOf(opened).moves, 'moves on a new board').toBe(0);
  let board = opened;
  for (let steps = 0; !isOver(board); steps++) {
    if (steps === MOST_STEPS) throw new Error(`This game does not end: ${textOf(board)}`);
    const { name, take } = STEPS.find(
      ({ rarity, fits }) => player.luck.oneIn(rarity) && (!fits || fits(board, solo)),
    );
    board = await take(player, board, solo);
    player.count(name);
  }
  if (player.luck.oneIn(4)) {
    expect(textOf(await player.press(board, 'Review'))).toContain('Review ·');
    player.count('review');
  }
  return board;
}
