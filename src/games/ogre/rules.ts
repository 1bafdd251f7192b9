import {
  accept,
  type Chance,
  type CommonReason,
  drawFrom,
  type MoveResult,
  QUIT,
  type Roll,
  type Rules,
} from '../rules.ts';
import type { Strength } from './variants.ts';
import {
  affordable,
  counterStrike,
  type Intent,
  type Strike,
  type Tactic,
  type Variant,
} from './variants.ts';

/** The damage each side did in a round: 0 for a miss, null for no attempt. */
export interface Exchange {
  readonly round: number;
  readonly move: Tactic['move'];
  readonly intent: Intent['id'];
  readonly dealt: number | null;
  readonly taken: number | null;
}

export interface Fight extends Strength {
  /** As it was at the start. */
  readonly full: Strength;
  readonly intent: Intent;
  /** The round about to be played, from 1. */
  readonly round: number;
  readonly exchanges: readonly Exchange[];
  readonly fled: boolean;
}

export type Reason = CommonReason | 'no-stamina';

const refuse = (reason: Reason): MoveResult<never> => ({ ok: false, reason });

function damage(strike: Strike | null, roll: Roll): number | null {
  if (!strike) return null;
  const landed = roll(strike.outOf) <= strike.hits;
  return landed ? strike.least - 1 + roll(strike.most - strike.least + 1) : 0;
}

const intentIn = ({ intents }: Variant, round: number, chance: Chance): Intent =>
  drawFrom(intents, chance(`round ${round} intent`));

export const isOver = ({ fled, ogre, you }: Fight): boolean => fled || ogre === 0 || you === 0;

function playRound(variant: Variant, fight: Fight, tactic: Tactic, chance: Chance): Fight {
  const { round, intent } = fight;
  const dealt = damage(tactic.strike, chance(`round ${round} you`));
  const ogre = Math.max(0, fight.ogre - (dealt ?? 0));
  const reply = ogre > 0 ? counterStrike(intent, tactic) : null;
  const taken = damage(reply, chance(`round ${round} ogre`));
  const exchange = { round, move: tactic.move, intent: intent.id, dealt, taken };
  return {
    full: fight.full,
    ogre,
    you: Math.max(0, fight.you - (taken ?? 0)),
    stamina: fight.stamina - tactic.stamina,
    intent: intentIn(variant, round + 1, chance),
    round: round + 1,
    exchanges: [...fight.exchanges, exchange],
    fled: false,
  };
}

export const fightRules = (variant: Variant): Rules<Fight> => ({
  lowerIsBetter: false,
  start(chance) {
    const full = drawFrom(variant.starts, chance('start'));
    return {
      ...full,
      full,
      intent: intentIn(variant, 1, chance),
      round: 1,
      exchanges: [],
      fled: false,
    };
  },

  moves: (fight) =>
    isOver(fight) ? [] : affordable(variant, fight.stamina).map(({ move }) => move),
  apply(fight, move, chance) {
    if (isOver(fight)) return refuse('game-over');
    if (move === QUIT) return accept({ ...fight, fled: true });
    const tactic = variant.tactics.find((each) => each.move === move);
    if (!tactic) return refuse('unknown-move');
    if (tactic.stamina > fight.stamina) return refuse('no-stamina');
    return accept(playRound(variant, fight, tactic, chance));
  },
  outcome(fight) {
    const won = fight.ogre === 0;
    return isOver(fight) ? { result: Number(won), won, quit: fight.fled } : undefined;
  },
});
