import type { Game } from '../game.ts';
import { describeRecord } from '../game.ts';
import { fightCoach } from './coach.ts';
import { fightCommentary } from './commentary.ts';
import { type Fight, fightRules } from './rules.ts';
import { FightSolver } from './solver.ts';
import { CLASSIC, hasChoices, TACTICS, type Variant } from './variants.ts';
import { fightView } from './view.ts';

/** What every game of `/ogre` has in common. */
export const FIGHT: Pick<
  Game,
  'command' | 'emoji' | 'colour' | 'stats' | 'bestOf' | 'describeBest'
> = {
  command: 'ogre',
  emoji: '👹',
  colour: 0xd9534f,
  stats: (say, tally) =>
    say('fight.stats', {
      won: tally.won,
      lost: tally.played - tally.won - tally.quit,
      fled: tally.quit,
      streak: describeRecord(say, tally, tally.bestStreak),
    }),
  bestOf: ({ bestStreak }) => bestStreak || null,
  describeBest: (say, streak) => say('fight.best', { streak }),
};

const fight = (variant: Variant, solver = new FightSolver(variant)): Game<Fight> => ({
  ...FIGHT,
  id: `ogre-${variant.name}`,
  variant: variant.name,
  hasChoices: hasChoices(variant),
  rules: fightRules(variant),
  view: fightView(variant),
  coach: fightCoach(variant, solver),
  commentary: fightCommentary(variant, solver),
});

export const classicFight = fight(CLASSIC);
export const tacticsFight = fight(TACTICS);
