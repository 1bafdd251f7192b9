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
    if (await board.getByText(/rolls? left/).count()) await tab.score();
    else {
      const moves = buttons(/^(\d+|Strike.*)$/);
      await moves.nth(Math.floor((await moves.count()) / 2)).click();
      await tab.settled();
    }
  }
}

/** The challenger's board has opened by itself. The others press Play. */
async function playChallenge(tab, challenger, others) {
  for (const name of [challenger, ...others]) {
    await tab.switchTo(name);
    if (name !== challenger) await tab.press('Play');
    await tab.messages.last().getByRole('button', { name: 'Type a guess' }).waitFor();
    await finishBoard(tab);
  }
}

async function results(tab, heading) {
  await tab.messages.last().getByText(heading).waitFor();
  return tab.lastMessage();
}

async function openOnPhone() {
  const databaseFile = join(scratchFolder(), 'p.sqlite');
  let playground = await startPlayground({ port: 0, databaseFile });
  const browser = await launchChromium();
  onTestFinished(() => browser.close().then(playground.close));
  const tab = await Tab.open(await openWindow(browser, PHONE), playground.url);
  // A restart empties the stand-in's channel, so a table's old message cannot be retired.
  const refusals = () =>
    playground.discord.refusals.filter(({ detail }) => detail !== 'Unknown Message');
  const faults = () => [...refusals(), ...tab.errors];

  async function restart() {
    expect(faults()).toEqual([]);
    await playground.close();
    playground = await startPlayground({
      port: Number(new URL(playground.url).port),
      databaseFile,
    });
    await tab.reload();
    // The browser logs each attempt to reconnect.
    expect(tab.errors.splice(0).filter((error) => !error.includes('WebSocket'))).toEqual([]);
  }
  return { tab, faults, restart };
}

test('three players do a daily, a challenge, a duel and its rematch, and are on the leaderboard', async () => {
  const { tab, faults } = await openOnPhone();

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

  await tab.command('/challenge game:hilo');
  await playChallenge(tab, 'Carol', ['Alice', 'Bob']);
  await tab.switchTo('Carol');
  await tab.press('Close');
  expect(await results(tab, 'challenge over')).toMatch(/Played best(.*#\d \w+ · ){3}/s);

  await tab.command('/hilo opponent:@Alice');
  await playChallenge(tab, 'Carol', ['Alice']);
  expect(await results(tab, 'duel over')).toContain('Played best');
  await tab.press('Rematch');
  await playChallenge(tab, 'Alice', ['Carol']);
  expect(await results(tab, 'duel over')).toContain('Played best');

  await tab.command('/leaderboard');
  expect(await tab.lastMessage()).toMatch(/(#\d \w+ · .*){3}/s);
  expect(await tab.menu('Game').innerText()).toBe('The daily');
  await tab.command('/leaderboard game:hilo');
  await tab.choose('Today');
  expect(await tab.menu('Period').innerText()).toBe('Today');
  expect(await tab.lastMessage()).toMatch(/(#\d \w+ · .*3 games.*){2}Bob.*1 game, needs 2 more/s);
  expect(faults()).toEqual([]);
}, 180_000);

test('two people and a computer play a table to the end on a phone, through a restart', async () => {
  const { tab, faults, restart } = await openOnPhone();
  const board = tab.messages.filter({ hasText: 'Sixes' }).last();
  const position = () => board.locator('.container').innerText();
  async function playRound(turn) {
    for (const name of ['Alice', 'Bob']) {
      await tab.switchTo(name);
      expect(await position()).toMatch(new RegExp(`Turn ${turn} of 10[^]*${name} is up`));
      await tab.score();
    }
    expect(await tab.overflowing()).toBe(0);
  }

  await tab.command('/table rules:ten');
  await tab.switchTo('Bob');
  await tab.press('Join');
  await tab.choose(/Medium/, 'Seat a computer');
  await tab.switchTo('Alice');
  await tab.press('Start');
  for (let turn = 1; turn <= 4; turn++) await playRound(turn);
  await tab.press('Roll all');
  expect(await tab.lastMessage()).toContain("It is Alice's turn");
  await tab.switchTo('Alice');
  await tab.press('Roll all');
  const inMidTurn = await position();
  expect(inMidTurn).toContain('1 roll left');

  await restart();
  expect(await tab.messages.count()).toBe(0);
  await tab.switchTo('Bob');
  await tab.command('/games');
  expect(await tab.lastMessage()).toContain("Table of 3 · Alice's move");
  await tab.press('Open');
  expect(await position()).toBe(inMidTurn);
  for (let turn = 5; turn <= 10; turn++) await playRound(turn);

  await tab.switchTo('Carol');
  const end = await position();
  const totals = [...end.matchAll(/(Alice|Bob|Medium) · (\d+)/g)];
  const best = Math.max(...totals.map(([, , total]) => Number(total)));
  const [, winner] = totals.find(([, , total]) => Number(total) === best);
  expect(end).toMatch(new RegExp(`(🏆|🤝).*${winner}.* (wins|tie)`));
  expect(end.match(/, .*luck/g)).toHaveLength(3);

  await tab.switchTo('Bob');
  await tab.command('/games');
  expect(await tab.lastMessage()).toMatch(
    new RegExp(`Finished.*You \\(${totals[1][2]} points\\) against`, 's'),
  );
  await tab.press('Results');
  await tab.press('Review');
  expect(await tab.lastMessage()).toContain('Review · Ten-box dice');
  expect(faults()).toEqual([]);
}, 180_000);
