import { button, DIVIDER, row, select, text } from '../../ui/components.ts';
import { count, monospace } from '../../ui/words.ts';
import type { Table, View } from '../game.ts';
import { dieEmojiName } from './pips.ts';
import { ALL_HELD, type DiceGame, isHeld, placings, rollMove } from './rules.ts';
import { type Box, DICE, type Dice, FACES, type RuleSet } from './scoring.ts';

const ROLL = 'roll';

export const scoreLine = (points: number, box: Box): string =>
  `score = ${points}  category = ${box}`;

export const totalLine = (total: number): string => `TOTAL = ${total}`;

function drawDice(dice: Dice, held: number, emojis: Table['emojis']): string {
  const drawn = dice.map((face, index) => emojis.get(dieEmojiName(face, isHeld(held, index))));
  if (drawn.every(Boolean)) return `# ${drawn.join(' ')}`;
  return `### ${dice.map((face) => `${'⚀⚁⚂⚃⚄⚅'[face - 1]} ${face}`).join('   ')}`;
}

function scorecard(set: RuleSet, game: DiceGame): string {
  const cell = (name: string, value: number | string, width: number): string =>
    name + String(value).padStart(width - name.length);
  const cells = (boxes: readonly Box[], width: number): string[] =>
    boxes.map((box) => cell(box, game.scores[box] ?? '·', width));

  const upper = cells(set.boxes.slice(0, FACES), 9);
  const lower = [...cells(set.boxes.slice(FACES), 14), '', cell('total', game.total, 14)];
  return monospace(lower.map((right, index) => `${upper[index]} │ ${right}`.trimEnd()));
}

function advice({ dice, rollsLeft }: DiceGame, held: number): string {
  if (rollsLeft === 0) return 'No rolls left: choose a box.';
  if (held === 0) return 'Tap dice to hold them, then roll the rest.';
  return `Held: **${dice.filter((_, index) => isHeld(held, index)).join(' ')}**`;
}

export const diceView = (set: RuleSet): View<DiceGame> => ({
  picture(game, { marks, emojis }) {
    const { lastBox, end, turn } = game;
    const sheet = text(
      scorecard(set, game),
      lastBox !== null && scoreLine(game.scores[lastBox] ?? 0, lastBox),
    );
    if (end) {
      const early = end === 'quit' && `Ended early, in turn ${turn} of ${set.boxes.length}.`;
      return [sheet, text(`## ${totalLine(game.total)}`, early)];
    }
    return [
      sheet,
      DIVIDER,
      text(
        `**Turn ${turn} of ${set.boxes.length}**`,
        drawDice(game.dice, marks, emojis),
        `-# ${advice(game, marks)}`,
      ),
    ];
  },

  controls(game, { marks, links, shared }) {
    const { dice, rollsLeft } = game;
    const dieButtons = dice.map((face, index) => {
      const held = isHeld(marks, index);
      return button(held ? `✓ ${face}` : `${face}`, links.mark(index, !held), {
        style: held ? 'success' : 'plain',
        disabled: rollsLeft === 0,
      });
    });
    const boxes = placings(set, game).map(({ box, points }) => ({
      label: `${box}: ${count(points, 'point')}`,
      value: box,
    }));
    return [
      row(...dieButtons),
      row(
        button(`Roll (${rollsLeft} left)`, links.move(ROLL), {
          style: 'primary',
          disabled: rollsLeft === 0 || marks === ALL_HELD,
        }),
        ...shared,
        button('End game', links.quit(), { style: 'danger' }),
      ),
      row(select('Score these dice in a box', links.move(''), boxes)),
    ];
  },

  interpret(input, marks) {
    if (input !== ROLL) return { move: input };
    if (marks === ALL_HELD) return { refusal: 'All five dice are held. Release one to roll.' };
    return { move: rollMove(marks) };
  },

  marks: ({ rollsLeft, held }) => (rollsLeft > 0 ? { count: DICE, on: held } : { count: 0, on: 0 }),

  quitWarning: 'End this game? It counts in your statistics with the points you have now.',
});
