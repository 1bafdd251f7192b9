/** Lands `hits` times in `outOf`, for `least` to `most` damage. */
export interface Strike {
  readonly hits: number;
  readonly outOf: number;
  readonly least: number;
  readonly most: number;
}

/** What the ogre is about to do. */
export interface Intent {
  readonly id: 'club' | 'swipe' | 'smash' | 'winded';
  readonly strike: Strike | null;
}

export interface Tactic {
  readonly move: 'attack' | 'heavy' | 'dodge';
  readonly stamina: number;
  readonly strike: Strike | null;
  /** Overrides the odds of the ogre's strike this round. */
  readonly ogre?: 'cannot miss' | 'cannot hit';
}

/** Each side's health, and your stamina. A bar has a column for each point, so keep them under 15. */
export interface Strength {
  readonly ogre: number;
  readonly you: number;
  readonly stamina: number;
}

export interface Variant {
  readonly name: 'classic' | 'tactics';
  /** Equally likely. */
  readonly starts: readonly Strength[];
  /** Equally likely, so a commoner intent is listed more often. */
  readonly intents: readonly Intent[];
  readonly tactics: readonly Tactic[];
  /** What random moves cost in a fight. A test simulates it. */
  readonly carelessCost: number;
  /** Another game that a finished board recommends. */
  readonly sequel?: { readonly game: string; readonly label: 'fight.tryBrawl' };
}

const strike = (hits: number, outOf: number, least: number, most: number): Strike => ({
  hits,
  outOf,
  least,
  most,
});

const ATTACK: Tactic = { move: 'attack', stamina: 0, strike: strike(1, 2, 1, 2) };
const SWIPE: Intent = { id: 'swipe', strike: strike(1, 2, 1, 1) };

export const CLASSIC: Variant = {
  name: 'classic',
  starts: [{ ogre: 10, you: 6, stamina: 0 }],
  intents: [{ id: 'club', strike: strike(1, 3, 1, 3) }],
  tactics: [ATTACK],
  carelessCost: 0,
  sequel: { game: 'ogre-brawl', label: 'fight.tryBrawl' },
};

export const TACTICS: Variant = {
  name: 'tactics',
  starts: [{ ogre: 10, you: 6, stamina: 3 }],
  carelessCost: 0.24,
  intents: [
    SWIPE,
    SWIPE,
    { id: 'smash', strike: strike(3, 4, 2, 3) },
    { id: 'winded', strike: null },
  ],
  tactics: [
    ATTACK,
    {
      move: 'heavy',
      stamina: 1,
      strike: strike(3, 4, 2, 4),
      ogre: 'cannot miss',
    },
    { move: 'dodge', stamina: 1, strike: null, ogre: 'cannot hit' },
  ],
};

export const hasChoices = ({ tactics }: Variant): boolean => tactics.length > 1;

export const affordable = (variant: Variant, stamina: number): Tactic[] =>
  variant.tactics.filter((tactic) => tactic.stamina <= stamina);

/** The ogre's strike as your tactic leaves it. */
export function counterStrike({ strike: blow }: Intent, { ogre }: Tactic): Strike | null {
  if (!blow || !ogre) return blow;
  return { ...blow, hits: ogre === 'cannot miss' ? blow.outOf : 0 };
}
