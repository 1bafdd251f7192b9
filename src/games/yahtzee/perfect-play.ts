import { readFileSync } from 'node:fs';
import { assetPath } from '../../assets.ts';
import type { Option } from '../coach.ts';
import { bestParts, HAND_COUNT, HANDS, handOf, spreadOverRolls } from './hands.ts';
import { ALL_HELD, rollMove } from './rules.ts';
import {
  type Box,
  type Dice,
  EMPTY_SHEET,
  type Placing,
  placings,
  type RuleSet,
  type Sheet,
} from './scoring.ts';
import { type Future, jokersOn, newTurn, solveTurn, type Turn } from './solver.ts';

/** Enough for every ten-box sheet. A turn is 7 kB. */
const TURNS_KEPT = 1024;

export const tableName = (set: RuleSet): string => `dice-${set.name}.f32`;

/** How often a turn ends with points in a box, and how many on average when it does. */
export interface Ending {
  readonly box: Box;
  readonly odds: number;
  readonly points: number;
}

/** Values the moves of a turn, given what each sheet is worth afterwards. */
export class Appraiser {
  readonly #set: RuleSet;
  readonly #future: Future;
  readonly #turns = new Map<Sheet, Turn>();

  constructor(set: RuleSet, future: Future) {
    this.#set = set;
    this.#future = future;
  }

  get mean(): number {
    return this.toCome(EMPTY_SHEET);
  }

  /** The points that a sheet's open boxes are worth, before a turn's first roll. */
  toCome(sheet: Sheet): number {
    return this.#future[sheet] ?? 0;
  }

  /** Every legal move, boxes first, worth `total` plus the points to come. */
  options(sheet: Sheet, dice: Dice, rollsLeft: number, total: number): Option[] {
    const options: Option[] = placings(this.#set, sheet, dice).map((placing) => ({
      move: placing.box,
      worth: total + placing.points + placing.bonus + (this.#future[placing.next] ?? 0),
    }));
    const holding = rollsLeft > 0 && this.#turn(sheet)[rollsLeft - 1];
    for (let held = 0; holding && held < ALL_HELD; held++) {
      options.push({ move: rollMove(held), worth: total + (holding[handOf(dice, held)] ?? 0) });
    }
    return options;
  }

  /** Where the turn ends with points if these dice are held, and the best moves follow. */
  endings(sheet: Sheet, dice: Dice, held: number, rollsLeft: number): Ending[] {
    let odds = new Float64Array(HAND_COUNT);
    odds[handOf(dice, held)] = 1;
    spreadOverRolls(odds);
    if (rollsLeft > 1) {
      const [rolled, parts] = [odds, bestParts(this.#turn(sheet)[0])];
      odds = new Float64Array(HAND_COUNT);
      for (const [hand, part] of parts.entries())
        odds[part] = (odds[part] ?? 0) + (rolled[hand] ?? 0);
      spreadOverRolls(odds);
    }

    const worth = ({ points, bonus, next }: Placing): number => points + bonus + this.toCome(next);
    const sums = new Map<Box, { odds: number; points: number }>();
    for (const [hand, chance] of odds.entries()) {
      if (chance === 0) continue;
      const { box, points } = placings(this.#set, sheet, HANDS[hand] ?? []).reduce((a, b) =>
        worth(b) > worth(a) ? b : a,
      );
      const sum = sums.get(box) ?? { odds: 0, points: 0 };
      if (points > 0)
        sums.set(box, { odds: sum.odds + chance, points: sum.points + chance * points });
    }
    return [...sums].map(([box, sum]) => ({ box, odds: sum.odds, points: sum.points / sum.odds }));
  }

  #turn(sheet: Sheet): Turn {
    const known = this.#turns.get(sheet);
    if (known) return known;
    const turn = this.#evictOldest() ?? newTurn();
    solveTurn(this.#set, this.#future, sheet, jokersOn(this.#set, sheet), turn);
    this.#turns.set(sheet, turn);
    return turn;
  }

  #evictOldest(): Turn | undefined {
    if (this.#turns.size < TURNS_KEPT) return undefined;
    const [oldest] = this.#turns;
    if (oldest) this.#turns.delete(oldest[0]);
    return oldest?.[1];
  }
}

const loaded = new Map<RuleSet, Appraiser>();

/** Reads the table that the build solved. */
export function perfectPlay(set: RuleSet): Appraiser {
  const known = loaded.get(set);
  if (known) return known;
  const { buffer, byteOffset, length } = readFileSync(assetPath(tableName(set)));
  const future = new Float32Array(buffer, byteOffset, length / Float32Array.BYTES_PER_ELEMENT);
  const appraiser = new Appraiser(set, future);
  loaded.set(set, appraiser);
  return appraiser;
}
