import type { Strength } from './variants.ts';
import {
  affordable,
  counterStrike,
  type Intent,
  type Strike,
  type Tactic,
  type Variant,
} from './variants.ts';

/** A round's chance to lead to a win, apart from the chance that it changes nothing at all. */
interface Prospect {
  readonly win: number;
  readonly standstill: number;
}

function damageOdds(strike: Strike | null): { damage: number; odds: number }[] {
  if (!strike) return [{ damage: 0, odds: 1 }];
  const { hits, outOf, least, most } = strike;
  const spread = most - least + 1;
  const landed = Array.from({ length: spread }, (_, more) => least + more);
  return [
    { damage: 0, odds: 1 - hits / outOf },
    ...landed.map((damage) => ({ damage, odds: hits / outOf / spread })),
  ];
}

/** One way that a round can go, if the ogre lives to strike. */
interface RoundResult {
  readonly dealt: number;
  readonly taken: number;
  readonly spent: number;
  readonly odds: number;
}

const resultsOf = (intent: Intent, tactic: Tactic): RoundResult[] =>
  damageOdds(tactic.strike).flatMap((yours) =>
    damageOdds(counterStrike(intent, tactic)).map((its) => ({
      dealt: yours.damage,
      taken: its.damage,
      spent: tactic.stamina,
      odds: yours.odds * its.odds,
    })),
  );

/** The chances that one round ends the fight, and the health that it takes on average. */
export type RoundOdds = Readonly<Record<'win' | 'die' | 'dealt' | 'taken', number>>;

/** A slain ogre does not strike. */
export function roundOdds({ ogre, you }: Strength, intent: Intent, tactic: Tactic): RoundOdds {
  const sums = { win: 0, die: 0, dealt: 0, taken: 0 };
  for (const { damage: dealt, odds: yourOdds } of damageOdds(tactic.strike)) {
    sums.dealt += yourOdds * Math.min(dealt, ogre);
    if (dealt >= ogre) sums.win += yourOdds;
    const replies = dealt >= ogre ? [] : damageOdds(counterStrike(intent, tactic));
    for (const { damage: taken, odds: itsOdds } of replies) {
      sums.taken += yourOdds * itsOdds * Math.min(taken, you);
      if (taken >= you) sums.die += yourOdds * itsOdds;
    }
  }
  return sums;
}

/** Exact chances to win with perfect play. */
export class FightSolver {
  readonly #variant: Variant;
  readonly #known = new Map<string, number>();
  /** By stamina, then by intent, then by each tactic that the stamina pays for. */
  readonly #results: RoundResult[][][][];

  constructor(variant: Variant) {
    this.#variant = variant;
    this.#results = Array.from(
      { length: Math.max(...variant.starts.map(({ stamina }) => stamina)) + 1 },
      (_, stamina) =>
        variant.intents.map((intent) =>
          affordable(variant, stamina).map((tactic) => resultsOf(intent, tactic)),
        ),
    );
  }

  atTheStart(): number {
    const { starts } = this.#variant;
    return starts.reduce((sum, start) => sum + this.#beforeIntent(start), 0) / starts.length;
  }

  /** What a round does to the chance to win: by its stamina, then by your blow, then by the ogre's. */
  effects(
    strength: Strength,
    intent: Intent,
    tactic: Tactic,
  ): Record<'stamina' | 'dealt' | 'taken', number> {
    const tired = { ...strength, stamina: strength.stamina - tactic.stamina };
    const spent = this.#beforeIntent(tired);
    const struck = damageOdds(tactic.strike).reduce(
      (sum, { damage, odds }) =>
        sum + odds * this.#beforeIntent({ ...tired, ogre: tired.ogre - damage }),
      0,
    );
    return {
      stamina: spent - this.#beforeIntent(strength),
      dealt: struck - spent,
      taken: this.after(strength, intent, tactic) - struck,
    };
  }

  after(strength: Strength, intent: Intent, tactic: Tactic): number {
    const { win, standstill } = this.#prospect(strength, resultsOf(intent, tactic));
    return win + standstill * this.#beforeIntent(strength);
  }

  #prospect({ ogre, you, stamina }: Strength, results: readonly RoundResult[]): Prospect {
    let win = 0;
    let standstill = 0;
    for (const { dealt, taken, spent, odds } of results) {
      const next = { ogre: ogre - dealt, you: you - taken, stamina: stamina - spent };
      if (dealt + taken + spent === 0) standstill += odds;
      else win += odds * this.#beforeIntent(next);
    }
    return { win, standstill };
  }

  #beforeIntent(strength: Strength): number {
    const { ogre, you, stamina } = strength;
    // You act first, so a slain ogre's strike never lands.
    if (ogre <= 0) return 1;
    if (you <= 0) return 0;
    const key = `${ogre} ${you} ${stamina}`;
    const known = this.#known.get(key);
    if (known !== undefined) return known;
    const chance = this.#solve(strength);
    this.#known.set(key, chance);
    return chance;
  }

  /** A standstill makes the chance depend on itself: improve the choices until it stops rising. */
  #solve(strength: Strength): number {
    const choices = (this.#results[strength.stamina] ?? []).map((tactics) =>
      tactics.map((results) => this.#prospect(strength, results)),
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
