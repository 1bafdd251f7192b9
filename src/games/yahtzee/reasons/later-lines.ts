// Says why two dice moves differ in the later turns.

import type { Say } from '../../../text/say.ts';
import { JOKER_BONUS, type RuleSet } from '../rule-sets.ts';
import { boxName, yesOrNo } from '../words.ts';
import { type DiceReason, isSlightPart } from './index.ts';
import type { LaterCause, Patience } from './later-cause.ts';
import type { TradedBox } from './trades.ts';

function causeInWords(say: Say, set: RuleSet, { kind, saved, spent, rest }: LaterCause): string {
  const withWorth = ({ box, earns, isHard }: TradedBox): string =>
    say('dice.reason.worth', { box: boxName(say, set, box), earns, hard: yesOrNo(isHard) });
  const line = say(`dice.reason.later.${kind}`, {
    saved: withWorth(saved),
    spent: withWorth(spent),
    savedName: boxName(say, set, saved.box),
    spentName: boxName(say, set, spent.box),
    how: spent.how,
    rival: saved.how,
    why: saved.isEasy
      ? 'easy'
      : spent.isHard && !saved.isHard
        ? 'hard'
        : spent.isUpper && !saved.isUpper
          ? 'upper'
          : 'none',
  });
  if (!rest) return line;
  const slots = { line, box: boxName(say, set, rest.cause.box), points: Math.abs(rest.points) };
  if (!rest.helps) return say('dice.reason.rest.chasing', slots);
  return say(`dice.reason.rest.${rest.points > 0 ? 'gains' : 'loses'}`, {
    ...slots,
    zero: yesOrNo(rest.cause.isHard),
  });
}

export function laterLine(say: Say, set: RuleSet, { later }: DiceReason, gain: number): string {
  if (later === 'jokers') return say('dice.reason.later.jokers', { bonus: JOKER_BONUS });
  if (later) return causeInWords(say, set, later);
  return say(`dice.reason.later.${gain > 0 ? 'better' : 'worse'}`, {
    slightly: yesOrNo(isSlightPart(gain)),
  });
}

export function patienceLine(say: Say, set: RuleSet, patience: Patience): string {
  switch (patience.kind) {
    case 'sameScore':
      return say('dice.reason.sameScore', {
        points: patience.points,
        about: yesOrNo(patience.varies),
      });
    case 'patient':
      return say('dice.reason.patient');
    case 'anyway': {
      const { box, points, earns, varies } = patience.box;
      return say('dice.reason.anyway', {
        box: boxName(say, set, box),
        points,
        earns,
        about: yesOrNo(varies),
        waste: yesOrNo(patience.isWaste),
      });
    }
  }
}
