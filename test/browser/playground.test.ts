import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { startPlayground } from '../../src/playground/playground.ts';
import { launchChromium, PHONE, Tab } from './browser.ts';

const PRIVATE = 'Only you can see this';
const FIGHT_OVER = /You have slain the ogre|The ogre has slain you/;

let browser: Browser;
let folder: string;
let playground: Awaited<ReturnType<typeof startPlayground>>;
let tab: Tab;

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'tavern-browser-'));
  playground = await startPlayground({ port: 0, databaseFile: join(folder, 'tavern.sqlite') });
  tab = await Tab.open(browser, playground.url);
});
afterEach(async () => {
  await tab.page.close();
  await playground.close();
  await rm(folder, { recursive: true });
  expect(tab.errors).toEqual([]);
});

const diceButtons = () => tab.messages.last().getByRole('button', { name: /^\D*[1-6]$/ });
const focusedText = () => tab.page.locator(':focus').innerText();

async function bisect(guess: (midpoint: number) => Promise<void>) {
  let [low, high] = [1, 100];
  for (let tries = 1; tries <= 7; tries++) {
    const midpoint = Math.floor((low + high) / 2);
    await guess(midpoint);
    const board = await tab.lastMessage();
    if (board.includes('Your guess is high.')) high = midpoint - 1;
    else if (board.includes('Your guess is low.')) low = midpoint + 1;
    else return tries;
  }
  throw new Error('Seven halvings did not find the number');
}

describe('the games', () => {
  test('HiLo is won with the number buttons', async () => {
    await tab.command('/hilo');
    await tab.press('1. Play a round of HiLo.');
    const tries = await bisect((midpoint) => tab.press(`${midpoint}`));

    expect(await tab.lastMessage()).toContain(`You won round 1 in ${tries} guess`);
    expect(await tab.messages.count()).toBe(1);
  });

  test('HiLo is won through the modal, and a bad guess is refused privately', async () => {
    await tab.command('/hilo');
    await tab.press('1. Play a round of HiLo.');
    await tab.press('Type a guess');
    await tab.fillModal('abc');
    expect(await tab.lastMessage()).toContain(PRIVATE);
    await tab.press('Dismiss message');

    const tries = await bisect(async (midpoint) => {
      await tab.press('Type a guess');
      await tab.fillModal(`${midpoint}`);
    });
    expect(await tab.lastMessage()).toContain(`You won round 1 in ${tries} guess`);
  });

  test('the ten-box dice game is played to its total', async () => {
    await tab.command('/yahtzee rules:ten');
    expect(await tab.messages.getByRole('img').count()).toBe(5);

    let total = 0;
    for (let turn = 1; turn <= 10; turn++) {
      await tab.press(/^Roll/);
      await tab.choose(/point/);
      total += Number(/score = (\d+)/.exec(await tab.lastMessage())?.[1]);
    }
    expect(await tab.lastMessage()).toContain(`TOTAL = ${total}`);
  });

  test('two holds and a roll, clicked before any redraw, all count', async () => {
    await tab.command('/yahtzee');
    const [first, second] = await diceButtons().allInnerTexts();
    await tab.messages.getByRole('button').evaluateAll((buttons: HTMLElement[]) => {
      const roll = buttons.find((button) => button.textContent.includes('Roll'));
      for (const button of [buttons[0], buttons[1], roll]) button?.click();
    });
    await tab.settled();

    expect(await tab.lastMessage()).toContain(`Held: ${first} ${second}`);
    expect(await tab.button(/^Roll/).innerText()).toContain('1 left');
  });

  test('the ogre is fought to the end', async () => {
    await tab.command('/ogre');
    expect(await tab.lastMessage()).toContain('Current health: Ogre (10), You (6)');
    while (!FIGHT_OVER.test(await tab.lastMessage())) await tab.press('Attack');

    await tab.press('Statistics');
    expect(await tab.lastMessage()).toMatch(/Fights (won|lost): 1/);
  });
});

describe('the channel', () => {
  test('a stranger is told privately, and nobody else sees it', async () => {
    await tab.command('/ogre');
    const board = await tab.lastMessage();
    await tab.switchTo('Bob');
    await tab.press('Attack');
    expect(await tab.lastMessage()).toContain(PRIVATE);
    expect(await tab.lastMessage()).toContain('@Alice');

    await tab.switchTo('Alice');
    expect(await tab.messages.allInnerTexts()).toEqual([board]);
  });

  test('a reload keeps the messages and the player', async () => {
    await tab.switchTo('Carol');
    await tab.page.getByRole('button', { name: '/ogre' }).click();
    await tab.settled();
    const board = await tab.lastMessage();
    expect(board).toContain('Carol used /ogre');

    await tab.reload();
    expect(await tab.lastMessage()).toBe(board);
    await tab.press('Attack');
    expect(await tab.lastMessage()).toContain('Round 1');
  });

  test('a click that is never answered shows as pending, then says so', async () => {
    await tab.command('/ogre');
    playground.discord.intercept = () => {};
    await tab.button('Attack').click();
    expect(await tab.button('Attack').getAttribute('aria-busy')).toBe('true');

    await tab.settled();
    expect(await tab.lastMessage()).toContain('The application did not respond');
    expect(await tab.button('Attack').getAttribute('aria-busy')).toBe('false');
  });

  test('typed options reach the bot, and mistakes are explained instead of sent', async () => {
    const mistakes = {
      hello: 'Type / to see them',
      '/chess': 'There is no /chess command',
      '/hilo colour:red': '“colour” is not an option',
      '/yahtzee rules:mine': 'rules must be ten',
      '/stats player:@Dave': 'player must be @Alice, @Bob, @Carol, or @Tavern',
    };
    for (const [text, explanation] of Object.entries(mistakes)) {
      await tab.command(text);
      expect(await tab.page.getByRole('alert').innerText()).toContain(explanation);
    }
    expect(await tab.messages.count()).toBe(0);

    await tab.command('/hilo guess: 50');
    expect(await tab.lastMessage()).toMatch(/Your guess is|Congratulations/);
    await tab.command('/stats player:@Bob');
    expect(await tab.lastMessage()).toContain('Bob');
  });

  test('a dice turn is played by keyboard alone, and the focus survives each redraw', async () => {
    await tab.page.keyboard.type('/ya');
    await tab.keys('Enter', 'ArrowDown', 'Enter', 'Enter');
    expect(await tab.commandBox.inputValue()).toBe('/yahtzee rules:ten ');
    await tab.keys('Enter');

    const [, , , , lastDie] = await diceButtons().allInnerTexts();
    while ((await focusedText()) !== lastDie) await tab.keys('Shift+Tab');
    await tab.keys('Space');
    expect(await focusedText()).toBe(`✓ ${lastDie}`);

    await tab.keys('Tab', 'Enter', 'Enter');
    expect(await focusedText()).toContain('0 left');

    const openMenu = tab.messages.locator('[role="combobox"]:focus');
    while ((await openMenu.count()) === 0) await tab.keys('Tab');
    await tab.keys('Enter', 'ArrowDown', 'Enter');
    expect(await tab.lastMessage()).toContain('category = twos');
    expect(await openMenu.count()).toBe(1);
  });

  test('a phone shows five dice in a row, the newest message, and no sideways scroll', async () => {
    await tab.page.setViewportSize(PHONE);
    for (const command of ['/help', '/stats', '/hilo guess:1', '/ogre', '/yahtzee']) {
      await tab.command(command);
    }
    const boxes = await diceButtons().evaluateAll((buttons) =>
      buttons.map((button) => button.getBoundingClientRect().toJSON()),
    );
    expect(boxes.map(({ top }) => top)).toEqual(Array(5).fill(boxes[0].top));
    expect(boxes[0].bottom).toBeLessThan(PHONE.height);

    const overflowing = await tab.page
      .locator('html, .scroller, article, .container')
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
    expect(overflowing).toBe(0);
  });

  test("Discord's Markdown is drawn, and HTML stays text", async () => {
    await tab.command('/help');
    const [message] = playground.discord.messages.values();
    if (!message) throw new Error('/help posted nothing');
    const inTwoHours = Math.round(Date.now() / 1000) + 7230;
    const content = [
      '## Title',
      '> quoted',
      '**bold** *slanted* ~~struck~~ `<@1>` <b>plain</b> [trap](javascript:alert(1))',
      '-# small',
      '3. third',
      '4. fourth',
      `<@${message.origin.user.id}> <t:${inTwoHours}:R>`,
    ].join('\n');
    playground.discord.emit('message', { ...message, content, components: [] });

    const drawn = (selector: string) => tab.page.locator(`.markdown ${selector}`).allInnerTexts();
    await expect.poll(() => drawn('h4')).toEqual(['Title']);
    expect(await drawn('blockquote')).toEqual(['quoted']);
    expect(await drawn(':is(strong, em, s, code)')).toEqual(['bold', 'slanted', 'struck', '<@1>']);
    expect(await drawn('.subtext')).toEqual(['small']);
    expect(await drawn('ol[start="3"] li')).toEqual(['third', 'fourth']);
    expect(await drawn(':is(.mention, time)')).toEqual(['@Alice', 'in 2 hours']);
    expect(await drawn(':is(a, b)')).toEqual([]);
    expect(await tab.lastMessage()).toContain('<b>plain</b>');
  });
});
