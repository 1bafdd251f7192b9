import type { Option } from '../coach.ts';
import type { Dice } from './dice.ts';
import { HANDS, handOf, handsWithin, rollAgain, rollFrom } from './hands.ts';
import type { RuleSet } from './rule-sets.ts';
import { ALL_HELD, type DiceGame, heldBy, rollMove } from './rules.ts';
import { EMPTY_SHEET, type Placing, placings, type Sheet } from './scoring.ts';
import { type Future, jokersOn, newTurn, solveTurn, type Turn } from './solver.ts';
import { readFuture } from './tables.ts';

/** Enough for every ten-box sheet. A turn is 7 kB. */
const TURNS_KEPT = 1024;

/** One way that a turn can end. */
export interface TurnEnding {
  readonly dice: Dice;
  readonly odds: number;
  readonly placing: Placing;
}

type Position = Pick<DiceGame, 'sheet' | 'dice' | 'rollsLeft'>;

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
      worth: this.#worthOf(placing, total),
    }));
    const holding = rollsLeft > 0 && this.#turn(sheet)[rollsLeft - 1];
    for (let held = 0; holding && held < ALL_HELD; held++) {
      options.push({ move: rollMove(held), worth: total + (holding[handOf(dice, held)] ?? 0) });
    }
    return options;
  }

  /** Each roll that the turn can end in if these dice are held, and the best moves follow. */
  endings(sheet: Sheet, dice: Dice, held: number, rollsLeft: number): TurnEnding[] {
    const rolled = rollFrom(handOf(dice, held));
    const odds = rollsLeft > 1 ? rollAgain(rolled, this.#turn(sheet)[0]) : rolled;
    const worth = (placing: Placing): number => this.#worthOf(placing, 0);
    return HANDS.flatMap((last, hand) => {
      if (!odds[hand]) return [];
      const placing = placings(this.#set, sheet, last).reduce((a, b) =>
        worth(b) > worth(a) ? b : a,
      );
      return { dice: last, odds: odds[hand], placing };
    });
  }

  /** The first best of `options`, and the worth of `played`, without the cost of listing them. */
  weigh(
    { sheet, dice, rollsLeft }: Position,
    total: number,
    played?: string,
  ): { best: Option; worth: number } {
    let move = '';
    let top = -1;
    let worth = 0;
    for (const placing of placings(this.#set, sheet, dice)) {
      const here = this.#worthOf(placing, total);
      if (placing.box === played) worth = here;
      if (here <= top) continue;
      move = placing.box;
      top = here;
    }
    const holding = rollsLeft > 0 && this.#turn(sheet)[rollsLeft - 1];
    if (holding) {
      const hands = handsWithin(dice);
      const kept = heldBy(played ?? '') ?? -1;
      for (let held = 0; held < ALL_HELD; held++) {
        const here = total + (holding[hands[held] ?? 0] ?? 0);
        if (held === kept) worth = here;
        if (here <= top) continue;
        move = rollMove(held);
        top = here;
      }
    }
    return { best: { move, worth: top }, worth };
  }

  #worthOf({ points, bonus, next }: Placing, total: number): number {
    return total + points + bonus + (this.#future[next] ?? 0);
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

/** Reads the set's table when it is first asked for. */
export function perfectPlay(set: RuleSet): Appraiser {
  const appraiser = loaded.get(set) ?? new Appraiser(set, readFuture(set));
  loaded.set(set, appraiser);
  return appraiser;
}
