import { button, row, text } from '../../ui/components.ts';
import { bar, monospace } from '../../ui/words.ts';
import type { View } from '../game.ts';
import { type Exchange, type Fight, OGRE_HEALTH, YOUR_HEALTH } from './rules.ts';

const healthBar = (name: string, health: number, full: number): string =>
  `${name.padEnd(5)}${bar(health, full).padEnd(OGRE_HEALTH)} ${`${health}/${full}`.padStart(5)}`;

function narrate({ dealt, taken }: Exchange): string[] {
  const lines = [];
  if (dealt === 0) lines.push('Your attack missed the ogre.');
  if (dealt) lines.push(`You hit the ogre and did ${dealt} point(s) of damage`);
  if (taken === 0) lines.push("You have evaded the ogre's attack.");
  if (taken) lines.push(`The ogre hit you and did ${taken} point(s) of damage`);
  return lines;
}

/** Earlier rounds are set small, so that the eye lands on the latest. */
function log({ recent }: Fight): string[][] {
  if (recent.length === 0) return [['An ogre blocks the tavern door. You strike first.']];
  return recent.map((exchange) => {
    const lines = [`**Round ${exchange.round}**`, ...narrate(exchange)];
    return exchange === recent.at(-1) ? lines : lines.map((line) => `-# ${line}`);
  });
}

function ending({ ogre, you, fled }: Fight): string[] {
  if (ogre === 0) return ['🏆 **You have slain the ogre and live to fight another day.**'];
  if (you === 0) return ['💀 **The ogre has slain you.**'];
  return fled ? ['💨 **You fled from the ogre.**'] : [];
}

export const fightView: View<Fight> = {
  picture: (fight) => [
    text(
      monospace([
        healthBar('Ogre', fight.ogre, OGRE_HEALTH),
        healthBar('You', fight.you, YOUR_HEALTH),
      ]),
      `Current health: Ogre (${fight.ogre}), You (${fight.you})`,
    ),
    ...log(fight).map((lines) => text(...lines)),
    ...ending(fight).map((line) => text(line)),
  ],

  controls: (_, { links }) => [
    row(
      button('Attack', links.move('attack'), { style: 'primary' }),
      button('Auto', links.auto()),
      button('Flee', links.quit(), { style: 'danger' }),
    ),
  ],
};
