// What the boards of every fight have in common.
import type { Say } from '../../text/say.ts';
import { type Block, type Line, monospace, text } from '../../ui/components.ts';
import { figuresFirst } from '../../ui/figures.ts';
import type { Tagged } from '../game.ts';
import type { Fight } from './rules.ts';

type Standing = Pick<Fight, 'ogre' | 'you' | 'round' | 'fled'>;

export const FLEE = { label: 'fight.quit', warning: 'fight.quit.warning' } as const;

/** Nothing while the fight goes on. */
export function ending(say: Say, { ogre, you, fled }: Standing, lastRound: Line = false): Block[] {
  if (ogre === 0) return [text(lastRound, `🏆 **${say('fight.won')}**`, say('fight.cheer'))];
  if (you === 0) return [text(lastRound, `💀 **${say('fight.lost')}**`)];
  return fled ? [text(`💨 **${say('fight.fled')}**`)] : [];
}

export const fightsSideBySide = (say: Say, fights: readonly Tagged<Standing>[]): string =>
  monospace([
    figuresFirst(fights.map(({ tag }) => tag)),
    figuresFirst(
      fights.map(({ state }) => state.round - 1),
      say('fight.row.rounds'),
    ),
    figuresFirst(
      fights.map(({ state }) => state.you),
      say('fight.row.health'),
    ),
    figuresFirst(
      fights.map(({ state }) => state.ogre),
      say('fight.row.ogre'),
    ),
  ]);
