// The coach's cards and new boards, measured on a short phone.
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { brawl } from '../../src/games/brawl/index.ts';
import { OGRES } from '../../src/games/brawl/ogres.ts';
import { chanceFrom } from '../../src/games/chance.ts';
import { DEFAULT_PLAYER } from '../../src/playground/channel.ts';
import { startPlayground } from '../../src/playground/playground.ts';
import { scratchFolder } from '../support/folder.ts';
import { boxesOf, buttonsOf } from '../support/messages.ts';
import { seat } from '../support/seat.ts';
import {
  fixedLuck,
  launchChromium,
  NARROW_PHONE,
  openWindow,
  SHORT_PHONE,
  Tab,
} from './browser.ts';

async function openPhone(locale, luck = fixedLuck()) {
  const playground = await startPlayground({
    port: 0,
    databaseFile: join(scratchFolder(), 'p.sqlite'),
    clicksPerSecond: 1_000_000,
    overrides: luck,
  });
  const browser = await launchChromium();
  onTestFinished(async () => {
    await browser.close();
    await playground.close();
  });
  const tab = await Tab.open(await openWindow(browser, SHORT_PHONE), playground.url);
  const player = seat(playground.discord, { ...DEFAULT_PLAYER, locale });
  const idOf = (card, action) =>
    buttonsOf(card).findLast(({ custom_id }) => custom_id.startsWith(`tavern.${action}:`))
      ?.custom_id;
  const press = (card, action) => player.send(card, idOf(card, action));
  async function fits(name, pending) {
    const card = await pending;
    await tab.reload();
    const { height } = await tab.messages.last().locator('.container').boundingBox();
    expect.soft(height, name).toBeLessThan(SHORT_PHONE.height);
    return card;
  }

  return { tab, player, idOf, press, fits };
}

test.each([
  ['yatzy', 'en-US'],
  ['yatzy', 'de'],
  ['yacht', 'de'],
])(
  'in %s and %s, a new board and every card of the coach fit a short phone',
  async (rules, locale) => {
    const { tab, player, press, fits } = await openPhone(locale);
    let board = await fits('a new board', player.command('yahtzee', { rules }));
    board = await press(await press(board, 'hint'), 'take-hint');
    await fits('a hint', press(board, 'hint'));
    while (boxesOf(board).length > 0) board = await player.step(board);
    const review = await fits('a review', press(board, 'review'));
    let mistake = await fits('a mistake', press(review, 'mistakes'));
    for (let more = 0; more < 5; more++)
      mistake = await fits('a mistake', press(mistake, 'mistake'));
    let question = await fits('a question', press(review, 'practice-game'));
    for (let more = 0; more < 4; more++) {
      const answer = await fits('an answer', press(question, 'practice-move'));
      question = await fits('a question', press(answer, 'practice-next'));
    }
    expect(await tab.overflowing()).toBe(0);
  },
  120_000,
);

test.each(['en-US', 'de', 'fr'])(
  'in %s, a brawl with each ogre fits a short phone',
  async (locale) => {
    // Three different dice give six buttons.
    const seeds = OGRES.map((_, foe) =>
      Array.from({ length: 200 }, (_, at) => `brawl ${at}`).find((seed) => {
        const start = brawl.rules.start(chanceFrom(seed));
        return start.foe === foe && new Set(start.dice).size === 3;
      }),
    );
    const { tab, player, idOf, press, fits } = await openPhone(locale, {
      newSeed: () => seeds.shift(),
    });
    for (const { name } of OGRES) {
      let board = await fits(name, player.command('ogre', { mode: 'brawl' }));
      board = await fits(name, press(board, 'move'));
      await tab.page.setViewportSize(NARROW_PHONE);
      expect(await tab.overflowing()).toBe(0);
      await tab.page.setViewportSize(SHORT_PHONE);
      while (idOf(board, 'move')) board = await press(board, 'move');
    }
  },
  120_000,
);
