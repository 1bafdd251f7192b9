import type { Commentary } from '../commentary.ts';
import { FIGHT_WORDS } from '../ogre/commentary.ts';
import { chanceRow, figureRow } from '../reason.ts';
import { blowIn } from './ogres.ts';
import { brawlReason, chanceAfter } from './reasons.ts';
import { type Brawl, ogreOf, waysOf } from './rules.ts';

export const brawlCommentary: Commentary<Brawl> = {
  ...FIGHT_WORDS,
  name(say, brawl, move) {
    const { strike = 0, block = 0 } = waysOf(brawl).find((way) => way.move === move) ?? {};
    return say('brawl.use', { strike, block });
  },

  reason(say, brawl, pair) {
    const { best, other, lesson } = brawlReason(brawl, pair);

    const goesOn = best.left > 0 && other.you > 0;
    return {
      lesson: say(`brawlLesson.${lesson}`, {
        ...best,
        block: other.block,
        healed: other.healed,
        blow: other.blow,
        next: blowIn(ogreOf(brawl), brawl.round + 1),
      }),
      rows: [
        figureRow(say, say('row.ogre'), best.left, other.left),
        figureRow(say, say('row.you'), best.you, other.you),
        goesOn && figureRow(say, say('row.kept'), best.kept, other.kept),
        chanceRow(say, say('row.win'), chanceAfter(brawl, best), chanceAfter(brawl, other)),
      ],
    };
  },
  luck: (say, { before, after: { dice, round } }, name) =>
    say('luck.rolled', {
      name,
      rolled: dice.slice(before ? 1 : 0).join(' '),
      when: say('when.round', { turn: round }),
    }),
  kinds: {
    timid: 'brawl.kind.timid',
    reckless: 'brawl.kind.reckless',
    rule: 'brawl.kind.rule',
    keep: 'brawl.kind.keep',
  },
};
