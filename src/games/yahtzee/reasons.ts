import { count, percent } from '../../ui/words.ts';
import type { Pair } from '../coach.ts';
import { type Ending, perfectPlay } from './perfect-play.ts';
import { type DiceGame, heldBy } from './rules.ts';
import { type Box, placings, type RuleSet } from './scoring.ts';
import { BOX_NAMES, facesHeld } from './words.ts';

const tidy = (figure: number): number => Number(figure.toFixed(1));
const yieldOf = (ending: Ending | undefined): number => (ending ? ending.odds * ending.points : 0);
const inBox = (endings: readonly Ending[], box: Box | undefined): Ending | undefined =>
  endings.find((ending) => ending.box === box);

/** The box in which one hold gains most on another, or else the one that pays it most. */
function aimOf(own: Ending[], rival: Ending[]): Box | undefined {
  const gain = (ending: Ending): number =>
    Math.max(0, yieldOf(ending) - yieldOf(inBox(rival, ending.box)));
  return own.toSorted((a, b) => gain(b) - gain(a) || yieldOf(b) - yieldOf(a))[0]?.box;
}

/** Two holds are both told by the box that the better one is for. A lone one is set against no hold. */
function explainHold(set: RuleSet, game: DiceGame, held: number, { best, played }: Pair): string {
  const endingsOf = (kept: number): Ending[] =>
    perfectPlay(set).endings(game.sheet, game.dice, kept, game.rollsLeft);
  const [better = held, worse = 0] =
    heldBy(best) === undefined ? [] : [heldBy(best), heldBy(played)];
  const [ofBetter, ofWorse] = [endingsOf(better), endingsOf(worse)];
  const aim = aimOf(ofBetter, ofWorse);
  const ending = inBox(held === better ? ofBetter : ofWorse, aim);
  const subject = held === 0 ? 'Rolling all five' : `Keeping ${facesHeld(game.dice, held)}`;
  if (!aim) return `${subject} has nothing to aim for`;
  if (!ending) return `${subject} never ends in ${BOX_NAMES[aim]}`;
  const about = Number.isInteger(tidy(ending.points)) ? '' : 'about ';
  const odds = ending.odds < 0.005 ? 'under 1%' : percent(ending.odds);
  return `${subject} ends in ${BOX_NAMES[aim]} ${odds} of the time, for ${about}${Math.round(ending.points)}`;
}

/** What using a box up loses is told only beside another box, as a hold ends in one too. */
function explainBox(
  set: RuleSet,
  { sheet, dice, rollsLeft }: DiceGame,
  move: string,
  { best, played }: Pair,
): string {
  const placing = placings(set, sheet, dice).find(({ box }) => box === move);
  if (!placing) return move;
  const { box, points, bonus, next } = placing;
  const pays = `${BOX_NAMES[box]} pays ${points} now`;
  if ((heldBy(best) ?? heldBy(played)) !== undefined)
    return `${pays}, with ${count(rollsLeft, 'roll')} unused`;
  const lost = tidy(perfectPlay(set).toCome(sheet) - bonus - perfectPlay(set).toCome(next));
  return lost < 0
    ? `${pays} and adds ${-lost} towards bonuses`
    : `${pays} and gives up ${lost} that the box would earn later`;
}

export function explain(set: RuleSet, game: DiceGame, move: string, pair: Pair): string {
  const held = heldBy(move);
  return held === undefined
    ? explainBox(set, game, move, pair)
    : explainHold(set, game, held, pair);
}
