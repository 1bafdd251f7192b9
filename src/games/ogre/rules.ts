import { type Chance, QUIT, type Roll, type Rules } from '../rules.ts';

export const OGRE_HEALTH = 10;
export const YOUR_HEALTH = 6;
const ROUNDS_KEPT = 3;

/** Lands `hits` times in `outOf`, for `least` to `most` damage. */
export interface Strike {
  readonly hits: number;
  readonly outOf: number;
  readonly least: number;
  readonly most: number;
}

const ATTACK: Strike = { hits: 1, outOf: 2, least: 1, most: 2 };
const CLUB: Strike = { hits: 1, outOf: 3, least: 1, most: 3 };

/** The damage each side did in a round: 0 for a miss, null for no attempt. */
export interface Exchange {
  readonly round: number;
  readonly dealt: number | null;
  readonly taken: number | null;
}

export interface Fight {
  readonly ogre: number;
  readonly you: number;
  /** The round about to be played, from 1. */
  readonly round: number;
  readonly recent: readonly Exchange[];
  readonly fled: boolean;
}

function damage({ hits, outOf, least, most }: Strike, roll: Roll): number {
  const landed = roll(outOf) <= hits;
  return landed ? least - 1 + roll(most - least + 1) : 0;
}

const isOver = (fight: Fight): boolean => fight.fled || fight.ogre === 0 || fight.you === 0;

function playRound(fight: Fight, chance: Chance): Fight {
  const { round } = fight;
  const dealt = damage(ATTACK, chance(`round ${round} you`));
  const ogre = Math.max(0, fight.ogre - dealt);
  const taken = ogre > 0 ? damage(CLUB, chance(`round ${round} ogre`)) : null;
  return {
    ...fight,
    ogre,
    you: Math.max(0, fight.you - (taken ?? 0)),
    round: round + 1,
    recent: [...fight.recent, { round, dealt, taken }].slice(-ROUNDS_KEPT),
  };
}

export const fightRules: Rules<Fight> = {
  lowerIsBetter: false,
  start: () => ({ ogre: OGRE_HEALTH, you: YOUR_HEALTH, round: 1, recent: [], fled: false }),
  moves: (fight) => (isOver(fight) ? [] : ['attack']),
  apply(fight, move, chance) {
    if (isOver(fight)) return undefined;
    if (move === QUIT) return { ...fight, fled: true };
    return move === 'attack' ? playRound(fight, chance) : undefined;
  },
  outcome(fight) {
    const won = fight.ogre === 0;
    return isOver(fight) ? { result: Number(won), won, quit: fight.fled } : undefined;
  },
};
