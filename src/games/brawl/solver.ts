// Exact chances to win a brawl with perfect play.
import { FACES } from '../yahtzee/dice.ts';
import { exchangeOf, type Ogre, YOUR_HEALTH } from './ogres.ts';

/** A position before a round's fresh dice are rolled. */
interface Standing {
  readonly round: number;
  readonly ogre: number;
  readonly you: number;
}

const upTo = (last: number): number[] => Array.from({ length: last }, (_, at) => at + 1);

const USES = upTo(FACES).flatMap((strike) => upTo(FACES).map((block) => ({ strike, block })));

/** Where a position's chances begin: one for each die that can be kept. */
const placeOf = (foe: Ogre, round: number, ogre: number, you: number): number =>
  ((you * (foe.health + 1) + ogre) * foe.blows.length + ((round - 1) % foe.blows.length)) * FACES;

/**
 * Fills in one position. `next` has, for each of `USES`, the place that it leads to.
 * Faces count from 0 here, and each hand of three is weighed once.
 */
function solvePosition(chances: Float64Array, place: number, next: readonly number[]): void {
  for (let a = 0; a < FACES; a++)
    for (let b = a; b < FACES; b++)
      for (let c = b; c < FACES; c++) {
        const best =
          Math.max(
            chances[(next[a * FACES + b] ?? 0) + c] ?? 0,
            chances[(next[b * FACES + a] ?? 0) + c] ?? 0,
            chances[(next[a * FACES + c] ?? 0) + b] ?? 0,
            chances[(next[c * FACES + a] ?? 0) + b] ?? 0,
            chances[(next[b * FACES + c] ?? 0) + a] ?? 0,
            chances[(next[c * FACES + b] ?? 0) + a] ?? 0,
          ) / USES.length;
        chances[place + a] = (chances[place + a] ?? 0) + (b === c ? 1 : 2) * best;
        if (b > a) chances[place + b] = (chances[place + b] ?? 0) + 2 * best;
        if (c > b) chances[place + c] = (chances[place + c] ?? 0) + (a === b ? 1 : 2) * best;
      }
}

/** Every round costs the player or the ogre some health, so the weaker positions come first. */
function solve(foe: Ogre): Float64Array {
  const chances = new Float64Array(placeOf(foe, 1, 0, YOUR_HEALTH + 1));
  // What a round does is the same at any health of the player's.
  const rounds = upTo(foe.health).flatMap((ogre) =>
    upTo(foe.blows.length).map((round) => ({
      ogre,
      round,
      exchanges: USES.map((use) => exchangeOf(foe, ogre, round, use)),
    })),
  );
  for (const you of upTo(YOUR_HEALTH)) {
    chances.fill(1, placeOf(foe, 1, 0, you), placeOf(foe, 1, 1, you));
    for (const { ogre, round, exchanges } of rounds) {
      const next = exchanges.map(({ left, taken }) =>
        placeOf(foe, round + 1, left, Math.max(0, you - taken)),
      );
      solvePosition(chances, placeOf(foe, round, ogre, you), next);
    }
  }
  return chances;
}

const solved = new Map<Ogre, Float64Array>();

/** An ogre is solved when it is first asked about. */
export function chanceToWin(foe: Ogre, { round, ogre, you }: Standing, kept: number): number {
  const chances = solved.get(foe) ?? solve(foe);
  solved.set(foe, chances);
  return chances[placeOf(foe, round, ogre, you) + kept - 1] ?? 0;
}

/** Three fresh dice are one kept at random, and two more. */
export function chanceAtTheStart(foe: Ogre): number {
  const start = { round: 1, ogre: foe.health, you: YOUR_HEALTH };
  return upTo(FACES).reduce((sum, kept) => sum + chanceToWin(foe, start, kept), 0) / FACES;
}
