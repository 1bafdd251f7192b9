import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../src/playground/playground.ts';
import { scratchFolder } from '../support/folder.ts';
import { launchChromium, openWindow, PHONE, Tab } from './browser.ts';

const PLAYERS = ['Alice', 'Bob', 'Carol'];

/** Plays the newest board with plain moves until it offers its review. */
async function finishBoard(tab) {
  const board = tab.page.locator(`[id="${await tab.messages.last().getAttribute('id')}"]`);
  const buttons = (name) => board.getByRole('button', { name, exact: true });
  while ((await buttons('Review').count()) === 0) {
    if (await board.getByRole('combobox').count()) await tab.choose(/point/);
    else {
      const moves = buttons(/^(\d+|Attack)$/);
      await moves.nth(Math.floor((await moves.count()) / 2)).click();
      await tab.settled();
    }
  }
}

async function playChallenge(tab, seats) {
  for (const [name, label] of Object.entries(seats)) {
    await tab.switchTo(name);
    await tab.press(label);
    await tab.messages.last().getByRole('button', { name: 'Type a guess' }).waitFor();
    await finishBoard(tab);
  }
  await tab.messages.last().getByText('challenge over').waitFor();
  return tab.lastMessage();
}

test('three players do a daily, a challenge and a rematch, and are on the leaderboard', async () => {
  const playground = await startPlayground({
    port: 0,
    databaseFile: join(scratchFolder(), 'p.sqlite'),
  });
  const browser = await launchChromium();
  onTestFinished(() => browser.close().then(playground.close));
  const tab = await Tab.open(await openWindow(browser, PHONE), playground.url);

  for (const name of PLAYERS) {
    await tab.switchTo(name);
    await tab.command('/daily');
    for (let event = 0; event < 3; event++) {
      await tab.press('Play');
      await finishBoard(tab);
      await tab.press('Back to the daily');
    }
    await tab.press('Share');
    expect(await tab.lastMessage()).toMatch(/Score: \d+ \/ 300 · Streak: 1 day/);
  }

  await tab.command('/hilo opponent:@Alice');
  expect(await playChallenge(tab, { Bob: 'Join', Alice: 'Accept', Carol: 'Play' })).toContain(
    'Played best',
  );
  await tab.press('Rematch');
  expect(await playChallenge(tab, { Carol: 'Play', Alice: 'Accept', Bob: 'Accept' })).toContain(
    'Played best',
  );

  for (const name of PLAYERS) {
    await tab.switchTo(name);
    await tab.command('/leaderboard');
    expect(await tab.lastMessage()).toMatch(new RegExp(`#\\d ${name}.*${name} is #\\d`, 's'));
    await tab.command('/leaderboard game:hilo');
    expect(await tab.lastMessage()).toMatch(/ is #\d · [\d.]+ over 2 games/);
  }
  expect([...playground.discord.refusals, ...tab.errors]).toEqual([]);
}, 180_000);
