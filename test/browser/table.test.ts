// Each player has a page of their own, and acts only on what it shows.
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { AWAY_AFTER_MS } from '../../src/modes/table/record.ts';
import { startPlayground } from '../../src/playground/playground.ts';
import { scratchFolder } from '../support/folder.ts';
import { fixedLuck, launchChromium, openWindow, SHORT_PHONE, Tab } from './browser.ts';

async function openPhones(...names) {
  const clock = { now: Date.now() };
  const playground = await startPlayground({
    port: 0,
    databaseFile: join(scratchFolder(), 'p.sqlite'),
    overrides: { now: () => clock.now, ...fixedLuck() },
  });
  const browser = await launchChromium();
  onTestFinished(() => browser.close().then(playground.close));
  const players = [];
  for (const name of names) {
    const tab = await Tab.open(await openWindow(browser, SHORT_PHONE), playground.url);
    await tab.switchTo(name);
    players.push(Object.assign(tab, { name }));
  }
  const faults = () => [...playground.discord.refusals, ...players.flatMap(({ errors }) => errors)];
  return { players, clock, faults };
}

const boardsOn = (tab) => tab.messages.filter({ hasText: '[6]' });

/** Waits until every screen has one board after the `ended` ones, and all say the same. A false board would time out. */
async function agreedHeading(players, ended, previous) {
  let heading = '';
  await expect
    .poll(
      async () => {
        const screens = await Promise.all(players.map((tab) => boardsOn(tab).allInnerTexts()));
        const said = screens.map(
          (boards) =>
            boards.length === ended + 1 &&
            boards[ended]
              .match(/\w+ is up|Turn \d+|wins|tie/g)
              ?.toReversed()
              .join(),
        );
        [heading] = said;
        return said.every((each) => each && each === heading) && heading !== previous;
      },
      { timeout: 15_000 },
    )
    .toBe(true);
  return heading;
}

async function playToTheEnd(players, ended = 0, beforeTurn = () => {}) {
  for (
    let heading = await agreedHeading(players, ended);
    heading.includes('is up');
    heading = await agreedHeading(players, ended, heading)
  ) {
    const up = players.find(({ name }) => heading.startsWith(name));
    beforeTurn();
    await up.settled();
    await up.score();
  }
}

test('two people play a brisk table, and then a slow rematch, and nobody waits on a false board', async () => {
  const { players, clock, faults } = await openPhones('Alice', 'Bob');
  const [alice, bob] = players;
  const calls = (tab, text) => tab.messages.filter({ hasText: text });
  await alice.command('/table rules:ten');
  await bob.button('Join').waitFor();
  await bob.settled();
  await bob.press('Join');
  await bob.press('Start');
  await playToTheEnd(players);
  await calls(alice, 'at the Ten-box dice table:').waitFor();
  expect(await calls(bob, /your turn|has moved/).count()).toBe(0);

  await alice.settled();
  await alice.press('Rematch');
  await calls(bob, 'wants a rematch').waitFor();
  await bob.settled();
  await bob.press('Join');
  await bob.press('Start');
  await playToTheEnd(players, 1, () => {
    clock.now += AWAY_AFTER_MS;
  });
  await expect.poll(() => calls(bob, /your turn|has moved/).count()).toBe(1);
  expect(faults()).toEqual([]);
}, 180_000);

test('two seats of classic fit a short phone with their controls', async () => {
  const {
    players: [alice],
    faults,
  } = await openPhones('Alice');
  await alice.command('/yahtzee rules:classic opponent:@Tavern');
  for (let turn = 1; turn < 13; turn++) {
    await alice.score();
    const { height } = await boardsOn(alice).locator('.container').boundingBox();
    expect(height).toBeLessThan(SHORT_PHONE.height);
  }
  expect([await alice.overflowing(), faults()]).toEqual([0, []]);
}, 60_000);
