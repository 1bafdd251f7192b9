import type { Say } from '../../text/say.ts';
import type { Commentary } from '../commentary.ts';
import type { Explanation } from '../reason.ts';
import { chanceRow, figureRow } from '../reason.ts';
import { fightLesson } from './reasons.ts';
import type { Fight } from './rules.ts';
import type { FightSolver } from './solver.ts';
import { roundOdds } from './solver.ts';
import type { Tactic, Variant } from './variants.ts';

export const FIGHT_WORDS: Pick<Commentary<unknown>, 'when' | 'result' | 'cost' | 'outlook'> = {
  when: 'when.round',
  result: (say, result) => say(result ? 'fight.result.won' : 'fight.result.lost'),
  cost: (say, cost) => say('fight.cost', { cost }),
  outlook: 'fight.outlook',
};

function explainTactic(
  say: Say,
  solver: FightSolver,
  fight: Fight,
  best: Tactic,
  other: Tactic,
): Explanation {
  const { intent, you, ogre, stamina } = fight;
  const [own, rival] = [roundOdds(fight, intent, best), roundOdds(fight, intent, other)];
  const lesson = fightLesson(solver, fight, best, other);
  return {
    lesson: say(`fightLesson.${lesson}`, {
      best: say(`tactic.${best.move}`),
      other: say(`tactic.${other.move}`),
      you,
    }),
    rows: [
      own.die + rival.die > 0
        ? chanceRow(say, say('row.slain'), own.die, rival.die)
        : figureRow(say, say('row.you'), you - own.taken, you - rival.taken, 1),
      own.win + rival.win > 0
        ? chanceRow(say, say('row.slay'), own.win, rival.win)
        : figureRow(say, say('row.ogre'), ogre - own.dealt, ogre - rival.dealt, 1),
      figureRow(say, say('row.stamina'), stamina - best.stamina, stamina - other.stamina),
      chanceRow(
        say,
        say('row.win'),
        solver.after(fight, intent, best),
        solver.after(fight, intent, other),
      ),
    ],
  };
}

export function fightCommentary(variant: Variant, solver: FightSolver): Commentary<Fight> {
  const tacticFor = (move: string): Tactic | undefined =>
    variant.tactics.find((each) => each.move === move);
  return {
    name: (say, _fight, move) => say(`tactic.${tacticFor(move)?.move ?? 'attack'}`),

    reason(say, fight, pair) {
      const [best, other] = [tacticFor(pair.best), tacticFor(pair.played)];
      if (!best || !other) throw new RangeError('A reason compares two tactics');
      return explainTactic(say, solver, fight, best, other);
    },
    luck(say, { after }, name) {
      const last = after.exchanges.at(-1);
      const when = say('when.round', { turn: last?.round ?? 1 });
      const next = after.you > 0 && after.ogre > 0 ? after.intent.id : 'none';
      return say('luck.blows', {
        name,
        dealt: last?.dealt ?? 0,
        taken: last?.taken ?? 0,
        when,
        next,
      });
    },
    ...FIGHT_WORDS,
    kinds: { spend: 'fight.kind.spend', save: 'fight.kind.save', which: 'fight.kind.which' },
  };
}
