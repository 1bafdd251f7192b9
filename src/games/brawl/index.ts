import type { Game } from '../game.ts';
import { FIGHT } from '../ogre/index.ts';
import { brawlCoach } from './coach.ts';
import { brawlCommentary } from './commentary.ts';
import { type Brawl, brawlRules } from './rules.ts';
import { brawlView } from './view.ts';

export const brawl: Game<Brawl> = {
  ...FIGHT,
  id: 'ogre-brawl',
  variant: 'brawl',
  hasChoices: true,
  rules: brawlRules,
  view: brawlView,
  coach: brawlCoach,
  commentary: brawlCommentary,
};
