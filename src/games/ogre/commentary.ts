import type { Say } from '../../text/say.ts';
import type { Commentary } from '../commentary.ts';
import { figureSlots, twoChances } from '../commentary.ts';
import type { Part } from '../parts.ts';
import type { Cause, FightReason } from './reasons.ts';
import { fightReason } from './reasons.ts';
import type { Fight } from './rules.ts';
import type { FightSolver } from './solver.ts';
import type { Tactic, Variant } from './variants.ts';
import { hasChoices } from './variants.ts';

const DIGITS = 1;

function causeInWords(
  say: Say,
  fight: Fight,
  { best, other }: FightReason,
  { cause, gain }: Part<Cause>,
): string {
  const damage = (figure: 'dealt' | 'taken'): Record<'best' | 'other', string> => ({
    best: best[figure] === 0 ? 'none' : say.number(best[figure], DIGITS),
    other: other[figure] === 0 ? 'none' : say.number(other[figure], DIGITS),
  });
  const dealt = say('fight.reason.dealt', damage('dealt'));
  const taken = say('fight.reason.taken', { ...damage('taken'), health: fight.you });
  switch (cause) {
    case 'stamina':
      return say(gain > 0 ? 'fight.reason.saves' : 'fight.reason.spends', {
        stamina: fight.stamina,
      });
    case 'win':
    case 'die':
      return say(`fight.reason.${cause}`, twoChances(say, best[cause], other[cause]));
    case 'blows':
      return say('fight.reason.blows', {
        dealt:
          best.win === other.win
            ? dealt
            : say('fight.reason.win', twoChances(say, best.win, other.win)),
        taken,
      });
    default:
      return { dealt, taken }[cause];
  }
}

export function fightCommentary(variant: Variant, solver: FightSolver): Commentary<Fight> {
  const tacticFor = (move: string): Tactic | undefined =>
    variant.tactics.find((each) => each.move === move);
  return {
    position: (say, { round, ogre, you, stamina, intent }) =>
      !hasChoices(variant)
        ? say('fight.position', { round, ogre, you })
        : say('fight.position.tactics', { round, ogre, you, stamina, intent: intent.id }),

    move: (say, _fight, move) => say(`fight.move.${tacticFor(move)?.move ?? 'flee'}`),

    name: (say, _fight, move) => say(`tactic.${tacticFor(move)?.move ?? 'attack'}`),

    better: 'fight.better',
    reason(say, fight, comparison) {
      const [best, other] = [tacticFor(comparison.best), tacticFor(comparison.played)];
      if (!best || !other) return [];
      const reason = fightReason(solver, fight, { best, other }, comparison.cost);
      const lines = reason.parts.map((part) =>
        say('fight.reason.part', {
          gain: say.signed(part.gain, DIGITS),
          why: causeInWords(say, fight, reason, part),
        }),
      );
      return reason.lesson ? [...lines, say(`fight.reason.${reason.lesson}`)] : lines;
    },

    result: (say, result) => say(result ? 'fight.result.won' : 'fight.result.lost'),

    figures(say, figures) {
      const { result, mean, cost } = figureSlots(say, { scale: 1, digits: DIGITS }, figures);
      return say('fight.figures', { result, mean, cost });
    },

    perfect: (say, result) => say('fight.perfect', { result }),
    cost: (say, cost) => say('fight.cost', { cost }),
    outlook: 'fight.outlook',
    kinds: { spend: 'fight.kind.spend', save: 'fight.kind.save', which: 'fight.kind.which' },
  };
}
