import { type Block, button, DIVIDER, row, text } from '../../ui/components.ts';
import { bar, monospace, percent } from '../../ui/words.ts';
import type { Table, View } from '../game.ts';
import { counterStrike, type Mode, type Strike, type Tactic } from './modes.ts';
import { type Exchange, type Fight, OGRE_HEALTH, YOUR_HEALTH } from './rules.ts';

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

/** Earlier rounds are set small, so that the eye lands on the latest. */
function log(mode: Mode, { recent }: Fight): string[][] {
  if (recent.length === 0) return [['An ogre blocks the tavern door. You strike first.']];
  return recent.map((exchange) => {
    const tactic = mode.tactics.find(({ move }) => move === exchange.move);
    const moves =
      mode.stamina > 0
        ? ` · ${tactic?.label} against ${exchange.intent === 'winded' ? 'a winded ogre' : `a ${exchange.intent}`}`
        : '';
    const lines = [`**Round ${exchange.round}**${moves}`, ...narrate(exchange)];
    return exchange === recent.at(-1) ? lines : lines.map((line) => `-# ${line}`);
  });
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

function tacticsControls(mode: Mode, fight: Fight, { links, shared }: Table): Block[] {
  const { intent, stamina } = fight;
  const warning = intent.strike ? `is about to ${intent.name}` : 'is winded and will not attack';
  const buttons = mode.tactics.map((tactic) =>
    button(tactic.label, links.move(tactic.move), {
      style: 'primary',
      disabled: tactic.stamina > stamina,
    }),
  );
  return [
    DIVIDER,
    text(`**The ogre ${warning}.**`, ...mode.tactics.map((tactic) => prospect(fight, tactic))),
    row(...buttons),
    row(...shared, button('Flee', links.quit(), { style: 'danger' })),
  ];
}

export const fightView = (mode: Mode): View<Fight> => ({
  picture: (fight) => [
    text(
      monospace([
        healthBar('Ogre', fight.ogre, OGRE_HEALTH),
        healthBar('You', fight.you, YOUR_HEALTH),
        ...(mode.stamina > 0 ? [healthBar('Stamina', fight.stamina, mode.stamina)] : []),
      ]),
      `Current health: Ogre (${fight.ogre}), You (${fight.you})`,
    ),
    ...log(mode, fight).map((lines) => text(...lines)),
    ...ending(fight).map((line) => text(line)),
  ],

  controls(fight, table) {
    if (mode.name === 'tactics') return tacticsControls(mode, fight, table);
    return [
      row(
        button('Attack', table.links.move('attack'), { style: 'primary' }),
        button('Auto', table.links.auto()),
        button('Flee', table.links.quit(), { style: 'danger' }),
      ),
    ];
  },

  ...(mode.name === 'classic' && { sequel: { game: 'ogre-tactics', label: 'Try tactics' } }),
});
