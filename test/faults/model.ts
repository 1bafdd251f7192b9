// What a player's cards must say, worked out from the boards and results that they were shown.
import { expect } from 'vitest';
import { textOf } from '../support/messages.ts';

const howMany = (endings, pattern) => endings.filter((text) => pattern.test(text)).length;
const sumOf = (numbers) => numbers.reduce((sum, each) => sum + each, 0);
const ASSISTED = /A hint was used/;

const UNRANKED = 'Unranked: ';

const hiloLines = (endings) => [
  `Total rounds played: ${endings.length}`,
  `Number of rounds quit: ${howMany(endings, /terminated/)}`,
  `Number of rounds won: ${howMany(endings, /You won/)}`,
];

function diceLines(endings) {
  const averaged = endings.map((text) =>
    /Ended early, in turn/.test(text) ? 0 : Number(/TOTAL = (\d+)/.exec(text)[1]),
  );
  const early = howMany(endings, /Ended early, in turn/);
  return [
    `Games played: ${endings.length}`,
    `Ended early: ${early}`,
    `Average score: ${(Math.round((sumOf(averaged) * 10) / averaged.length) / 10).toFixed(1)}${early ? ' (ended early = 0)' : ''}`,
  ];
}

const fightLines = (endings) => [
  `Fights won: ${howMany(endings, /You have slain/)}`,
  `Fights lost: ${howMany(endings, /has slain you/)}`,
  `Fights fled: ${howMany(endings, /You fled/)}`,
];

const dice = (rules, title) => ({
  id: `dice-${rules}`,
  title,
  command: 'yahtzee',
  options: { rules },
  lines: diceLines,
});
const fight = (mode, title) => ({
  id: `ogre-${mode}`,
  title,
  command: 'ogre',
  options: { mode },
  lines: fightLines,
});

export const GAMES = [
  { id: 'hilo', title: 'HiLo', command: 'hilo', options: { mode: 'classic' }, lines: hiloLines },
  {
    id: 'hilo-tolls',
    title: 'HiLo with tolls',
    command: 'hilo',
    options: { mode: 'tolls' },
    lines: hiloLines,
  },
  dice('ten', 'Ten-box dice'),
  dice('classic', 'Classic dice'),
  fight('classic', 'Ogre fight'),
  fight('tactics', 'Ogre tactics'),
  fight('brawl', 'Ogre brawl'),
];
export const RANKED_GAMES = GAMES.filter(({ id }) => id !== 'ogre-classic');

export class Model {
  #endings = new Map(GAMES.map((game) => [game, []]));
  #meetings = new Map();
  /** The points of each daily event played, by its place on the card. */
  daily = new Map();

  countGame(game, finalBoard) {
    this.#endings.get(game).push(textOf(finalBoard));
  }

  countUnranked(game, ending) {
    this.#endings.get(game).push(`${UNRANKED}${ending}`);
  }

  /** `order` is negative for a win. */
  countMeeting(rival, order) {
    this.#meetings.set(rival.id, [...(this.#meetings.get(rival.id) ?? []), Math.sign(order)]);
  }

  forget(rival) {
    this.#meetings.delete(rival.id);
  }

  checkStats(stats) {
    const sections = stats.split(/^(?=\*\*)/m);
    for (const [game, endings] of this.#endings) {
      const shown = sections.find((section) => section.includes(`${game.title}**`));
      if (endings.length === 0) {
        expect(shown, `statistics of unplayed ${game.id}`).toBeUndefined();
        continue;
      }
      const assisted = howMany(endings, ASSISTED);
      const lines = [
        ...game.lines(endings),
        ...(assisted ? [`Games with hints: ${assisted}`] : []),
      ];
      expect(shown?.split('\n'), `statistics of ${game.id}`).toEqual(expect.arrayContaining(lines));
    }
  }

  checkRivalry(rival, card) {
    const meetings = this.#meetings.get(rival.id) ?? [];
    const shown = /Won (\d+), lost (\d+), drawn (\d+)/.exec(textOf(card))?.slice(1) ?? [0, 0, 0];
    expect(shown.map(Number), 'won, lost and drawn').toEqual(
      [-1, 1, 0].map((order) => meetings.filter((each) => each === order).length),
    );
  }

  /** An assisted game counts only if it lowers the average, and a solo board shows no grade. */
  checkLeaderboard(game, card, name) {
    const endings = this.#endings.get(game).filter((text) => !text.startsWith(UNRANKED));
    const shown = Number(new RegExp(`${name} · .*\\n-# (\\d+) game`).exec(textOf(card))?.[1] ?? 0);
    const label = `games on the ${game.id} leaderboard`;
    expect(shown, label).toBeLessThanOrEqual(endings.length);
    expect(shown, label).toBeGreaterThanOrEqual(endings.length - howMany(endings, ASSISTED));
  }

  checkDailyLeaderboard(card, name) {
    expect(
      new RegExp(`${name} · (.*\\n-# 1 day)`).exec(textOf(card))?.[1],
      'the daily leaderboard',
    ).toBe(this.daily.size ? `**${sumOf([...this.daily.values()])}.0**\n-# 1 day` : undefined);
  }
}
