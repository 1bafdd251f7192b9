// The ogres that a brawl draws from. A stored game is replayed, so neither their order nor their figures can change.

export const YOUR_HEALTH = 6;

/** The two dice that a player uses in a round. */
export interface Use {
  readonly strike: number;
  readonly block: number;
}

export interface Ogre {
  readonly name: 'brute' | 'twins' | 'shaman' | 'glutton' | 'ironhide' | 'berserker' | 'fencer';
  readonly emoji: string;
  readonly health: number;
  /** They come in this order, again and again. */
  readonly blows: readonly number[];
  /** What a strike counts for, if not its face. */
  readonly counts?: (use: Use, blow: number) => number;
  /** How much stronger its blow is when the strike leaves it this much health. */
  readonly rage?: (left: number) => number;
  /** For each health that the player loses. */
  readonly heals?: number;
}

export const OGRES: readonly Ogre[] = [
  { name: 'brute', emoji: '🪨', health: 26, blows: [3, 3, 9, 0] },
  {
    name: 'twins',
    emoji: '👥',
    health: 28,
    blows: [5, 5, 5, 5],
    counts: ({ strike, block }) => (strike === block ? 2 * strike : strike),
  },
  {
    name: 'shaman',
    emoji: '🔮',
    health: 30,
    blows: [4, 6, 8, 0],
    counts: ({ strike }) => (strike % 2 === 1 ? 2 * strike : strike),
  },
  { name: 'glutton', emoji: '🍖', health: 20, blows: [2, 7, 3, 6], heals: 2 },
  {
    name: 'ironhide',
    emoji: '🦏',
    health: 26,
    blows: [4, 5, 7, 0],
    counts: ({ strike }, blow) => (blow === 0 ? 2 * strike : Math.max(1, strike - 2)),
  },
  {
    name: 'berserker',
    emoji: '🔥',
    health: 26,
    blows: [1, 3, 5, 7],
    rage: (left) => (left <= 10 ? 2 : 0),
  },
  {
    name: 'fencer',
    emoji: '🤺',
    health: 36,
    blows: [2, 4, 6, 8],
    counts: ({ strike, block }, blow) => (block === blow ? strike + blow : strike),
  },
];

/** Rounds count from 1. */
export const blowIn = ({ blows }: Ogre, round: number): number =>
  blows[(round - 1) % blows.length] ?? 0;

/** What a round does. A slain ogre deals no blow. */
export interface Exchange extends Use {
  readonly dealt: number;
  /** With any rage. */
  readonly blow: number;
  readonly rage: number;
  readonly taken: number;
  readonly healed: number;
  /** The ogre's health afterwards. */
  readonly left: number;
}

export function exchangeOf(ogre: Ogre, health: number, round: number, use: Use): Exchange {
  const { strike, block } = use;
  const coming = blowIn(ogre, round);
  const dealt = ogre.counts?.(use, coming) ?? strike;
  const struck = Math.max(0, health - dealt);
  const rage = struck > 0 ? (ogre.rage?.(struck) ?? 0) : 0;
  const blow = struck > 0 ? coming + rage : 0;
  const taken = Math.max(0, blow - block);
  const healed = Math.min(ogre.health - struck, taken * (ogre.heals ?? 0));
  return { strike, block, dealt, blow, rage, taken, healed, left: struck + healed };
}
