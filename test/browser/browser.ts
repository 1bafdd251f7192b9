import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import {
  type Browser,
  type BrowserContext,
  chromium,
  type Locator,
  type Page,
} from 'playwright-core';

export const LOCK_MS = 300;
export const NARROW_PHONE = { width: 320, height: 640 };
export const SHORT_PHONE = { width: 390, height: 720 };
export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1280, height: 900 };

const PROGRAM_NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

export function launchChromium(): Promise<Browser> {
  const executablePath =
    process.env.CHROMIUM ||
    (process.env.PATH ?? '')
      .split(delimiter)
      .flatMap((folder) => PROGRAM_NAMES.map((name) => join(folder, name)))
      .find((path) => existsSync(path));
  if (!executablePath) {
    throw new Error('The browser tests need Chromium: put it on PATH, or its path in CHROMIUM.');
  }
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

/** A board's layout follows its dice, so a test needs the same ones each time. */
export function fixedLuck(): { newSeed(): string } {
  let games = 0;
  return { newSeed: () => `seat ${games++}` };
}

/** A window whose clock runs as usual, but can be wound past a lock. */
export async function openWindow(
  browser: Browser,
  viewport = DESKTOP,
  locale = 'en-US',
): Promise<BrowserContext> {
  const context = await browser.newContext({ viewport, locale, hasTouch: true });
  await context.clock.install();
  return context;
}

/** One browser tab on the playground. Every action returns once its answer is drawn. */
export class Tab {
  readonly page: Page;
  /** Script errors, and anything that the content security policy blocked. */
  readonly errors: string[] = [];

  private constructor(page: Page) {
    this.page = page;
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (entry) => {
      if (entry.type() === 'error') this.errors.push(entry.text());
    });
  }

  /** Tabs opened in one context share its connections and its clock. */
  static async open(context: BrowserContext, url: string): Promise<Tab> {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(url);
    await tab.settled();
    return tab;
  }

  get commandBox(): Locator {
    return this.page.getByRole('combobox', { name: 'Command', exact: true });
  }

  get messages(): Locator {
    return this.page.getByRole('article');
  }

  /** The button in the newest message that has one by this label. */
  button(label: string | RegExp): Locator {
    return this.messages.getByRole('button', { name: label, exact: true }).last();
  }

  menu(name: string): Locator {
    return this.messages.getByRole('combobox', { name }).last();
  }

  async command(text: string): Promise<void> {
    await this.commandBox.fill(text);
    await this.page.getByRole('button', { name: 'Send', exact: true }).click();
    await this.settled();
  }

  async press(label: string | RegExp): Promise<void> {
    await this.button(label).click();
    await this.settled();
  }

  /** Picks the first matching option of the newest select menu. */
  async choose(option: string | RegExp, menu = ''): Promise<void> {
    await this.menu(menu).click();
    await this.page.getByRole('option', { name: option }).first().click();
    await this.settled();
  }

  /** Scores the dice in the first box on offer. The last box has a button, and no menu. */
  async score(): Promise<void> {
    const board = this.messages.filter({ hasText: /rolls? left/ }).last();
    if (await board.getByRole('combobox', { name: 'Score' }).count()) return this.choose(/point/);
    await board
      .getByRole('button', { name: /^(?!Keep).* \d+$|^0 in/ })
      .first()
      .click();
    await this.settled();
  }

  async fillModal(text: string): Promise<void> {
    const dialog = this.page.getByRole('dialog');
    await dialog.getByRole('textbox').fill(text);
    await dialog.getByRole('button', { name: 'Submit' }).click();
    await this.settled();
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settled();
    }
  }

  async switchTo(name: string): Promise<void> {
    const players = this.page.getByRole('group', { name: 'Play as' });
    await players.getByRole('button', { name }).click();
    await players.getByRole('button', { name, pressed: true }).waitFor();
    await this.settled();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.settled();
  }

  lastMessage(): Promise<string> {
    return this.messages.last().innerText();
  }

  /** How many parts of the page are wider than their place. */
  overflowing(): Promise<number> {
    return this.page
      .locator('html, dialog, .scroller, article, .container, .label')
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
  }

  async stopClock(): Promise<void> {
    await this.page.clock.pauseAt(await this.page.evaluate(() => Date.now() + 60_000));
  }

  /** Waits for the answers, and skips the moment in which controls ignore taps. */
  async settled(): Promise<void> {
    await this.answered();
    await this.page.clock.fastForward(LOCK_MS);
  }

  /** Waits until the bot has answered everything that this tab has sent. */
  async answered(): Promise<void> {
    await this.page.locator('[role="log"][aria-busy="false"]').waitFor();
  }
}
