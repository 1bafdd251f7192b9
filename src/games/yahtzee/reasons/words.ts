import type { Say } from '../../../text/say.ts';
import type { Comparison } from '../../coach.ts';
import type { Explanation, Row } from '../../reason.ts';
import { chanceRow, figureRow } from '../../reason.ts';
import type { Box, RuleSet } from '../rule-sets.ts';
import type { DiceGame } from '../rules.ts';
import { boxName } from '../words.ts';
import type { Aim } from './aims.ts';
import { chanceOfAim } from './aims.ts';
import { diceReason, gainsOf } from './lessons.ts';

/** A part that is under this share of the cost gets no row. */
const TELLING = 0.2;

export function explainDice(
  say: Say,
  set: RuleSet,
  game: DiceGame,
  comparison: Comparison,
): Explanation {
  const { best, other, lesson } = diceReason(set, game, comparison);
  const { kind, dice = [], box, otherBox, points = 0, par = 0 } = lesson;
  const nameOf = (each: Box | undefined): string => (each ? boxName(say, set, each) : '');
  const slots = {
    dice: dice.join('\u00a0'),
    box: nameOf(box),
    otherBox: nameOf(otherBox),
    points,
    par,
  };

  const aimRow = (aim: Aim): Row =>
    chanceRow(
      say,
      aim.least ? say('row.atLeast', { least: aim.least, box: nameOf(aim.box) }) : nameOf(aim.box),
      chanceOfAim(set, aim, best),
      chanceOfAim(set, aim, other),
    );
  const isLikelier = (aim: Aim): boolean =>
    (chanceOfAim(set, aim, other) ?? 0) > (chanceOfAim(set, aim, best) ?? 0);
  const made = kind === 'made' && best.scored;
  // A higher face is no likelier than a lower one.
  const aims =
    kind === 'higher'
      ? []
      : [
          made || best.aim,
          !made &&
            other.aim &&
            other.aim.box !== best.aim?.box &&
            isLikelier(other.aim) &&
            other.aim,
        ];
  const gains = gainsOf(set, best, other);
  const tells = (part: keyof typeof gains): boolean =>
    Math.abs(gains[part]) >= TELLING * comparison.cost;
  return {
    lesson: say(`diceLesson.${kind}`, slots),
    rows: [
      ...aims.map((aim) => aim && aimRow(aim)),
      tells('now') &&
        figureRow(say, say('row.now'), best.now, other.now, best.scored && other.scored ? 0 : 1),
      tells('bonus') && chanceRow(say, say('row.bonus'), best.bonusChance, other.bonusChance),
      tells('later') && figureRow(say, say('row.later'), best.later, other.later, 1),
    ],
  };
}
