// Why one move beats another: how the parts of their worth differ, and what lies behind each.

import { type Comparison, isSlight, type Measure } from '../../coach.ts';
import { apportion, type Part } from '../../parts.ts';
import { JOKER_BONUS, type RuleSet } from '../rule-sets.ts';
import type { DiceGame } from '../rules.ts';
import { jokerBonus } from '../scoring.ts';
import { type BonusCause, chaseCause, type Need, needOf, paceCause } from './bonus-cause.ts';
import { type Edge, edgeOf } from './edges.ts';
import { type LaterCause, laterCause, type Patience, patienceIn } from './later-cause.ts';
import { type Evidence, type Plan, planOf } from './plans.ts';
import { average, type Prospect, prospectOf } from './prospects.ts';
import { isFallback, type Trade, tradeBehind } from './trades.ts';

export const DICE_MEASURE: Measure = { scale: 1, digits: 1 };

type Cause = 'now' | 'bonus' | 'later';

export interface DiceReason {
  readonly best: Prospect;
  readonly other: Prospect;
  readonly parts: readonly Part<Cause>[];
  /** With `jokers`, the better move is the likelier to put 50 on the card, which earns them a bonus. */
  readonly later: LaterCause | 'jokers' | undefined;
  readonly patience: Patience | undefined;
  readonly need: Need | undefined;
  readonly bonus: BonusCause | undefined;
  /** The bonus differs because one move leaves a lower box open for a poor roll. */
  readonly isShielded: boolean;
  readonly edge: Edge | undefined;
  /** For the moves that are holds, the better one's first. */
  readonly plans: readonly Plan[];
}

export const isSlightPart = (gain: number): boolean =>
  isSlight({ measure: DICE_MEASURE }, Math.abs(gain));

function opensJokers(set: RuleSet, best: Prospect, other: Prospect): boolean {
  const bonusAfter = ({ endings }: Prospect): number =>
    average(endings, ({ next }) => jokerBonus(set, next));
  return bonusAfter(best) - bonusAfter(other) > JOKER_BONUS / 2;
}

const shields = ({ saved, spent }: Trade, gain: number): boolean =>
  !isSlightPart(gain) && !saved.isUpper && !spent.isUpper && isFallback(gain > 0 ? saved : spent);

/** For the better move and for the other. */
function evidenceFor(
  trade: Trade | undefined,
  bonus: BonusCause | undefined,
): [Evidence, Evidence] {
  if (trade) return [trade.spent.box, trade.saved.box];
  if (bonus?.kind !== 'chase') return ['greatestGain', undefined];
  return bonus.side === 'short' ? ['greatestGain', bonus.box] : [bonus.box, undefined];
}

export function diceReason(set: RuleSet, game: DiceGame, comparison: Comparison): DiceReason {
  const { sheet } = game;
  const best = prospectOf(set, game, comparison.best);
  const other = prospectOf(set, game, comparison.played);
  const bothScore = (best.held ?? other.held) === undefined;
  const parts = apportion<Cause>(DICE_MEASURE, comparison.cost, [
    { cause: 'now', gain: best.now - other.now, isExact: bothScore },
    { cause: 'bonus', gain: set.upperBonus * (best.bonusChance - other.bonusChance) },
    { cause: 'later', gain: best.later - other.later },
  ]);
  const gainIn = (cause: Cause): number => parts.find((part) => part.cause === cause)?.gain ?? 0;
  const leads = (cause: Cause): boolean => parts[0]?.cause === cause;
  const matters = (cause: Cause): boolean => leads(cause) || !isSlightPart(gainIn(cause));

  const edge = comparison.cost > 0 ? edgeOf(set, game, best, other) : undefined;
  const trade = tradeBehind(set, sheet, best, other, gainIn('later'));
  const leadingTrade = leads('later') ? trade : undefined;
  const later =
    matters('later') && trade ? laterCause(trade, gainIn('later'), leads('later')) : undefined;

  const bonusHelps = matters('bonus') && gainIn('bonus') > 0;
  const need = bonusHelps ? needOf(set, sheet) : undefined;
  // Where both holds chase an upper box, the odds of only one would mislead.
  const isChase =
    !bothScore && (leads('bonus') || need?.boxes.length === 1) && edge?.kind !== 'higher';
  const chase = isChase ? chaseCause(set, need, best, other) : undefined;
  const bonus = bonusHelps ? (chase ?? paceCause(set, sheet, need, best, other)) : undefined;

  const [evidence, rivalEvidence] = evidenceFor(leadingTrade, bonus);
  const plans = [
    planOf(set, game, best, other, evidence),
    planOf(set, game, other, best, rivalEvidence),
  ];
  return {
    best,
    other,
    parts,
    later: gainIn('later') > 0 && opensJokers(set, best, other) ? 'jokers' : later,
    patience: leadingTrade && patienceIn(leadingTrade, gainIn('now'), best.now),
    need,
    bonus,
    isShielded: bothScore && trade !== undefined && shields(trade, gainIn('bonus')),
    edge,
    plans: plans.filter((plan) => plan !== undefined),
  };
}
