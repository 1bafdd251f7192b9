import { type Block, button, DIVIDER, monospace, row, text } from '../../ui/components.ts';
import { bar, columns, percent } from '../../ui/words.ts';
import { COMMON_REFUSALS, type Scene, type View } from '../game.ts';
import {
  type Exchange,
  type Fight,
  isOver,
  OGRE_HEALTH,
  type Reason,
  YOUR_HEALTH,
} from './rules.ts';
import { counterStrike, type Strike, type Tactic, type Variant } from './variants.ts';

const ROUNDS_IN_FULL = 3;
/** More would not fit in a message. Fewer than one fight in a billion is longer. */
const LONGEST_FIGHT_TOLD = 75;

const healthBar = (name: string, health: number, full: number): string =>
  `${name.padEnd(8)}${bar(health, full).padEnd(OGRE_HEALTH)} ${`${health}/${full}`.padStart(5)}`;

function narrate({ dealt, taken }: Exchange): string[] {
  const lines = [];
  if (dealt === 0) lines.push('Your attack missed the ogre.');
  if (dealt) lines.push(`You hit the ogre and did ${dealt} point(s) of damage`);
  if (taken === 0) lines.push("You have evaded the ogre's attack.");
  if (taken) lines.push(`The ogre hit you and did ${taken} point(s) of damage`);
  return lines;
}

function matchup({ tactics, intents }: Variant, exchange: Exchange): string {
  const tactic = tactics.find(({ move }) => move === exchange.move);
  const intent = intents.find(({ id }) => id === exchange.intent);
  return `${tactic?.label} against a ${intent?.label}${intent?.strike ? '' : ' ogre'}`;
}

/** Earlier rounds are set small, so that the eye lands on the latest. */
function latestRounds(variant: Variant, { exchanges }: Fight): string[][] {
  if (exchanges.length === 0) return [['An ogre blocks the tavern door. You strike first.']];
  return exchanges.slice(-ROUNDS_IN_FULL).map((exchange) => {
    const moves = variant.stamina > 0 ? ` · ${matchup(variant, exchange)}` : '';
    const lines = [`**Round ${exchange.round}**${moves}`, ...narrate(exchange)];
    return exchange === exchanges.at(-1) ? lines : lines.map((line) => `-# ${line}`);
  });
}

/** The rest of a finished fight, at a line a round. */
function earlierRounds({ exchanges }: Fight): string[][] {
  const blow = (damage: number | null, idle: string): string =>
    damage === null ? idle : damage > 0 ? `hit for ${damage}` : 'missed';
  const lines = exchanges
    .slice(-LONGEST_FIGHT_TOLD, -ROUNDS_IN_FULL)
    .map(
      ({ round, dealt, taken }) =>
        `-# **${round}** · You ${blow(dealt, 'dodged')}, it ${blow(taken, 'rested')}`,
    );
  return lines.length > 0 ? [lines] : [];
}

function ending({ ogre, you, fled }: Fight): string[] {
  if (ogre === 0) return ['🏆 **You have slain the ogre and live to fight another day.**'];
  if (you === 0) return ['💀 **The ogre has slain you.**'];
  return fled ? ['💨 **You fled from the ogre.**'] : [];
}

function odds({ hits, outOf, least, most }: Strike): string {
  return `${percent(hits / outOf)} for ${least === most ? least : `${least}–${most}`}`;
}

/** What a tactic would mean this round, for both sides. */
function prospect({ intent }: Fight, tactic: Tactic): string {
  const reply = counterStrike(intent, tactic);
  const price = tactic.stamina > 0 ? ` (${tactic.stamina} stamina)` : '';
  const yours = tactic.strike ? `you hit ${odds(tactic.strike)}` : 'you do not strike';
  const its = reply?.hits ? `it hits ${odds(reply)}` : 'it cannot hit';
  return `-# **${tactic.label}**${price}: ${yours}, ${its}`;
}

function tacticsControls(variant: Variant, fight: Fight, { links }: Scene): Block[] {
  const { intent, stamina } = fight;
  const warning = intent.strike
    ? `is about to ${intent.label}`
    : `is ${intent.label} and will not attack`;
  const buttons = variant.tactics.map((tactic) =>
    button(tactic.label, links.move(tactic.move), {
      style: 'primary',
      disabled: tactic.stamina > stamina,
    }),
  );
  return [
    DIVIDER,
    text(`**The ogre ${warning}.**`, ...variant.tactics.map((tactic) => prospect(fight, tactic))),
    row(...buttons),
  ];
}

export const fightView = (variant: Variant): View<Fight> => ({
  picture: (fight) => [
    text(
      monospace([
        healthBar('Ogre', fight.ogre, OGRE_HEALTH),
        healthBar('You', fight.you, YOUR_HEALTH),
        ...(variant.stamina > 0 ? [healthBar('Stamina', fight.stamina, variant.stamina)] : []),
      ]),
      `Current health: Ogre (${fight.ogre}), You (${fight.you})`,
    ),
    ...(isOver(fight) ? earlierRounds(fight) : []).map((lines) => text(...lines)),
    ...latestRounds(variant, fight).map((lines) => text(...lines)),
    ...ending(fight).map((line) => text(line)),
  ],

  controls(fight, scene, shared) {
    if (variant.name === 'tactics')
      return [...tacticsControls(variant, fight, scene), row(...shared)];
    return [
      row(
        button('Attack', scene.links.move('attack'), { style: 'primary' }),
        button('Auto', scene.links.auto()),
        ...shared,
      ),
    ];
  },

  sideBySide: (fights) =>
    monospace(
      columns([
        ['', 'Rounds', 'Health', 'Ogre'],
        ...fights.map(({ tag, state }) => [
          tag,
          `${state.round - 1}`,
          `${state.you}`,
          `${state.ogre}`,
        ]),
      ]),
    ),

  quit: { label: 'Flee', warning: 'The fight would count as fled.' },

  refusals: {
    ...COMMON_REFUSALS,
    'no-stamina': 'You do not have the stamina for that, so nothing changed.',
  } satisfies Record<Reason, string>,

  ...(variant.name === 'classic' && { sequel: { game: 'ogre-tactics', label: 'Try tactics' } }),
});
