import { expect, test } from 'vitest';
import { addDays, DAY_MS, HOUR_MS } from '../src/base/calendar.ts';
import { SERVER } from '../src/playground/stand-in/stand-in.ts';
import { dumpOf } from './support/busy-evening.ts';
import { endEveryEventEarly, openEvent } from './support/daily.ts';
import { labelsOf, postsIn, textOf } from './support/messages.ts';
import { ALICE, BOB, crowdOf, nextPost, seat } from './support/seat.ts';
import { openTavern } from './support/tavern.ts';

const MANAGER = { ...BOB, manager: true };
const PATIENCE = { timeout: 30_000 };

/** Waits until the recaps that were due are scheduled anew, and nothing is left to send. */
async function settled({ bot, clock }) {
  const sql =
    "SELECT 1 FROM tavern_lists WHERE list = 'due:post' OR (list LIKE 'due:%' AND score <= $1)";
  await expect.poll(() => bot.store.database.query(sql, clock.now), PATIENCE).toEqual([]);
}

async function withRecap(options = {}) {
  const tavern = await openTavern();
  const manager = seat(tavern.discord, MANAGER);
  const set = await manager.command('server recap', { channel: SERVER, ...options });
  await openEvent(tavern.alice, 0);
  async function pass(ms) {
    tavern.clock.now += ms;
    await tavern.restart();
  }
  return Object.assign(tavern, { manager, set, pass });
}

test.each([
  [{ denied: ['SendMessages'] }, {}, 'lacks **Send Messages** there'],
  [
    { denied: ['ViewChannel', 'SendMessagesInThreads'], thread: true },
    {},
    '**View Channel** and **Send Messages in Threads**',
  ],
  [{ thread: 'private' }, {}, 'lacks **Manage Threads** there'],
  [{}, { userInstall: true }, 'not been added'],
])('a channel where Tavern cannot post is refused at once (%#)', async (channel, here, said) => {
  const { discord } = await openTavern();
  const options = { channel: { ...SERVER, channelId: '300000000000000001', ...channel } };
  const told = await seat(discord, MANAGER, { ...SERVER, ...here }).command(
    'server recap',
    options,
  );
  expect(textOf(told)).toContain(said);
});

test('a recap can be previewed and switched off', async () => {
  const tavern = await withRecap();
  expect(textOf(await tavern.manager.press(tavern.set, 'Preview'))).toMatch(/🌅.*1 played/s);
  expect(textOf(await tavern.manager.press(tavern.set, 'Switch off'))).toContain('is off');
  await tavern.pass(DAY_MS);
  await settled(tavern);
  expect(postsIn(tavern.discord)).toEqual([]);
});

test('a refusal switches the recap off, with a reason that the manager sees', async () => {
  const tavern = await withRecap();
  tavern.discord.channels.delete(SERVER.channelId);
  await tavern.pass(DAY_MS);
  await settled(tavern);
  expect(await dumpOf(tavern)).not.toContain('due:recap');
  expect(textOf(await tavern.manager.command('server recap'))).toContain('its channel is gone');
});

test.each([
  [403, 50009, 'verification level'],
  [400, 40004, 'Discord refused'],
  [403, 20001, 'Discord refused'],
  [403, 50001, 'Manage Threads'],
  [400, 50035, 'The recap goes to'],
  [403, undefined, 'The recap goes to'],
])('after a %i with code %s the manager reads "%s"', async (status, code, said) => {
  const tavern = await withRecap();
  let requests = 0;
  tavern.discord.fault = ({ path }) =>
    path.startsWith('/channels') && ++requests === 1
      ? { status, body: { code, message: 'No' } }
      : undefined;
  await tavern.pass(DAY_MS);
  await expect.poll(() => requests, PATIENCE).toBe(1);
  await tavern.pass(60_000);
  await settled(tavern);
  expect(textOf(await tavern.manager.command('server recap'))).toContain(said);
  expect(requests).toBe(said === 'The recap goes to' ? 2 : 1);
});

test('looking at the setting, or giving a bad one, changes nothing', async () => {
  const tavern = await withRecap({
    channel: { ...SERVER, thread: 'private', managesThreads: true },
  });
  const ask = (options) => tavern.manager.command('server recap', options);
  expect(textOf(await ask({ hour: 24 }))).toContain('from 0 to 23');
  expect(textOf(await ask({ hour: 5, timezone: 'Atlantis' }))).toContain('not know that time zone');
  const shown = await ask();
  expect([textOf(shown), labelsOf(shown)]).toEqual([textOf(tavern.set), ['Preview', 'Switch off']]);
  const demoted = seat(tavern.discord, BOB);
  expect(textOf(await demoted.press(shown, 'Switch off'))).toContain('Manage Server');
  await tavern.pass(DAY_MS);
  await expect.poll(() => postsIn(tavern.discord), PATIENCE).toHaveLength(1);
});

test('the time is kept while the recap is off, and each option changes only itself', async () => {
  const { manager, set } = await withRecap({ timezone: 'são paulo' });
  await manager.press(set, 'Switch off');
  expect(textOf(await manager.command('server recap', { hour: 0 }))).toContain('is off');
  expect(textOf(await manager.command('server recap', { channel: SERVER }))).toContain(
    `00:00 in \`America/Sao_Paulo\`, next <t:${Date.parse('2027-03-11T03:00Z') / 1000}:R>`,
  );
});

test.each([
  [{ timezone: 'Asia/Seoul', hour: 12 }, '2027-03-11T03:00Z'],
  // At 9 in Seoul on the 11th, the boards of the 10th are still open.
  [{ timezone: 'seoul' }, '2027-03-12T00:00Z'],
  [{ timezone: 'Kolkata' }, '2027-03-11T03:30Z'],
  [{ hour: 20 }, '2027-03-11T20:00Z'],
])('with %j, a day is reported at %s', async (options, instant) => {
  const tavern = await withRecap();
  await tavern.manager.command('server recap', options);
  await tavern.pass(Date.parse(instant) - tavern.clock.now - 1);
  await settled(tavern);
  expect(postsIn(tavern.discord)).toEqual([]);
  await tavern.pass(1);
  await expect
    .poll(() => postsIn(tavern.discord).map(textOf), PATIENCE)
    .toEqual([expect.stringContaining('2027-03-10')]);
});

test.each(['gateway', 'http'])('hours and time zones are suggested over %s', async (transport) => {
  const { discord, logged } = await openTavern({ transport, env: { CLICKS_PER_SECOND: '1' } });
  const suggested = async (option, typed) =>
    (await discord.autocomplete(MANAGER, 'server recap', option, typed)).choices.map(
      ({ value }) => value,
    );
  expect(await suggested('timezone', 'new y')).toEqual(['America/New_York']);
  expect(await suggested('timezone', 'Atlantis')).toHaveLength(25);
  expect(await suggested('timezone', '')).toHaveLength(25);
  expect(await suggested('hour', '2')).toEqual([2, 20, 21, 22, 23]);
  expect([discord.refusals, logged]).toEqual([[], []]);
});

test('a recap names the longest streak and the best dice score, but no removed player', async () => {
  const tavern = await withRecap();
  const { alice, carol, manager, discord } = tavern;
  const preview = async () => textOf(await manager.press(tavern.set, 'Preview'));
  await endEveryEventEarly(carol);
  expect(await preview()).not.toMatch(/Longest|Best dice/);
  await tavern.pass(DAY_MS);
  await settled(tavern);
  await endEveryEventEarly(carol);
  const [, total] = textOf(await alice.finish(await openEvent(alice, 1))).match(/TOTAL = (\d+)/);
  await manager.command('server remove', { player: ALICE });
  expect(await preview()).not.toContain('Alice');
  await manager.command('server restore', { player: ALICE });
  await tavern.pass(DAY_MS);
  await expect.poll(() => postsIn(discord), PATIENCE).toHaveLength(2);
  const recap = postsIn(discord)[1];
  expect(textOf(recap)).toContain('2 played');
  expect(textOf(recap)).toContain('**Longest streak:** Carol, 2 days');
  expect(textOf(recap)).toContain(`**Best dice score:** Alice, ${total}`);
  expect(labelsOf(recap)).toEqual(['Play']);
});

test("a day that is completed late lengthens the next day's streak in the recap", async () => {
  const tavern = await withRecap();
  const { carol, manager } = tavern;
  for (const event of [0, 1]) await carol.endEarly(await openEvent(carol, event));
  await tavern.pass(DAY_MS);
  await endEveryEventEarly(carol);
  await carol.endEarly(await carol.press(await carol.command('daily'), 'Play'));
  expect(textOf(await manager.press(tavern.set, 'Preview'))).toContain(
    '**Longest streak:** Carol, 2 days',
  );
});

const daysRecapped = ({ discord }) =>
  postsIn(discord).map((post) => textOf(post).match(/\d{4}-\d\d-\d\d/)[0]);

test.each([
  [2, ['2027-03-10']],
  [3, []],
])('after a stop of %i days, the days recapped are %j', async (days, recapped) => {
  const tavern = await withRecap();
  await tavern.pass(days * DAY_MS);
  await settled(tavern);
  expect(daysRecapped(tavern)).toEqual(recapped);
});

test.each(['2027-03-26', '2027-10-28'])(
  'at 3:00 in London, each day from %s is recapped once, in order',
  async (first) => {
    const tavern = await withRecap({ hour: 3, timezone: 'London' });
    await tavern.pass(Date.parse(`${first}T03:30Z`) - tavern.clock.now);
    const days = [0, 1, 2, 3, 4].map((at) => addDays(first, at));
    for (let at = 0; at < days.length + 2; at++) {
      if (at < days.length) await openEvent(tavern.alice, 0);
      await tavern.pass(DAY_MS);
      await settled(tavern);
    }
    expect(daysRecapped(tavern)).toEqual(days);
  },
);

test('a recap that is moved to an hour that has passed goes out at once', async () => {
  const tavern = await withRecap();
  await tavern.pass(20 * HOUR_MS);
  await tavern.manager.command('server recap', { hour: 7 });
  for (const ms of [60_000, DAY_MS]) {
    await tavern.pass(ms);
    await settled(tavern);
    expect(daysRecapped(tavern)).toEqual(['2027-03-10']);
  }
});

test('a recap that is switched on reports no day that it would already have reported', async () => {
  const tavern = await withRecap();
  await tavern.manager.press(tavern.set, 'Switch off');
  await tavern.pass(DAY_MS);
  await tavern.manager.command('server recap', { channel: SERVER });
  await tavern.pass(DAY_MS);
  await settled(tavern);
  expect(daysRecapped(tavern)).toEqual([]);
});

test('a recap that was sent but not saved goes out once', async () => {
  const tavern = await withRecap();
  const sent = nextPost(tavern.discord, /🌅/);
  tavern.discord.once('message', () => {
    tavern.bot.store.database.commit = () => Promise.reject(new Error('The process died'));
  });
  await tavern.pass(DAY_MS);
  await sent;
  await expect.poll(() => tavern.logged.join()).toContain('The process died');
  await tavern.pass(60_000);
  await settled(tavern);
  expect(postsIn(tavern.discord)).toHaveLength(1);
});

test('recaps come back after a start with the clock a year ahead', async () => {
  const tavern = await withRecap();
  await tavern.pass(365 * DAY_MS);
  await settled(tavern);
  await tavern.pass(-365 * DAY_MS);
  await expect.poll(() => dumpOf(tavern)).not.toContain(`${Date.parse('2028-03-10T09:00Z')}`);
  await tavern.pass(DAY_MS);
  await expect.poll(() => postsIn(tavern.discord), PATIENCE).toHaveLength(1);
});

test('three copies post 100 recaps once each, inside the rate limit', async () => {
  const tavern = await openTavern();
  const { discord, file, clock } = tavern;
  for (const { user } of crowdOf(discord, 100)) {
    const place = { guildId: user.id, channelId: user.id };
    const owner = seat(discord, { ...user, manager: true }, place);
    await owner.command('server recap', { channel: place });
    await openEvent(owner, 0);
  }
  let requests = 0;
  discord.fault = ({ path }) => {
    if (path.startsWith('/channels')) requests++;
  };
  clock.now += DAY_MS;
  const copy = () => openTavern({ discord, file, overrides: { now: () => clock.now } });
  await Promise.all([tavern.restart(), copy(), copy()]);
  await settled(tavern);
  expect([new Set(postsIn(discord).map(({ place }) => place.channelId)).size, requests]).toEqual([
    100, 100,
  ]);
  expect(discord.refusals).toEqual([]);
});

test.each([
  [SERVER, [[ALICE.id, BOB.id], []], 0],
  [{ ...SERVER, denied: ['SendMessages'] }, [], 1],
])(
  'at its deadline a challenge is posted where Tavern may post, or else told later (%#)',
  async (place, pings, later) => {
    const tavern = await openTavern();
    const { discord, alice, bob } = tavern;
    const card = await seat(discord, ALICE, place).command('challenge', {
      game: 'hilo',
      lasts: 'an hour',
    });
    for (const player of [alice, bob]) await player.finish(await player.press(card, 'Play'));
    tavern.clock.now += HOUR_MS;
    await tavern.restart();
    await settled(tavern);
    expect(postsIn(discord).map(({ pinged }) => pinged)).toEqual(pings);
    await bob.stats();
    await tavern.restart();
    const told = [...discord.messages.values()].filter(
      (each) => each.visibleTo && /over/.test(textOf(each).split('\n')[0]),
    );
    expect([told.length, discord.refusals]).toEqual([later, []]);
  },
);
