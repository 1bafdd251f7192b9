// Raw clicks at fixed points, as Playwright's own clicks wait for their target to hold still.
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../src/playground/playground.ts';
import { scratchFolder } from '../support/folder.ts';
import { fixedLuck, LOCK_MS, launchChromium, NARROW_PHONE, openWindow, Tab } from './browser.ts';

const GAP_MS = 150;

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

async function open() {
  const databaseFile = join(scratchFolder(), 'tavern.sqlite');
  const playground = await startPlayground({ port: 0, databaseFile, overrides: fixedLuck() });
  const context = await openWindow(browser, NARROW_PHONE);
  onTestFinished(() => context.close().then(playground.close));
  const tab = await Tab.open(context, playground.url);
  await tab.stopClock();
  const { discord } = playground;
  const sent = [];
  discord.intercept = (interaction, send) => {
    sent.push(interaction);
    send();
  };

  async function tapAfter(ms, { x, y }) {
    await tab.page.clock.runFor(ms);
    await tab.page.mouse.click(x, y);
    await tab.answered();
  }
  return { tab, discord, sent, tapAfter };
}

async function centreOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const controlAt = ({ page }, point) =>
  page.evaluate(
    ({ x, y }) => document.elementFromPoint(x, y).closest('button, .control')?.textContent,
    point,
  );

test('a card that has just appeared ignores a tap, and takes one a moment later', async () => {
  const { tab, sent, tapAfter } = await open();
  await tab.commandBox.fill('/ogre');
  await tab.commandBox.press('Enter');
  const attack = await centreOf(tab.button('Attack'));
  await tapAfter(GAP_MS, attack);
  expect(sent).toHaveLength(1);
  await tapAfter(LOCK_MS - GAP_MS, attack);
  expect(await tab.lastMessage()).toContain('Round 1');
});

test('a card that has just moved ignores a tap, but not the keyboard', async () => {
  const { tab, sent, tapAfter } = await open();
  await tab.command('/ogre');
  const before = await centreOf(tab.button('Attack'));
  await tab.commandBox.fill('/games');
  await tab.commandBox.press('Enter');
  await tab.messages.nth(1).waitFor();
  const after = await centreOf(tab.button('Attack'));
  expect(after.y).toBeLessThan(before.y);
  await tapAfter(GAP_MS, after);
  expect(sent).toHaveLength(2);
  await tab.button('Attack').press('Enter');
  await expect.poll(() => sent).toHaveLength(3);
});

test('a board that stays put takes every tap, through a redraw and a scroll', async () => {
  const { tab, sent, tapAfter } = await open();
  await tab.command('/help');
  await tab.command('/yahtzee rules:classic');
  await tapAfter(0, await centreOf(tab.button('Roll all')));
  await tab.page.clock.runFor(LOCK_MS);
  const before = await centreOf(tab.button('Roll all'));
  await tab.page.mouse.wheel(0, -20);
  await expect.poll(() => centreOf(tab.button('Roll all'))).not.toEqual(before);
  await tapAfter(0, await centreOf(tab.button('Roll all')));
  expect(sent).toHaveLength(4);
});

test('a double tap on Play again starts one game and makes no move', async () => {
  const { tab, sent, tapAfter } = await open();
  await tab.command('/yahtzee rules:ten');
  for (let turn = 0; turn < 10; turn++) await tab.score();
  const point = await centreOf(tab.button('Play again'));
  sent.length = 0;
  await tapAfter(0, point);
  expect(await controlAt(tab, point)).toBeDefined();
  await tapAfter(GAP_MS, point);
  expect([sent.length, await tab.messages.getByRole('option').count()]).toEqual([1, 0]);
});

test('a double tap on a suggestion does not reach the card that it covered', async () => {
  const { tab, sent, tapAfter } = await open();
  await tab.command('/ogre');
  const rules = await centreOf(tab.button('Rules'));
  await tab.commandBox.fill('/gam');
  expect(await controlAt(tab, rules)).toContain('games');
  await tapAfter(0, rules);
  expect(await controlAt(tab, rules)).toBe('Rules');
  await tapAfter(GAP_MS, rules);
  expect(sent).toHaveLength(1);
});

test('a form with text fits a narrow phone, outlasts a double tap, and is not sent empty', async () => {
  const { tab, discord, tapAfter } = await open();
  await tab.command('/ogre');
  const content = `## Delete your data for good?\nYour name, games, statistics, streaks, leaderboard places and challenges go, in **every** server. See [the policy](https://example.com).\n-# ${'Some small print stays. '.repeat(10)}${'w'.repeat(60)}`;
  const input = { type: 4, custom_id: 'word', style: 1, required: true };
  const components = [
    { type: 10, content },
    { type: 18, label: 'Type "delete" to confirm', component: input },
  ];
  const submitted = [];
  discord.intercept = ({ id, token, data }) => {
    if (data.components) submitted.push(data.components[1].component.value);
    const form = { type: 9, data: { custom_id: 'form', title: 'Delete my data', components } };
    void fetch(`${discord.apiUrl}/v10/interactions/${id}/${token}/callback`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(data.components ? { type: 6 } : form),
    });
  };
  await tapAfter(0, await centreOf(tab.button('Attack')));
  const dialog = tab.page.getByRole('dialog');
  await tapAfter(GAP_MS, await centreOf(dialog.getByRole('button', { name: 'Cancel' })));
  expect(await dialog.locator('.markdown :is(h4, strong)').allInnerTexts()).toEqual([
    'Delete your data for good?',
    'every',
  ]);
  expect(await dialog.locator('input:focus').count()).toBe(1);
  expect(await tab.overflowing()).toBe(0);

  await tab.keys('Enter');
  await tab.fillModal('');
  await tab.fillModal('delete');
  await expect.poll(() => submitted).toEqual(['delete']);
});

test("a menu keeps its choice and does not send it again, until a refusal's update frees it", async () => {
  const { tab, discord, sent } = await open();
  await tab.command('/yahtzee');
  await tab.switchTo('Bob');
  for (const times of [1, 2]) {
    await tab.choose(/^Ones/, 'Score these');
    expect(await tab.messages.filter({ hasText: 'another player' }).count()).toBe(times);
  }

  // A bot that answers a menu with a new message alone.
  discord.intercept = ({ id, token }) => {
    sent.push(id);
    void fetch(`${discord.apiUrl}/v10/interactions/${id}/${token}/callback`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ type: 4, data: { content: 'No', flags: 64 } }),
    });
  };
  const before = sent.length;
  for (const _ of [1, 2]) await tab.choose(/^Ones/, 'Score these');
  expect([sent.length, await tab.menu('Score these').innerText()]).toEqual([
    before + 1,
    expect.stringMatching(/^Ones/),
  ]);
});
