// Figures come first and names last, so nothing lines up by a word. Where boxes stand side by side,
// an upper box is shown by its face.

import type { Say } from '../../text/say.ts';
import { type Line, monospace } from '../../ui/components.ts';
import { figuresFirst } from '../../ui/figures.ts';
import type { Tagged } from '../game.ts';
import { FACES } from './dice.ts';
import type { Box, RuleSet } from './rule-sets.ts';
import { BONUS_TARGET, isUpper, JOKER_BONUS, labelOf } from './rule-sets.ts';
import type { DiceGame } from './rules.ts';
import type { Scores } from './scoring.ts';
import { boxName } from './words.ts';

const OPEN_BOX = '·';
/** More games than this leave no room for the boxes' full names. */
const MOST_WITH_FULL_NAMES = 4;

type Games = readonly Tagged<DiceGame>[];

/** The upper boxes' true sum, and what the two bonuses have paid. */
function bonusesOf(
  set: RuleSet,
  { scores, total }: DiceGame,
): {
  subtotal: number;
  upper: number;
  jokers: number;
} {
  const sumOf = (boxes: readonly Box[]): number =>
    boxes.reduce((sum, box) => sum + (scores[box] ?? 0), 0);
  const subtotal = sumOf(set.boxes.slice(0, FACES));
  const upper = subtotal >= BONUS_TARGET ? set.upperBonus : 0;
  return { subtotal, upper, jokers: total - upper - sumOf(set.boxes) };
}

const scoresIn = (games: readonly DiceGame[], box: Box): (number | string)[] =>
  games.map(({ scores }) => scores[box] ?? OPEN_BOX);

const faceLines = (set: RuleSet, games: readonly DiceGame[]): string[] =>
  set.boxes.slice(0, FACES).map((box, at) => `[${at + 1}] ${figuresFirst(scoresIn(games, box))}`);

/** Only lower boxes have names too long for six columns of figures. */
const shortName = (say: Say, label: ReturnType<typeof labelOf>): string =>
  isUpper(label) ? say(`box.${label}`) : say(`shortBox.${label}`);

const boxLines = (
  say: Say,
  set: RuleSet,
  games: readonly DiceGame[],
  boxes: readonly Box[],
  names: 'box' | 'shortBox',
): string[] =>
  boxes.map((box) =>
    figuresFirst(
      scoresIn(games, box),
      names === 'box' ? boxName(say, set, box) : shortName(say, labelOf(set, box)),
    ),
  );

function jokerLine(say: Say, set: RuleSet, games: readonly DiceGame[]): string[] {
  const jokers = games.map((game) => bonusesOf(set, game).jokers / JOKER_BONUS);
  return jokers.some(Boolean) ? [figuresFirst(jokers, say('scorecard.jokers'))] : [];
}

function sideBySide(left: readonly string[], right: readonly string[]): string {
  const width = Math.max(...left.map(({ length }) => length));
  return monospace(
    (left.length > right.length ? left : right).map((_, at) =>
      `${(left[at] ?? '').padEnd(width)} │ ${right[at] ?? ''}`.trimEnd(),
    ),
  );
}

const drawn = new WeakMap<Scores, { say: Say; block: string }>();

/** Two clicks in three leave the scores as they were. */
export function scorecard(say: Say, set: RuleSet, game: DiceGame): string {
  const known = drawn.get(game.scores);
  if (known?.say === say) return known.block;
  const lower = boxLines(say, set, [game], set.boxes.slice(FACES), 'box');
  const block = sideBySide(faceLines(set, [game]), lower);
  drawn.set(game.scores, { say, block });
  return block;
}

/** What goes under a scorecard. A finished game's total has a line of its own. */
export function totalsLine(say: Say, set: RuleSet, game: DiceGame): Line {
  const { subtotal, upper, jokers } = bonusesOf(set, game);
  if (!game.lastTurn) return false;
  const totals = [
    !game.end && say('scorecard.score', { total: game.total }),
    set.upperBonus > 0 &&
      say('scorecard.upperBonus', {
        subtotal,
        target: BONUS_TARGET,
        state: upper ? 'earned' : game.end ? 'missed' : 'open',
        bonus: set.upperBonus,
      }),
    jokers > 0 && say('scorecard.jokerBonus', { jokers }),
  ];
  return totals.filter(Boolean).join(' · ') || false;
}

/** An upper sum can need three columns, and by then it has earned the bonus. */
const towardsBonus = (set: RuleSet, games: readonly DiceGame[]): (number | string)[] =>
  games.map((game) => bonusesOf(set, game)).map(({ subtotal, upper }) => (upper ? '✓' : subtotal));

/** A column for each game. Totals are too wide for it, and go beside the players' names. */
export function sharedScorecard(say: Say, set: RuleSet, tagged: Games): string {
  const games = tagged.map(({ state }) => state);
  const names = games.length > MOST_WITH_FULL_NAMES ? 'shortBox' : 'box';
  const bonus = say('scorecard.towardsBonus', { target: BONUS_TARGET });
  return monospace([
    figuresFirst(tagged.map(({ tag }) => tag)),
    ...boxLines(say, set, games, set.boxes.slice(0, FACES), 'box'),
    ...(set.upperBonus > 0 ? [figuresFirst(towardsBonus(set, games), bonus)] : []),
    figuresFirst(games.map(() => '──')),
    ...boxLines(say, set, games, set.boxes.slice(FACES), names),
    ...jokerLine(say, set, games),
  ]);
}

/** Two games, with the upper boxes across the top, to leave a phone room for the controls. */
export function pairScorecard(say: Say, set: RuleSet, tagged: Games): string {
  const games = tagged.map(({ state }) => state);
  const [upper, sums] = [set.boxes.slice(0, FACES), towardsBonus(set, games)];
  const withBonus = (line: string, figure = ''): string =>
    set.upperBonus > 0 ? `${line.padEnd(22)}${figure}` : line;
  return monospace([
    withBonus(`   ${upper.map((_, at) => `[${at + 1}]`).join('')}`, `/${BONUS_TARGET}`),
    ...tagged.map(({ tag, state }, at) =>
      withBonus(
        figuresFirst([tag, ...upper.flatMap((box) => scoresIn([state], box))]),
        `${sums[at]}`.padStart(3),
      ),
    ),
    figuresFirst(tagged.map(({ tag }) => tag)),
    ...boxLines(say, set, games, set.boxes.slice(FACES), 'box'),
    ...jokerLine(say, set, games),
  ]);
}
