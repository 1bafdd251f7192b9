import { expect, test, vi } from 'vitest';
import { DAY_MS } from '../src/calendar.ts';
import { SERVER } from '../src/playground/stand-in/stand-in.ts';
import { buttonOf, diceOf, isPrivate, labelsOf, textOf } from './support/messages.ts';
import { ALICE, BOB, CAROL, nextMessage, seat } from './support/seat.ts';
import { openTavern, seedHiding } from './support/tavern.ts';

const at = ({ name }) => name;
const resultsIn = (discord) =>
  nextMessage(discord, (message) => !message.edited && /challenge over/.test(textOf(message)));

test('three players get the same number, and the last move posts who won and who played best', async () => {
  const tavern = await openTavern({ seeds: [seedHiding(75)] });
  const { alice, bob, carol, discord } = tavern;
  const card = await alice.command('hilo', { opponent: BOB });
  expect([isPrivate(card), card.pinged]).toEqual([false, [BOB.id]]);

  const board = await alice.pressForAside(card, 'Play');
  expect(labelsOf(board)).not.toContain('Hint');
  await alice.press(await alice.press(board, '50'), '75');
  await carol.endEarly(await carol.pressForAside(card, 'Join'));

  await tavern.restart();
  expect(textOf(await bob.press(card, 'Refresh'))).toContain(`${at(ALICE)} · ✅ finished`);
  expect(textOf(await bob.command('stats', { player: ALICE }))).toContain('No finished games');
  expect(textOf(await bob.command('leaderboard', { game: 'hilo' }))).toContain('Nobody');

  const posted = resultsIn(discord);
  await bob.press(await bob.pressForAside(card, 'Accept'), '75');
  const results = await posted;
  expect([isPrivate(results), results.pinged]).toEqual([false, []]);
  expect(textOf(results)).toContain(`**Winner:** ${at(BOB)}\n🧠 **Played best:** ${at(ALICE)}`);
  expect(textOf(results)).toContain(`**#3** ${at(CAROL)} · ended early`);
  expect(textOf(await carol.press(card, 'Refresh'))).toBe(textOf(results));
  expect(textOf(await bob.command('stats', { player: ALICE }))).toMatch(
    /Won 1, lost 0, drawn 0.*rounds won: 1/s,
  );
  expect(
    textOf(
      await seat(discord, { id: '200000000000000009', name: 'Late' }).pressForAside(card, 'Join'),
    ),
  ).toContain('is over');
  expect(discord.refusals).toEqual([]);
});

test('equal choices tie, and a rematch is one new challenge with new dice', async () => {
  const { alice, bob, carol, discord } = await openTavern();
  const card = await alice.command('yahtzee', { opponent: BOB });
  const first = await alice.pressForAside(card, 'Play');
  const posted = resultsIn(discord);
  await alice.finish(first);
  await bob.finish(await bob.pressForAside(card, 'Accept'));
  const results = await posted;
  expect(textOf(results)).toContain(`A tie:** ${at(ALICE)} and ${at(BOB)}`);
  expect(textOf(await carol.pressForAside(results, 'Rematch'))).toContain('Only the players');

  const rematch = await bob.press(results, 'Rematch');
  const again = await alice.press(results, 'Rematch');
  expect([rematch.pinged, again.id]).toEqual([[ALICE.id], results.id]);
  expect(diceOf(await bob.pressForAside(rematch, 'Play'))).not.toEqual(diceOf(first));
});

test('an ogre challenge is a tactics fight, whose review outlives the last few games', async () => {
  const { alice, bob } = await openTavern();
  expect(textOf(await alice.command('ogre', { mode: 'classic', opponent: BOB }))).toContain(
    'no choices',
  );
  const card = await alice.command('ogre', { opponent: BOB });
  for (const player of [alice, bob]) await player.finish(await player.pressForAside(card, 'Play'));
  for (let game = 0; game < 6; game++) await alice.endEarly(await alice.command('ogre'));
  const board = await alice.pressForAside(await alice.press(card, 'Refresh'), 'My game');
  expect(textOf(await alice.press(board, 'Review'))).toContain('Review · Ogre tactics');
});

test('only the invited can decline, which calls it off and counts no game', async () => {
  const { alice, bob, carol } = await openTavern();
  const card = await alice.command('yahtzee', { opponent: BOB });
  await alice.finish(await alice.pressForAside(card, 'Play'));
  expect(textOf(await carol.pressForAside(card, 'Decline'))).toContain('no invitation');
  expect(textOf(await bob.press(card, 'Decline'))).toMatch(/it is off.*declined/s);
  expect(await alice.stats()).toContain('No finished games');
});

test.each(['a click on the card', 'a late move', 'nobody'])(
  'after 48 hours, %s makes the unfinished forfeit',
  async (cause) => {
    const tavern = await openTavern();
    const { alice, bob, clock } = tavern;
    const card = await alice.command('yahtzee', { opponent: BOB });
    await alice.finish(await alice.pressForAside(card, 'Play'));
    const board = await bob.pressForAside(card, 'Accept');
    clock.now += 2 * DAY_MS;

    if (cause === 'nobody') await tavern.restart();
    else {
      const shown = await (cause === 'a late move' ? bob.step(board) : bob.press(card, 'Refresh'));
      expect(textOf(shown)).toContain(`${at(BOB)} · forfeited`);
    }
    await vi.waitFor(async () =>
      expect(await bob.stats()).toContain('Games played: 1\nEnded early: 1'),
    );
    expect(textOf(await alice.command('stats', { player: BOB }))).toContain('Won 1, lost 0');

    clock.now += 90 * DAY_MS;
    await tavern.restart();
    await vi.waitFor(async () =>
      expect(textOf(await bob.press(card, 'Refresh'))).toContain('no longer on record'),
    );
  },
);

test('eight may play, the invited seat among them', async () => {
  const { alice, bob, discord } = await openTavern();
  const card = await alice.command('ogre', { opponent: BOB });
  const joiners = Array.from({ length: 9 }, (_, n) =>
    seat(discord, { id: `20000000000000010${n}`, name: 'Guest' }),
  );
  const told = await Promise.all(joiners.map((player) => player.pressForAside(card, 'Join')));
  expect(told.filter((message) => /is full/.test(textOf(message)))).toHaveLength(3);
  expect(labelsOf(await bob.pressForAside(card, 'Accept'))).toContain('Attack');
});

test('a player is in at most five open challenges, and invitations do not use them up', async () => {
  const { alice, bob } = await openTavern();
  for (let made = 0; made < 4; made++) await alice.command('hilo', { opponent: BOB });
  const fifth = await alice.command('hilo', { opponent: BOB });
  expect(textOf(await alice.command('hilo', { opponent: BOB }))).toContain('5 open challenges');
  const card = await bob.command('hilo', { opponent: ALICE });
  expect(textOf(await alice.pressForAside(card, 'Accept'))).toContain('5 open challenges');
  await alice.finish(await alice.pressForAside(fifth, 'Play'));
  expect(labelsOf(await alice.pressForAside(card, 'Accept'))).toContain('Type a guess');
});

test.each([
  ['yourself', ALICE, SERVER],
  ['Bots', { ...BOB, bot: true }, SERVER],
  ['Nobody else can see', BOB, { channelId: '300000000000000007' }],
  ['Use External Apps', BOB, { ...SERVER, userInstall: true, externalApps: false }],
])('a challenge is refused privately: %s', async (reason, opponent, place) => {
  const { discord } = await openTavern();
  const told = await seat(discord, ALICE, place).command('ogre', { opponent });
  expect(isPrivate(told)).toBe(true);
  expect(textOf(told)).toContain(reason);
});

test('a click that is delivered again does not repeat its follow-up', async () => {
  const { alice, discord } = await openTavern();
  const card = await alice.command('hilo', { opponent: BOB });
  const aside = nextMessage(discord, isPrivate);
  const { interaction } = await discord.click(ALICE, card, buttonOf(card, 'Play').custom_id);
  await alice.step(await aside);
  discord.deliver(interaction);
  await vi.waitFor(() => expect(discord.refusals).toHaveLength(1));
  await alice.stats();
  expect([...discord.messages.values()].filter(isPrivate)).toHaveLength(1);
});
