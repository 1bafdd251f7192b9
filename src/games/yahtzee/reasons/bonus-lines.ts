// Says why two dice moves differ in their chance of the upper bonus.

import type { Say } from '../../../text/say.ts';
import { twoChances } from '../../commentary.ts';
import type { RuleSet } from '../rule-sets.ts';
import { boxName } from '../words.ts';
import type { BonusCause } from './bonus-cause.ts';
import type { DiceReason } from './index.ts';

export function bonusLine(
  say: Say,
  set: RuleSet,
  { best, other, isShielded }: DiceReason,
  gain: number,
): string {
  return say('dice.reason.bonus', {
    bonus: set.upperBonus,
    ...twoChances(say, best.bonusChance, other.bonusChance),
    spoiled: !isShielded ? 'same' : gain > 0 ? 'less' : 'more',
  });
}

function causeInWords(say: Say, set: RuleSet, cause: BonusCause): string {
  switch (cause.kind) {
    case 'chase': {
      const slots = {
        box: boxName(say, set, cause.box),
        ...twoChances(say, cause.best, cause.other),
      };
      return cause.side === 'short'
        ? say('dice.reason.spoils', slots)
        : say('dice.reason.chase', { ...slots, side: cause.side });
    }
    case 'givesUp':
      return say('dice.reason.givesUp', {
        box: boxName(say, set, cause.pace.box),
        points: cause.pace.points,
      });
    case 'deficit':
    case 'leaves': {
      const { kind, short, pace } = cause;
      return say(`dice.reason.${kind}`, {
        short,
        box: boxName(say, set, pace.box),
        points: pace.points,
      });
    }
    case 'paces': {
      const paces = cause.paces.map(({ box, points, over }) =>
        say('dice.reason.pace', {
          box: boxName(say, set, box),
          points,
          side: over < 0 ? 'behind' : over > 0 ? 'ahead' : 'level',
          by: Math.abs(over),
        }),
      );
      return say('dice.reason.paces', { paces: say.list(paces) });
    }
  }
}

export function bonusAsides(say: Say, set: RuleSet, { need, bonus }: DiceReason): string[] {
  const aim = need
    ? say('dice.reason.need', {
        points: need.points,
        boxes: say.list(need.boxes.map((box) => boxName(say, set, box))),
      })
    : say('dice.reason.threeEach');
  if (bonus) return [say('dice.reason.aimAndCause', { aim, cause: causeInWords(say, set, bonus) })];
  return need ? [aim] : [];
}
