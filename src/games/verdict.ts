import type { Figures } from './coach.ts';
import { type Analysis, FULL_GRADE, figuresOf, grade } from './coach.ts';
import type { Game } from './game.ts';

/** Each with the least grade that earns it. */
const SKILLS = [
  ['perfect', FULL_GRADE],
  ['good', 85],
  ['mistakes', 50],
] as const;
/** Luck stands out once it is this share of perfect play's mean: about half its usual spread. */
const NOTABLE_LUCK = 0.12;

export interface Verdict {
  readonly skill: (typeof SKILLS)[number][0] | 'manyMistakes';
  readonly luck: 'good' | 'bad' | 'ordinary';
}

export const luckOf = ({ luck, mean }: Figures): Verdict['luck'] =>
  Math.abs(luck) < NOTABLE_LUCK * mean ? 'ordinary' : luck > 0 ? 'good' : 'bad';

/** Undefined for a game that was ended early. */
export function verdictOn({ rules, coach }: Game, analysis: Analysis): Verdict | undefined {
  const figures = figuresOf(rules, coach, analysis);
  if (!figures || analysis.quit) return undefined;
  const earned = grade(coach, analysis);
  return {
    skill: SKILLS.find(([, least]) => earned >= least)?.[0] ?? 'manyMistakes',
    luck: luckOf(figures),
  };
}
