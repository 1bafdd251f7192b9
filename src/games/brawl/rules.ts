import { accept, type Chance, drawFrom, QUIT, type Rules } from '../rules.ts';
import { FACES } from '../yahtzee/dice.ts';
import { type Exchange, exchangeOf, OGRES, type Ogre, type Use, YOUR_HEALTH } from './ogres.ts';

export interface Brawl {
  /** Which of `OGRES` it is. */
  readonly foe: number;
  readonly ogre: number;
  readonly you: number;
  /** The round about to be played, from 1. */
  readonly round: number;
  /** After the first round, the first die is the one that was kept. */
  readonly dice: readonly number[];
  readonly last: Exchange | null;
  readonly fled: boolean;
}

/** One way to use a round's dice, and what it would do. */
export interface Way extends Exchange {
  readonly move: string;
  readonly kept: number;
  /** The player's health afterwards. */
  readonly you: number;
}

export function ogreOf({ foe }: Pick<Brawl, 'foe'>): Ogre {
  const ogre = OGRES[foe];
  if (!ogre) throw new RangeError('There is no such ogre');
  return ogre;
}

const isOver = ({ fled, ogre, you }: Brawl): boolean => fled || ogre === 0 || you === 0;

export const moveOf = ({ strike, block }: Use): string => `s${strike}b${block}`;

/** The highest strike first, and then the highest block. */
export function waysOf(brawl: Brawl): Way[] {
  const dice = brawl.dice.toSorted((a, b) => b - a);
  return [...new Set(dice)].flatMap((strike) => {
    const rest = dice.toSpliced(dice.indexOf(strike), 1);
    return [...new Set(rest)].map((block) => {
      const exchange = exchangeOf(ogreOf(brawl), brawl.ogre, brawl.round, { strike, block });
      const you = Math.max(0, brawl.you - exchange.taken);
      const kept = rest[1 - rest.indexOf(block)] ?? block;
      // The fight is over before the ogre could heal.
      const unhealed = you === 0 && { healed: 0, left: exchange.left - exchange.healed };
      return { move: moveOf(exchange), kept, you, ...exchange, ...unhealed };
    });
  });
}

/** They depend on the round alone, so players on the same luck get them whatever they keep. */
function freshDice(chance: Chance, round: number, count: number): number[] {
  const roll = chance(`round ${round} dice`);
  return Array.from({ length: count }, () => roll(FACES));
}

export const brawlRules: Rules<Brawl> = {
  lowerIsBetter: false,
  start(chance) {
    const ogre = drawFrom(OGRES, chance('ogre'));
    return {
      foe: OGRES.indexOf(ogre),
      ogre: ogre.health,
      you: YOUR_HEALTH,
      round: 1,
      dice: freshDice(chance, 1, 3),
      last: null,
      fled: false,
    };
  },
  moves: (brawl) => (isOver(brawl) ? [] : waysOf(brawl).map(({ move }) => move)),
  apply(brawl, move, chance) {
    if (isOver(brawl)) return { ok: false, reason: 'game-over' };
    if (move === QUIT) return accept({ ...brawl, fled: true });
    const way = waysOf(brawl).find((each) => each.move === move);
    if (!way) return { ok: false, reason: 'unknown-move' };
    const round = brawl.round + 1;
    return accept({
      foe: brawl.foe,
      ogre: way.left,
      you: way.you,
      round,
      dice: [way.kept, ...freshDice(chance, round, 2)],
      last: way,
      fled: false,
    });
  },
  outcome(brawl) {
    const won = brawl.ogre === 0;
    return isOver(brawl) ? { result: Number(won), won, quit: brawl.fled } : undefined;
  },
};
