import { describe, expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '../src/base/calendar.ts';
import { SERVER } from '../src/playground/stand-in/stand-in.ts';
import { endEveryEventEarly, openEvent, playPerfectly } from './support/daily.ts';
import { labelsOf, textOf } from './support/messages.ts';
import { routeLimit } from './support/rate-limits.ts';
import { ALICE, BOB, CAROL, crowdOf, nextPost, seat } from './support/seat.ts';
import { openTavern } from './support/tavern.ts';

const MANAGER = { ...CAROL, manager: true };
const NO_BOT = { ...SERVER, userInstall: true };
const DM = { channelId: '300000000000000009' };

const cardsIn = ({ messages }) =>
  [...messages.values()].filter((each) => !each.visibleTo && /server’s streak/.test(textOf(each)));
const shown = (discord) => expect.poll(() => cardsIn(discord).map(textOf), { timeout: 10_000 });
const oneCard = (pattern) => [expect.stringMatching(pattern)];

describe.each(['gateway', 'http'])('over %s', (transport) => {
  test('the first finisher posts the card, and a better one joins above them', async () => {
    const tavern = await openTavern({ transport });
    const { alice, bob, carol, discord } = tavern;
    await playPerfectly(tavern, carol, await openEvent(carol, 0));
    await endEveryEventEarly(alice);
    await shown(discord).toEqual(oneCard(/Alice · \*\*0\*\*\n-# 1 player has.*\*\*1 day/s));
    await playPerfectly(tavern, bob, await openEvent(bob, 0));
    for (const event of [1, 2]) await bob.endEarly(await openEvent(bob, event));
    await shown(discord).toEqual(
      oneCard(/#1\*\* Bob · \*\*100\*\* 🥇\n\*\*#2\*\* Alice.*2 players/s),
    );
    const [card] = cardsIn(discord);
    expect([card.pinged, labelsOf(card)]).toEqual([[], ['Play']]);
    expect(textOf(await carol.pressForAside(card, 'Play'))).toContain('Score: 100 / 300');
    expect([tavern.logged, discord.refusals]).toEqual([[], []]);
  });
});

test('a crowd makes one short card, in a few requests', async () => {
  const { discord } = await openTavern({ overrides: { drawEveryMs: undefined } });
  let drawings = 0;
  discord.on('message', (each) => (drawings += Number(/server’s streak/.test(textOf(each)))));
  const began = Date.now();
  await Promise.all(crowdOf(discord, 30).map(endEveryEventEarly));
  await shown(discord).toEqual(oneCard(/30 players have/));
  expect(textOf(cardsIn(discord)[0]).match(/Guest/g)).toHaveLength(10);
  expect(drawings).toBeLessThanOrEqual(1 + (Date.now() - began) / 3000);
});

test('without the bot, it is edited while its token lasts, and then posted anew', async () => {
  const { discord, clock } = await openTavern();
  const [alice, bob, carol] = [ALICE, BOB, CAROL].map((user) => seat(discord, user, NO_BOT));
  for (const player of [alice, bob]) await endEveryEventEarly(player);
  await shown(discord).toEqual(oneCard(/2 players.*As it stood/s));
  clock.now += HOUR_MS;
  await endEveryEventEarly(carol);
  await shown(discord).toEqual([...oneCard(/2 players/), ...oneCard(/3 players/)]);
  await carol.deleteData();
  expect(textOf(await alice.press(cardsIn(discord)[1], 'Play'))).not.toContain('Carol');
});

test('a refused card fails no move, and the next finisher posts it', async () => {
  const { alice, bob, discord, logged } = await openTavern();
  discord.fault = ({ path }) =>
    path.includes('/webhooks/') ? { status: 400, body: { code: 50035, message: 'No' } } : undefined;
  await endEveryEventEarly(alice);
  await expect.poll(() => logged).toHaveLength(1);
  discord.fault = undefined;
  await endEveryEventEarly(bob);
  await shown(discord).toEqual(oneCard(/2 players/));
});

test('whoever is removed or deletes their data leaves the card', async () => {
  const { alice, bob, discord } = await openTavern();
  const manager = seat(discord, MANAGER);
  for (const player of [alice, bob]) await endEveryEventEarly(player);
  await shown(discord).toEqual(oneCard(/2 players/));
  await manager.command('server remove', { player: ALICE });
  await shown(discord).toEqual(oneCard(/\d\n\*\*#1\*\* Bob[^\n]*\n-# 1 player/));
  await bob.deleteData();
  await shown(discord).toEqual(oneCard(/\d\n-# Nobody/));
});

test('nothing is posted for a removed player, from elsewhere, or once it is switched off', async () => {
  const tavern = await openTavern();
  const { alice, bob, discord } = tavern;
  const manager = seat(discord, MANAGER);
  await manager.command('server remove', { player: ALICE });
  await endEveryEventEarly(alice);
  await openEvent(bob, 0);
  await endEveryEventEarly(seat(discord, BOB, DM));
  const off = await manager.press(await manager.command('server card'), 'Switch off');
  await endEveryEventEarly(manager);
  await tavern.restart();
  expect(cardsIn(discord)).toEqual([]);

  const on = await manager.press(off, 'Switch on');
  await endEveryEventEarly(crowdOf(discord, 1)[0]);
  await shown(discord).toEqual(oneCard(/3 players/));
  await tavern.restart();
  await manager.press(on, 'Switch off');
  await shown(discord).toEqual([]);
});

test('a manager gets the recap in one tap, and the streak is of days that someone completed', async () => {
  const tavern = await openTavern();
  const { alice, discord, clock } = tavern;
  const manager = seat(discord, MANAGER);
  expect(labelsOf(await alice.command('daily'))).not.toContain('Recap here');
  await openEvent(alice, 0);
  for (const streak of ['1 day', '2 days']) {
    clock.now += DAY_MS;
    const card = nextPost(discord, /server’s streak/);
    await endEveryEventEarly(alice);
    expect(textOf(await card)).toContain(streak);
  }
  expect(textOf(await manager.press(await manager.command('daily'), 'Recap here'))).toContain(
    `goes to <#${SERVER.channelId}>`,
  );
  expect(labelsOf(await manager.command('daily'))).not.toContain('Recap here');
  const recap = nextPost(discord, /🌅/);
  clock.now += DAY_MS;
  await tavern.restart();
  expect(textOf(await recap)).toContain('streak: **2 days**');
  expect(
    labelsOf(await seat(discord, MANAGER, { ...NO_BOT, guildId: '1' }).command('daily')),
  ).toContain('Switch off');
});

test('whoever finishes just after midnight joins the card of the day that they began', async () => {
  const { alice, bob, discord, clock } = await openTavern();
  await endEveryEventEarly(alice);
  await shown(discord).toHaveLength(1);
  let board = await openEvent(bob, 0);
  clock.now += 13 * HOUR_MS;
  for (let next = 0; next < 2; next++) board = await bob.press(await bob.endEarly(board), /^Next/);
  await bob.endEarly(board);
  await shown(discord).toEqual(oneCard(/2 players/));
});

test('a card that could not be taken down loses its names at the next tap', async () => {
  const { discord } = await openTavern();
  const manager = seat(discord, MANAGER, NO_BOT);
  await endEveryEventEarly(manager);
  await shown(discord).toHaveLength(1);
  await manager.press(await manager.command('daily'), 'Switch off');
  expect(textOf(await manager.press(cardsIn(discord)[0], 'Play'))).toMatch(/^Today’s card is off/);
});

test('a post that is overtaken leaves one card, which is current', async () => {
  const { alice, bob, discord } = await openTavern();
  discord.fault = ({ path }) => {
    if (!path.includes('/webhooks/')) return undefined;
    discord.fault = undefined;
    return routeLimit(1);
  };
  const overtaken = nextPost(discord, /1 player has/);
  await endEveryEventEarly(alice);
  await endEveryEventEarly(bob);
  await overtaken;
  await shown(discord).toEqual(oneCard(/2 players/));
});
