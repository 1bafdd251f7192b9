import type { PlainKey, Say } from '../../text/say.ts';
import { type Block, button, DIVIDER, monospace, row, text } from '../../ui/components.ts';
import { bar } from '../../ui/figures.ts';
import { COMMON_REFUSALS, type Scene, type View } from '../game.ts';
import type { Exchange, Fight, Reason } from './rules.ts';
import { counterStrike, hasChoices, type Strike, type Tactic, type Variant } from './variants.ts';
import { ending, FLEE, fightsSideBySide } from './words.ts';

const ROUNDS_SHOWN = 3;
/** More might not fit in a message. Fewer than one fight in a million is longer. */
const LONGEST_FIGHT_TOLD = 50;

function health(say: Say, { ogre, you, stamina, full }: Fight): string {
  const line = (left: number, of: number, name: string): string =>
    `${bar(left, of).padEnd(Math.max(full.ogre, full.you))} ${name}`;
  return [
    monospace([
      line(ogre, full.ogre, say('fight.bar.ogre')),
      line(you, full.you, say('fight.bar.you')),
      ...(full.stamina > 0
        ? [line(stamina, full.stamina, say('fight.bar.stamina', { stamina }))]
        : []),
    ]),
    say('fight.currentHealth', { ogre, you }),
  ].join('\n');
}

function narrate(say: Say, { dealt, taken }: Exchange): string[] {
  const lines = [];
  if (dealt === 0) lines.push(say('fight.youMissed'));
  if (dealt) lines.push(say('fight.youHit', { damage: dealt }));
  if (taken === 0) lines.push(say('fight.itMissed'));
  if (taken) lines.push(say('fight.itHit', { damage: taken }));
  return lines;
}

function roundHeading(say: Say, variant: Variant, { round, move, intent }: Exchange): string {
  if (!hasChoices(variant)) return say('fight.round', { round });
  return say('fight.round.tactics', { round, tactic: say(`tactic.${move}`), intent });
}

const inBrief = (say: Say, { round, dealt, taken }: Exchange): string =>
  `-# **${round}** · ${say('fight.brief', { dealt: `${dealt ?? 'none'}`, taken: `${taken ?? 'none'}` })}`;

/** Only the latest is told in full, so that the eye lands on it. */
function latestRounds(say: Say, variant: Variant, { exchanges }: Fight, rounds: number): string {
  const latest = exchanges.at(-1);
  if (!latest) return say('fight.opening');
  return [
    ...exchanges.slice(-rounds, -1).map((exchange) => inBrief(say, exchange)),
    roundHeading(say, variant, latest),
    ...narrate(say, latest),
  ].join('\n');
}

const odds = (
  say: Say,
  { hits, outOf, least, most }: Strike,
): { odds: string; damage: string } => ({
  odds: say.percent(hits / outOf),
  damage: least === most ? `${least}` : `${least}–${most}`,
});

/** What a tactic would mean this round, for both sides. */
function prospect(say: Say, { intent }: Fight, tactic: Tactic): string {
  const reply = counterStrike(intent, tactic);
  return `-# ${say('fight.prospect', {
    tactic: say(`tactic.${tactic.move}`),
    stamina: tactic.stamina,
    yours: tactic.strike
      ? say('fight.prospect.youHit', odds(say, tactic.strike))
      : say('fight.prospect.youWait'),
    its: reply?.hits
      ? say('fight.prospect.itHits', odds(say, reply))
      : say('fight.prospect.itWaits'),
  })}`;
}

const warning = (say: Say, { intent }: Fight): string =>
  `**${say('fight.intent', { intent: intent.id })}**`;

const glance = (fight: Fight, say: Say): Block => text(health(say, fight), warning(say, fight));

function tacticsControls(variant: Variant, fight: Fight, { say, links, isStudy }: Scene): Block[] {
  const buttons = variant.tactics.map((tactic) =>
    button(say(`tactic.${tactic.move}`), links.move(tactic.move), {
      style: 'primary',
      disabled: tactic.stamina > fight.stamina,
    }),
  );
  return [
    DIVIDER,
    text(
      !isStudy && warning(say, fight),
      ...variant.tactics.map((tactic) => prospect(say, fight, tactic)),
    ),
    row(...buttons),
  ];
}

export const fightView = (variant: Variant): View<Fight> => ({
  picture: (fight, { say, isStudy }) =>
    isStudy
      ? [glance(fight, say)]
      : [
          text(health(say, fight)),
          text(latestRounds(say, variant, fight, ROUNDS_SHOWN)),
          ...ending(say, fight),
        ],

  glance: (fight, { say }) => glance(fight, say),

  story: (fight, say) => latestRounds(say, variant, fight, LONGEST_FIGHT_TOLD),

  controls(fight, scene, shared) {
    const { say, links } = scene;
    if (hasChoices(variant)) return [...tacticsControls(variant, fight, scene), row(...shared)];
    return [
      row(
        button(say('tactic.attack'), links.move('attack'), { style: 'primary' }),
        button(say('fight.auto'), links.auto()),
      ),
      row(...shared),
    ];
  },

  sideBySide: fightsSideBySide,

  howTo: `howTo.ogre-${variant.name}`,

  rules: [`rules.ogre-${variant.name}`],

  quit: FLEE,

  refusals: { ...COMMON_REFUSALS, 'no-stamina': 'fight.noStamina' } satisfies Record<
    Reason,
    PlainKey
  >,

  sequel: variant.sequel,
});
