import type { Say } from '../../text/say.ts';
import {
  type Block,
  button,
  type Line,
  monospace,
  row,
  section,
  type Text,
  text,
} from '../../ui/components.ts';
import { bar } from '../../ui/figures.ts';
import { COMMON_REFUSALS, type Scene, type View } from '../game.ts';
import { ending, FLEE, fightsSideBySide } from '../ogre/words.ts';
import { drawDice, lastRoll } from '../yahtzee/words.ts';
import { YOUR_HEALTH } from './ogres.ts';
import { type Brawl, brawlRules, ogreOf, type Way, waysOf } from './rules.ts';

/** A bar is drawn to scale, as the largest health would not fit a phone. */
const BAR_CELLS = 18;

const scaledBar = (left: number, full: number): string =>
  bar(Math.ceil((left * BAR_CELLS) / full), BAR_CELLS);

function fighters(say: Say, brawl: Brawl, words: Line): Text {
  const { name, emoji, health } = ogreOf(brawl);
  const { ogre, you } = brawl;
  return text(
    `${emoji} **${say(`ogreName.${name}`)}**${words ? ` · *${words}*` : ''}`,
    !brawlRules.outcome(brawl) && say(`ogreRule.${name}`),
    monospace([
      `${scaledBar(ogre, health)} ${say('fight.bar.ogre')}`,
      `${scaledBar(you, YOUR_HEALTH)} ${say('fight.bar.you')}`,
    ]),
    say('fight.currentHealth', { ogre, you }),
  );
}

function lastRound(say: Say, { last, ogre }: Brawl): Line {
  if (!last) return false;
  const { strike, dealt, blow, rage, taken, healed } = last;
  const reply = ogre === 0 ? 'none' : blow === 0 ? 'rested' : taken === 0 ? 'blocked' : 'hit';
  return [
    say('brawl.last', { dealt, taken, reply }),
    dealt !== strike && say('brawl.counted', { strike, dealt }),
    rage > 0 && say('brawl.raged', { blow }),
    healed > 0 && say('brawl.healed', { healed }),
  ]
    .filter(Boolean)
    .join(' ');
}

function comingRound(brawl: Brawl, { say, emojis }: Scene): Line[] {
  const { blows } = ogreOf(brawl);
  const { round, dice } = brawl;
  const shown = blows.map((blow, at) =>
    at === (round - 1) % blows.length ? `**[${blow}]**` : `${blow}`,
  );
  const roll = { dice, held: Number(round > 1) };
  return [
    say('brawl.blows', { round, blows: shown.join('\u00a0→\u00a0') }),
    drawDice(roll, emojis),
    round > 1 && `-# ${lastRoll(say, roll)}`,
  ];
}

/** What a way would do stands beside its button, so that no rule is a surprise. */
function wayRow({ say, links }: Scene, { move, strike, block, left, you, kept }: Way): Block {
  return section(
    button(
      say('brawl.use', { strike, block }),
      links.move(move),
      you > 0 ? { style: 'primary' } : {},
    ),
    ...(left === 0
      ? [`🏆 ${say('brawl.slays')}`]
      : you === 0
        ? [`💀 ${say('brawl.falls')}`]
        : [say('brawl.leaves', { ogre: left, you }), `-# ${say('brawl.keeps', { kept })}`]),
  );
}

export const brawlView: View<Brawl> = {
  picture(brawl, scene) {
    const { say, isStudy } = scene;
    const { name } = ogreOf(brawl);
    const outcome = brawlRules.outcome(brawl);
    if (outcome)
      return [
        fighters(say, brawl, outcome.won && say(`ogreLast.${name}`)),
        ...ending(say, brawl, lastRound(say, brawl)),
      ];
    const isNew = brawl.round === 1 && !isStudy;
    return [
      fighters(say, brawl, isNew && say(`ogreEntrance.${name}`)),
      text(!isStudy && lastRound(say, brawl), ...comingRound(brawl, scene)),
    ];
  },

  glance: (brawl, scene) =>
    text(fighters(scene.say, brawl, false).content, ...comingRound(brawl, scene)),

  controls: (brawl, scene, shared) => [
    ...waysOf(brawl).map((way) => wayRow(scene, way)),
    row(...shared),
  ],

  sideBySide: fightsSideBySide,
  howTo: 'howTo.ogre-brawl',
  rules: ['rules.ogre-brawl'],
  quit: FLEE,
  refusals: COMMON_REFUSALS,
};
