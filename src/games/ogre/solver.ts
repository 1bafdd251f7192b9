import { OGRE_HEALTH, YOUR_HEALTH } from './rules.ts';
import {
  affordable,
  counterStrike,
  type Intent,
  type Strike,
  type Tactic,
  type Variant,
} from './variants.ts';

interface Position {
  readonly ogre: number;
  readonly you: number;
  readonly stamina: number;
}

/** A round's chance to lead to a win, apart from the chance that it changes nothing at all. */
interface Prospect {
  readonly win: number;
  readonly standstill: number;
}

function damageOdds(strike: Strike | null): [damage: number, odds: number][] {
  if (!strike) return [[0, 1]];
  const { hits, outOf, least, most } = strike;
  const spread = most - least + 1;
  const landed = Array.from({ length: spread }, (_, more) => least + more);
  return [
    [0, 1 - hits / outOf],
    ...landed.map((damage): [number, number] => [damage, hits / outOf / spread]),
  ];
}

/** The chances that one round ends the fight, and the damage that it does on average. */
export type RoundOdds = Readonly<Record<'win' | 'die' | 'dealt' | 'taken', number>>;

/** A slain ogre does not strike. */
export function roundOdds({ ogre, you }: Position, intent: Intent, tactic: Tactic): RoundOdds {
  const sums = { win: 0, die: 0, dealt: 0, taken: 0 };
  for (const [dealt, yourOdds] of damageOdds(tactic.strike)) {
    sums.dealt += yourOdds * dealt;
    if (dealt >= ogre) sums.win += yourOdds;
    for (const [taken, itsOdds] of dealt >= ogre ? [] : damageOdds(counterStrike(intent, tactic))) {
      sums.taken += yourOdds * itsOdds * taken;
      if (taken >= you) sums.die += yourOdds * itsOdds;
    }
  }
  return sums;
}

/** Exact chances to win with perfect play. */
export class FightSolver {
  readonly #variant: Variant;
  readonly #known = new Map<number, number>();

  constructor(variant: Variant) {
    this.#variant = variant;
  }

  atTheStart(): number {
    return this.#beforeIntent({
      ogre: OGRE_HEALTH,
      you: YOUR_HEALTH,
      stamina: this.#variant.stamina,
    });
  }

  /** How much the chance to win from here depends on having one more stamina. */
  worthOfStamina(position: Position): number {
    return (
      this.#beforeIntent(position) -
      this.#beforeIntent({ ...position, stamina: position.stamina - 1 })
    );
  }

  after(position: Position, intent: Intent, tactic: Tactic): number {
    const { win, standstill } = this.#prospect(position, intent, tactic);
    return win + standstill * this.#beforeIntent(position);
  }

  #prospect({ ogre, you, stamina }: Position, intent: Intent, tactic: Tactic): Prospect {
    let win = 0;
    let standstill = 0;
    const replies = damageOdds(counterStrike(intent, tactic));
    for (const [dealt, yourOdds] of damageOdds(tactic.strike)) {
      for (const [taken, itsOdds] of replies) {
        const next = { ogre: ogre - dealt, you: you - taken, stamina: stamina - tactic.stamina };
        if (dealt + taken + tactic.stamina === 0) standstill += yourOdds * itsOdds;
        else win += yourOdds * itsOdds * this.#beforeIntent(next);
      }
    }
    return { win, standstill };
  }

  #beforeIntent(position: Position): number {
    const { ogre, you, stamina } = position;
    // You act first, so a slain ogre's strike never lands.
    if (ogre <= 0) return 1;
    if (you <= 0) return 0;
    const key = (stamina * (OGRE_HEALTH + 1) + ogre) * (YOUR_HEALTH + 1) + you;
    const chance = this.#known.get(key) ?? this.#solve(position);
    this.#known.set(key, chance);
    return chance;
  }

  /** A standstill makes the chance depend on itself: improve the choices until it stops rising. */
  #solve(position: Position): number {
    const choices = this.#variant.intents.map((intent) =>
      affordable(this.#variant, position.stamina).map((tactic) =>
        this.#prospect(position, intent, tactic),
      ),
    );
    for (let chance = 0; ; ) {
      const worth = ({ win, standstill }: Prospect): number => win + standstill * chance;
      const chosen = choices.map((each) => each.reduce((a, b) => (worth(b) > worth(a) ? b : a)));
      const wins = chosen.reduce((sum, { win }) => sum + win, 0);
      const changes = chosen.reduce((sum, { standstill }) => sum + 1 - standstill, 0);
      if (wins / changes <= chance) return chance;
      chance = wins / changes;
    }
  }
}
