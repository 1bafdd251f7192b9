import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { de, ja } from '../../locales/index.ts';
import { GAMES } from '../../src/games/index.ts';
import { DEFAULT_PLAYER } from '../../src/playground/channel.ts';
import { startPlayground } from '../../src/playground/playground.ts';
import { BOT } from '../../src/playground/stand-in/world.ts';
import { english } from '../../src/text/say.ts';
import { nameText } from '../../src/ui/names.ts';
import { seat } from '../support/seat.ts';
import {
  fixedLuck,
  LOCK_MS,
  launchChromium,
  NARROW_PHONE,
  openWindow,
  SHORT_PHONE,
  Tab,
} from './browser.ts';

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

const start = (port = 0) =>
  startPlayground({ port, databaseFile: join(folder, 'tavern.sqlite'), overrides: fixedLuck() });

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'tavern-browser-'));
  playground = await start();
  tab = await Tab.open(await openWindow(browser), playground.url);
});
afterEach(async () => {
  await tab.page.context().close();
  await playground.close();
  await rm(folder, { recursive: true });
  expect(tab.errors).toEqual([]);
});

const focusedText = () => tab.page.locator(':focus').innerText();

const options = () => tab.messages.getByRole('option');
const lockedButtons = () => tab.messages.getByRole('button', { disabled: true }).count();
const anotherTab = () => Tab.open(tab.page.context(), playground.url);
const drawn = (selector: string) => tab.page.locator(`.markdown ${selector}`).allInnerTexts();

/** What the board says after keeping the dice in these places. */
async function keptLine(...places: number[]) {
  const faces = /Rolled ([1-6 ]+)/.exec(await tab.lastMessage())[1].split(' ');
  return `Kept ${places
    .map((place) => faces[place])
    .sort()
    .join(' ')}, rolled`;
}

async function showText(write: (userId: string) => string) {
  await tab.command('/help');
  const [message] = playground.discord.messages.values();
  const content = write(message.origin.user.id);
  playground.discord.emit('message', { ...message, content, components: [] });
}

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
      await tab.score();
      total += Number(/scored (\d+)/.exec(await tab.lastMessage())?.[1]);
    }
    expect(await tab.lastMessage()).toContain(`TOTAL = ${total}`);
  });

  test('a dice turn is a tap for each hold and one for the box', async () => {
    await tab.command('/yahtzee rules:classic');
    const keep = await tab.button(/^Keep/).innerText();
    await tab.press(keep);
    expect(await tab.lastMessage()).toContain(`${keep.replace('Keep', 'Kept')}, rolled`);
    await tab.press('Roll all');
    await tab.press(/^Chance \d+/);
    expect(await tab.lastMessage()).toMatch(/scored \d+ in Chance.*Turn 2 of 13/s);
  });

  test('the ogre is fought to the end', async () => {
    await tab.command('/ogre');
    expect(await tab.lastMessage()).toContain('Current health: Ogre (10), You (6)');
    while (!FIGHT_OVER.test(await tab.lastMessage())) await tab.press('Attack');

    await tab.press('Statistics');
    expect(await tab.lastMessage()).toMatch(/Fights (won|lost): 1/);
  });

  test("a review's picture is drawn, and its mistakes can be practised", async () => {
    await tab.page.setViewportSize(NARROW_PHONE);
    await tab.command('/yahtzee rules:ten');
    for (let turn = 0; turn < 10; turn++) await tab.score();
    await tab.press('Review');
    const picture = tab.messages.getByRole('img', { name: /The score you were heading for/ });
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    expect(await tab.overflowing()).toBe(0);

    await tab.press('Practise');
    expect(await tab.lastMessage()).toContain('What is the best move?');
    await tab.score();
    expect(await tab.lastMessage()).toMatch(/[✅❌].*1\. /su);
  });
});

describe('the channel', () => {
  test("the bot's own suggestions are shown, and can be picked", async () => {
    await tab.commandBox.fill('/server recap timezone:lond');
    await tab.page.getByRole('option', { name: /London/ }).click();
    expect(await tab.commandBox.inputValue()).toBe('/server recap timezone:Europe/London ');
  });

  test('only the manager is offered /server, and previews a recap in a few keys', async () => {
    await tab.switchTo('Bob');
    await tab.command('/server recap');
    expect(await tab.page.getByRole('alert').innerText()).toContain('Play as Alice to use it');
    await tab.command('/daily');
    await tab.press('Play');

    await tab.switchTo('Alice');
    await tab.commandBox.fill('/server rec');
    await tab.keys('Enter', 'ArrowDown', 'Enter', 'Enter');
    expect(await tab.commandBox.inputValue()).toBe('/server recap channel:#playground ');
    await tab.keys('Enter');
    expect(await tab.lastMessage()).toContain('The recap goes to #playground');
    await tab.press('Preview');
    expect(await tab.lastMessage()).toContain('1 played');

    const { discord } = playground;
    const preview = [...discord.messages.values()].at(-1);
    discord.emit('message', { ...preview, id: '1', visibleTo: undefined, origin: { user: BOT } });
    const post = tab.page.getByRole('article', { name: 'Tavern', exact: true });
    expect(await post.innerText()).toMatch(/^(?!.*acted on).*1 played/s);
  });

  test('a stranger is told privately, and nobody else sees it', async () => {
    await tab.command('/ogre');
    const board = await tab.lastMessage();
    await tab.switchTo('Bob');
    await tab.press('Attack');
    expect(await tab.lastMessage()).toContain(PRIVATE);
    expect(await tab.lastMessage()).toContain('belongs to another player');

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

    const kept = await keptLine(0, 2);
    await tab.keys('Enter', 'Tab');
    expect(await tab.lastMessage()).toContain('2 rolls left');
    expect(
      await tab.messages.locator('.control').first().and(tab.page.locator(':focus')).count(),
    ).toBe(1);
    while ((await focusedText()) !== 'Keep other dice…') await tab.keys('Tab');
    await tab.keys('Enter', 'Space', 'ArrowDown', 'ArrowDown', 'Enter', 'Tab', 'Enter');
    expect(await tab.lastMessage()).toContain(kept);
    expect(await focusedText()).toBe('Keep other dice…');

    await tab.keys('Tab', 'Enter', 'Enter');
    expect(await tab.lastMessage()).toContain('Turn 2 of 10');
    expect(await focusedText()).toBe('Score these dice now…');

    await tab.keys('Tab', 'Tab', 'Tab', 'Enter');
    expect(await focusedText()).toBe('Keep playing');
  });

  test('a narrow phone wraps whole buttons, shows the newest, and has no sideways scroll', async () => {
    await tab.page.setViewportSize(NARROW_PHONE);
    for (const command of ['/help', '/stats', '/yahtzee rules:classic', '/ogre', '/hilo']) {
      await tab.command(command);
    }
    await tab.press('1. Play a round of HiLo.');
    const boxes = await tab.messages
      .last()
      .getByRole('button')
      .evaluateAll((buttons) => buttons.map((button) => button.getBoundingClientRect().toJSON()));
    const rowCount = await tab.messages.last().locator('.row').count();
    expect(new Set(boxes.map(({ top }) => top)).size).toBeGreaterThan(rowCount);
    expect(Math.min(...boxes.map(({ width }) => width))).toBeGreaterThanOrEqual(48);
    expect(boxes.at(-1).bottom).toBeLessThan(NARROW_PHONE.height);

    expect(await tab.overflowing()).toBe(0);

    const scorecard = tab.page.locator('pre', { hasText: '[6]' });
    const wrapped = await scorecard.boundingBox();
    await scorecard.evaluate((block) => block.style.setProperty('white-space', 'pre'));
    expect((await scorecard.boundingBox()).height).toBe(wrapped.height);
  });

  test('eight tabs all play and all see the result', async () => {
    const tabs = [tab];
    while (tabs.length < 8) tabs.push(await anotherTab());
    for (const each of tabs) await each.command('/help');
    for (const each of tabs) await expect.poll(() => each.messages.count()).toBe(8);
  });

  test('a command typed while the server is down is kept, and the notices go once it is back', async () => {
    const notices = tab.page.locator('.notice');
    await playground.close();
    await notices.getByText('The playground has stopped').waitFor();
    await tab.commandBox.fill('/ogre');
    await tab.keys('Enter');
    expect(await tab.page.getByRole('alert').innerText()).toContain('cannot be reached');
    expect(await tab.page.locator('.suggestions').count()).toBe(0);
    expect(await tab.commandBox.inputValue()).toBe('/ogre');

    playground = await start(Number(new URL(playground.url).port));
    await expect.poll(() => notices.count(), { timeout: 15_000 }).toBe(0);
    await tab.commandBox.press('Enter');
    await tab.button('Attack').waitFor();
    expect(await tab.commandBox.inputValue()).toBe('');
    // The browser logs each attempt to reconnect.
    expect(tab.errors.splice(0).filter((error) => !error.includes('WebSocket'))).toEqual([]);
  });

  test.each([640, 1400])(
    "another's posts leave the board in use where it is, at %i px high",
    async (height) => {
      await tab.page.setViewportSize({ ...NARROW_PHONE, height });
      await tab.command('/ogre');
      const place = await tab.button('Attack').boundingBox();
      const bob = await anotherTab();
      await bob.switchTo('Bob');
      await bob.command('/yahtzee');
      await bob.command('/hilo');
      await bob.press('1. Play a round of HiLo.');
      await tab.button('Type a guess').waitFor();
      expect((await tab.button('Attack').boundingBox()).y).toBeCloseTo(place.y, -0.5);

      const unseen = tab.page.getByRole('button', { name: 'New messages' });
      await unseen.click();
      await unseen.waitFor({ state: 'detached' });
      expect((await tab.button('Type a guess').boundingBox()).y).toBeLessThan(height);
    },
  );
});

describe('the lock', () => {
  test('holds the buttons of one message for 300 ms, and keeps the focus', async () => {
    await tab.command('/ogre');
    await tab.command('/yahtzee rules:classic');
    await tab.stopClock();
    await tab.button('Roll all').press('Enter');
    await tab.answered();
    await tab.page.clock.runFor(LOCK_MS - 1);
    expect(await lockedButtons()).toBe(await tab.messages.last().getByRole('button').count());
    await tab.page.keyboard.press('Enter');
    await tab.answered();
    expect(await tab.lastMessage()).toContain('1 roll left');

    await tab.page.clock.runFor(1);
    expect(await lockedButtons()).toBe(0);
    await tab.page.keyboard.press('Enter');
    await tab.answered();
    expect(await tab.lastMessage()).toContain('no rolls left');
    expect(await tab.messages.locator('.control:focus').count()).toBe(1);
  });

  test('lasts until a slow answer comes, and leaves the menus live', async () => {
    await tab.command('/yahtzee');
    const held = Promise.withResolvers<() => void>();
    playground.discord.intercept = (_, send) => held.resolve(send);
    await tab.button('Roll all').click();
    await tab.page.clock.fastForward(10 * LOCK_MS);
    await tab.menu('Keep other dice…').click();
    await options().first().click();
    expect(await tab.button('Roll all').isDisabled()).toBe(true);

    (await held.promise)();
    await tab.answered();
    await expect.poll(lockedButtons).toBe(0);
    // The tick was for dice that are gone.
    expect(await options().count()).toBe(0);
    expect(await tab.lastMessage()).toContain('1 roll left');
  });
});

describe('a multi-select', () => {
  beforeEach(async () => {
    await tab.page.setViewportSize(NARROW_PHONE);
    await tab.command('/yahtzee');
    await tab.menu('Keep other dice…').tap();
  });

  test('takes ticks by touch up to its limit, and sends them all on Select', async () => {
    const kept = await keptLine(0, 2, 3, 4);
    for (const place of [0, 1, 2, 3]) await options().nth(place).tap();
    await options().last().tap({ force: true });
    expect(await tab.messages.getByRole('option', { selected: true }).count()).toBe(4);
    await options().nth(1).tap();
    await options().last().tap();
    await tab.button('Select').tap();
    await tab.settled();
    expect(await tab.lastMessage()).toContain(kept);
  });

  test('sends nothing after Escape or a tap outside', async () => {
    await tab.commandBox.tap();
    await tab.menu('Keep other dice…').press('Enter');
    await tab.keys('Space', 'Escape');
    expect(await tab.lastMessage()).toContain('2 rolls left');

    await tab.keys('Enter', 'ArrowDown', 'Space');
    await tab.commandBox.tap();
    await tab.settled();
    expect(await options().count()).toBe(0);
    expect(await tab.lastMessage()).toContain('2 rolls left');
  });
});

describe('text', () => {
  test('an escaped name is plain text wherever it stands', async () => {
    const names = [
      ...['<@123>', '<t:1:R>', '<:a:1>', 'https://x.y', 'www.x.y', 'a@b.cd', '[a](https://x.y)'],
      ...['**a**', '_a_', '`a`', '~~a~~', '# a #', '-# a', '> a', '1. a', '&amp;', 'a\\'],
      '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~',
    ];
    const lines = (name) => [name, `**${name}**s`, `a*${name}*`, `## ${name}`, `-# ${name}`];
    await showText(() =>
      names
        .map((name) => nameText(english, name))
        .flatMap(lines)
        .join('\n'),
    );

    const shown = async () => (await drawn('')).join().split('\n').filter(Boolean);
    await expect
      .poll(shown)
      .toEqual(names.flatMap((name) => [name, `${name}s`, `a${name}`, name, name]));
    expect(await drawn('strong')).toEqual(names);
    expect(await drawn(':is(a, img, time, code, s, li, blockquote, .mention)')).toEqual([]);
  });

  test("Discord's Markdown is drawn, and HTML stays text", async () => {
    const inTwoHours = Math.round(Date.now() / 1000) + 7230;
    await showText((userId) =>
      [
        '## Title',
        '> quoted',
        '**bold** *slanted* ~~struck~~ `<@1>` <b>plain</b> [trap](javascript:alert(1))',
        '-# small',
        '3. third',
        '4. fourth',
        `<@${userId}> <t:${inTwoHours}:R>`,
      ].join('\n'),
    );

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

test("the playground takes the browser's language, and keeps a switch for that player alone", async () => {
  const context = await openWindow(browser, NARROW_PHONE, 'de-AT');
  await tab.page.context().close();
  tab = await Tab.open(context, playground.url);
  const helpIsIn = async (catalog) => {
    await tab.command('/help');
    expect(await tab.lastMessage()).toContain(catalog['help.title']);
  };
  await tab.page.getByText(de['command.ogre']).waitFor();
  await tab.page
    .getByRole('combobox', { name: "Alice's language" })
    .selectOption({ label: '日本語' });
  await tab.page.getByText(ja['command.ogre']).waitFor();
  await helpIsIn(ja);
  await tab.switchTo('Bob');
  await helpIsIn(de);
  await tab.reload();
  await tab.switchTo('Alice');
  await helpIsIn(ja);
  expect(await tab.overflowing()).toBe(0);
});

test('/help, and the /stats of someone who has played everything, fit a short phone', async () => {
  const alice = seat(playground.discord, DEFAULT_PLAYER);
  await tab.page.setViewportSize(SHORT_PHONE);
  for (const { command, variant } of GAMES) {
    const opened = await alice.command(command, {
      [command === 'yahtzee' ? 'rules' : 'mode']: variant,
    });
    await alice.endEarly(command === 'hilo' ? await alice.press(opened, /^1\./) : opened);
    // Keeps within a player's pace.
    await sleep(250);
  }
  await tab.reload();
  for (const [command, says] of [
    ['/help', '/leaderboard'],
    ['/stats', 'Yacht'],
  ]) {
    await tab.command(command);
    expect(await tab.lastMessage()).toContain(says);
    const { y } = await tab.messages.last().locator('.container').boundingBox();
    expect(y, command).toBeGreaterThan((await tab.page.locator('.scroller').boundingBox()).y);
  }
});
