import { percent } from '../../ui/words.ts';
import { type Ending, perfectPlay } from './perfect-play.ts';
import { type DiceGame, heldBy } from './rules.ts';
import { placings, type RuleSet } from './scoring.ts';
import { BOX_NAMES, facesHeld } from './words.ts';

const yieldOf = (ending: Ending | undefined): number => (ending ? ending.odds * ending.points : 0);

/** The box that a hold does most for, beside rolling all five; or else the one that pays it most. */
function aimOf(
  set: RuleSet,
  { sheet, dice, rollsLeft }: DiceGame,
  held: number,
): Ending | undefined {
  const endingsOf = (kept: number): Ending[] =>
    perfectPlay(set).endings(sheet, dice, kept, rollsLeft);
  const [own, anyway] = [endingsOf(held), endingsOf(0)];
  const gain = (ending: Ending): number =>
    Math.max(0, yieldOf(ending) - yieldOf(anyway.find(({ box }) => box === ending.box)));
  return own.sort((a, b) => gain(b) - gain(a) || yieldOf(b) - yieldOf(a))[0];
}

const tidy = (figure: number): string => `${Number(figure.toFixed(1))}`;

function explainHold(set: RuleSet, game: DiceGame, held: number): string {
  const subject = held === 0 ? 'Rolling all five' : `Keeping ${facesHeld(game.dice, held)}`;
  const aim = aimOf(set, game, held);
  if (!aim) return `${subject} ends in a box for 0, whatever falls`;
  const average = Number.isInteger(Number(tidy(aim.points))) ? '' : 'about ';
  return `${subject} ends in ${BOX_NAMES[aim.box]} ${percent(aim.odds)} of the time, for ${average}${Math.round(aim.points)}`;
}

function explainBox(set: RuleSet, { sheet, dice }: DiceGame, move: string): string {
  const placing = placings(set, sheet, dice).find(({ box }) => box === move);
  if (!placing) return move;
  const { box, points, bonus, next } = placing;
  const lost = perfectPlay(set).toCome(sheet) - bonus - perfectPlay(set).toCome(next);
  const later =
    lost < 0
      ? `adds ${tidy(-lost)} towards bonuses`
      : `takes ${tidy(lost)} off what the card can still earn`;
  return `${BOX_NAMES[box]} pays ${points} now and ${later}`;
}

export function explain(set: RuleSet, game: DiceGame, move: string): string {
  const held = heldBy(move);
  return held === undefined ? explainBox(set, game, move) : explainHold(set, game, held);
}
