// Puts a dice reason into words.

import type { Say } from '../../../text/say.ts';
import { partLine, twoChances } from '../../commentary.ts';
import { JOKER_BONUS, type RuleSet } from '../rule-sets.ts';
import type { DiceGame } from '../rules.ts';
import { boxName, holdName, yesOrNo } from '../words.ts';
import { bonusAsides, bonusLine } from './bonus-lines.ts';
import type { Edge } from './edges.ts';
import type { DiceReason } from './index.ts';
import { DICE_MEASURE } from './index.ts';
import { laterLine, patienceLine } from './later-lines.ts';
import type { Outcome } from './outcomes.ts';
import type { Plan } from './plans.ts';
import type { Prospect } from './prospects.ts';

/** Below this, an average gets a decimal, or two holds would look the same. */
const FEW_POINTS = 5;

/** Only what is certain is shown as 100%, and nothing that can happen as 0%. */
function oddsInWords(say: Say, odds: number): string {
  if (odds < 0.005) return say('figure.tiny');
  return say.percent(odds > 0.9999 ? 1 : Math.min(odds, 0.99));
}

/** The two figures differ by exactly the gain that stands beside them. */
function thisTurn(say: Say, { best, other }: DiceReason, gain: number): string {
  const own = other.held === undefined ? other.now + gain : Number(best.now.toFixed(1));
  const shown = ({ held }: Prospect, points: number): string =>
    say.number(Math.max(0, points), held === undefined ? 0 : 1);
  const figures = { best: shown(best, own), other: shown(other, own - gain) };
  if (best.held !== undefined) return say('dice.reason.nowOnAverage', figures);
  return say(other.held === undefined ? 'dice.reason.now' : 'dice.reason.nowForSure', figures);
}

function outcomeInWords(say: Say, set: RuleSet, outcome: Outcome): string {
  const { kind, points, varies, isJoker } = outcome;
  const odds = oddsInWords(say, outcome.odds);
  if (kind === 'zero') return say('dice.reason.outcome.zero', { odds });
  if (kind === 'jokerBonus')
    return say('dice.reason.outcome.jokerBonus', { odds, bonus: JOKER_BONUS });
  return say('dice.reason.outcome.box', {
    box: boxName(say, set, kind),
    odds,
    points: say.number(points, varies && Math.round(points) < FEW_POINTS ? 1 : 0),
    about: yesOrNo(varies),
    joker: yesOrNo(isJoker),
  });
}

function planInWords(say: Say, set: RuleSet, { safe, outcomes: told }: Plan): string {
  const outcomes = say.list(told.map((outcome) => outcomeInWords(say, set, outcome)));
  if (!safe) return say('dice.reason.outcomes', { outcomes });
  const { box, points, earns, use } = safe;
  const slots = { box: boxName(say, set, box), points, outcomes, use };
  return use === 'free' || use === 'sure'
    ? say('dice.reason.safe', { ...slots, more: yesOrNo(told.length > 0) })
    : say('dice.reason.passesUp', { ...slots, earns });
}

function edgeInWords(say: Say, set: RuleSet, edge: Edge): string {
  switch (edge.kind) {
    case 'filled':
      return say('dice.reason.edge.filled', { box: boxName(say, set, edge.box) });
    case 'higher':
    case 'closer':
    case 'looser':
      return say(`dice.reason.edge.${edge.kind}`);
    case 'run':
      return say('dice.reason.edge.run', twoChances(say, edge.best, edge.other));
    case 'lowHouse':
      return say('dice.reason.edge.lowHouse', { points: edge.points, earns: edge.earns });
  }
}

export function reasonLines(
  say: Say,
  set: RuleSet,
  { dice }: DiceGame,
  reason: DiceReason,
): string[] {
  const why = {
    now: (gain: number) => thisTurn(say, reason, gain),
    bonus: (gain: number) => bonusLine(say, set, reason, gain),
    later: (gain: number) => laterLine(say, set, reason, gain),
  };
  const plans = reason.plans.map((plan) => ({
    hold: holdName(say, dice, plan.held),
    plan: planInWords(say, set, plan),
  }));
  const { parts } = reason;
  // Two holds are never described by the same words.
  const areAlike = plans[0]?.plan === plans[1]?.plan;
  return [
    ...parts.map(({ cause, gain }) => partLine(say, DICE_MEASURE, gain, why[cause](gain))),
    ...(reason.patience ? [patienceLine(say, set, reason.patience)] : []),
    ...(reason.edge ? [edgeInWords(say, set, reason.edge)] : []),
    ...bonusAsides(say, set, reason),
    ...plans.slice(0, areAlike ? 1 : 2).map((slots) => say('dice.reason.plan', slots)),
  ];
}
