import { button, DIVIDER, monospace, row, select, text } from '../../ui/components.ts';
import { count } from '../../ui/words.ts';
import { COMMON_REFUSALS, type Scene, type View } from '../game.ts';
import { scoreLines, totalLine } from './lines.ts';
import { dieEmojiName } from './pips.ts';
import { ALL_HELD, type DiceGame, heldDice, isHeld, type Reason, rollMove } from './rules.ts';
import {
  BONUS_TARGET,
  type Box,
  DICE,
  type Dice,
  FACES,
  isJoker,
  placings,
  type RuleSet,
  subtotalOf,
  UPPER_BONUS,
} from './scoring.ts';

const ROLL = 'roll';

function drawDice(dice: Dice, held: number, emojis: Scene['emojis']): string {
  const drawn = dice.map((face, index) => emojis.get(dieEmojiName(face, isHeld(held, index))));
  if (drawn.every(Boolean)) return `# ${drawn.join(' ')}`;
  return `### ${dice.map((face) => `${'⚀⚁⚂⚃⚄⚅'[face - 1]} ${face}`).join('   ')}`;
}

const UPPER_WIDTH = 9;
const LOWER_WIDTH = 15;
const SHORT_NAMES: Partial<Record<Box, string>> = {
  'small-straight': 'sm-straight',
  'large-straight': 'lg-straight',
};

const cell = (name: string, value: number | string, width: number): string =>
  name + String(value).padStart(width - name.length);

function bonusLines({ sheet, scores, total }: DiceGame): string[] {
  const width = UPPER_WIDTH + LOWER_WIDTH + 3;
  const subtotal = subtotalOf(sheet);
  const upper = subtotal === BONUS_TARGET ? UPPER_BONUS : 0;
  const jokers = Object.values(scores).reduce((rest, points) => rest - points, total - upper);
  return [
    '─'.repeat(width),
    cell(`upper bonus (${subtotal}/${BONUS_TARGET})`, upper || '·', width),
    ...(jokers > 0 ? [cell('joker bonus', jokers, width)] : []),
    cell('total', total, width),
  ];
}

function scorecard(set: RuleSet, game: DiceGame): string {
  const cells = (boxes: readonly Box[], width: number): string[] =>
    boxes.map((box) => cell(SHORT_NAMES[box] ?? box, game.scores[box] ?? '·', width));
  const upper = cells(set.boxes.slice(0, FACES), UPPER_WIDTH);
  const lower = cells(set.boxes.slice(FACES), LOWER_WIDTH);
  if (!set.bonuses) lower.push('', cell('total', game.total, LOWER_WIDTH));
  const lines = lower.map((right, at) =>
    `${(upper[at] ?? '').padEnd(UPPER_WIDTH)} │ ${right}`.trimEnd(),
  );
  return monospace(set.bonuses ? [...lines, ...bonusLines(game)] : lines);
}

function advice({ dice, rollsLeft }: DiceGame, held: number): string {
  if (rollsLeft === 0) return 'No rolls left: choose a box.';
  if (held === 0) return 'Tap dice to hold them, then roll the rest.';
  return `Held: **${heldDice(dice, held).join(' ')}**`;
}

export const diceView = (set: RuleSet): View<DiceGame> => ({
  picture(game, { marks, emojis }) {
    const { end, turn } = game;
    const sheet = text(scorecard(set, game), ...scoreLines(game));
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
        isJoker(set, game.sheet, game.dice) && '**A joker!** The menu lists where it may go.',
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
    const boxes = placings(set, game.sheet, dice).map(({ box, points, bonus }) => ({
      label: `${box}: ${count(points, 'point')}${bonus > 0 ? ` + ${bonus} bonus` : ''}`,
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

  refusals: {
    ...COMMON_REFUSALS,
    'no-rolls-left': 'You have no rolls left this turn, so nothing changed.',
    'box-unavailable': 'These dice cannot go in that box, so nothing changed.',
  } satisfies Record<Reason, string>,

  interpret(input, marks) {
    if (input !== ROLL) return { move: input };
    if (marks === ALL_HELD) return { refusal: 'All five dice are held. Release one to roll.' };
    return { move: rollMove(marks) };
  },

  marks: ({ rollsLeft, held }) => (rollsLeft > 0 ? { count: DICE, on: held } : { count: 0, on: 0 }),

  quitWarning: 'End this game? It counts in your statistics with the points you have now.',
});
