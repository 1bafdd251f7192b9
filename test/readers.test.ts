// Whoever must act can read the card.
import { expect, test } from 'vitest';
import { de, es, fr, ja, ko, pl, pt } from '../locales/index.ts';
import { MINUTE_MS } from '../src/base/calendar.ts';
import { SERVER } from '../src/playground/stand-in/stand-in.ts';
import { boxesOf, buttonOf, labelsOf, textOf } from './support/messages.ts';
import { ALICE, BOB, CAROL, crowdOf, nextMessage, seat } from './support/seat.ts';
import { openTavern } from './support/tavern.ts';

const nextCall = (discord, { user }) =>
  nextMessage(discord, ({ pinged }) => pinged.includes(user.id));
const nextCard = (discord) =>
  nextMessage(discord, (each) => !each.edited && !each.visibleTo && boxesOf(each).length > 0);
/** What comes before a sentence's first slot. */
const opening = (sentence) => sentence.split('{')[0];

test('a table is in the language of whoever is up, and so are its calls and warnings', async () => {
  const { discord, clock } = await openTavern();
  const [ola, ana, luc] = [
    [ALICE, 'pl'],
    [BOB, 'es-ES'],
    [CAROL, 'fr'],
  ].map(([user, locale]) => seat(discord, { ...user, locale }));
  let board = await ola.command('table');
  for (const guest of [ana, luc]) board = await guest.press(board, pl['tableButton.join']);
  const started = Promise.all([ana, luc].map((guest) => nextCall(discord, guest)));
  board = await ola.press(board, pl['tableButton.start']);
  const [toAna, toLuc] = await started;
  expect(toAna.content).toContain(opening(es['table.call.started']));
  expect(toLuc.content).toContain(opening(fr['table.call.started']));
  expect(toAna.pinged).toEqual([BOB.id]);

  board = await ola.step(board);
  expect(labelsOf(board)).toContain(es['dice.rollAll']);
  expect(buttonOf(board, es['tableButton.leave']).emoji.name).toBe('🚪');

  clock.now += 3 * MINUTE_MS;
  const nudged = Promise.all([nextCard(discord), nextCall(discord, ana)]);
  await luc.press(board, es['tableButton.nudge']);
  const [moved, warning] = await nudged;
  expect(warning.content).toContain(opening(es['table.call.nudge']));

  clock.now += 6 * MINUTE_MS;
  const played = Promise.all([nextCard(discord), nextCall(discord, ana), nextCall(discord, luc)]);
  await ola.press(moved, es['tableButton.play-for-them']);
  const [last, missed, turn] = await played;
  expect(missed.content).toContain(es['table.call.missed']);
  expect(textOf(last)).toContain(opening(fr['table.tookTurn']));
  expect(turn.content).toContain(opening(fr['table.call.turn']));
});

test('six languages are all called, within the five follow-ups of a user install', async () => {
  const { discord } = await openTavern();
  const place = { ...SERVER, userInstall: true };
  const locales = ['en-US', 'de', 'fr', 'ja', 'ko', 'pl'];
  const [host, ...guests] = crowdOf(discord, 6).map(({ user }, at) =>
    seat(discord, { ...user, locale: locales[at] }, place),
  );
  let lobby = await host.command('table');
  for (const guest of guests) lobby = await guest.press(lobby, 'Join');
  const calls = Promise.all(guests.map((guest) => nextCall(discord, guest)));
  await host.press(lobby, 'Start');
  expect(new Set(await calls).size).toBe(3);
  expect(new Set((await calls).flatMap(({ content }) => content.split('\n'))).size).toBe(5);
  expect(discord.refusals).toEqual([]);
});

test("a duel's invitation is in its guest's language once that is known", async () => {
  const { discord } = await openTavern();
  const [rui, min] = [
    seat(discord, { ...ALICE, locale: 'pt-BR' }),
    seat(discord, { ...BOB, locale: 'ko' }),
  ];
  expect(labelsOf(await rui.command('hilo', { opponent: CAROL }))).toContain(
    pt['challengeButton.play'],
  );
  await min.command('ogre');
  const call = nextCall(discord, min);
  const own = nextMessage(
    discord,
    (each) => each.visibleTo === ALICE.id && boxesOf(each).length > 0,
  );
  const card = await rui.command('yahtzee', { opponent: BOB });
  expect((await call).content).toContain(ko['game.dice-ten']);
  for (const way of ['decline', 'leave'])
    expect(buttonOf(card, ko[`challengeButton.${way}`]).emoji).toBeDefined();

  const ended = Promise.all([rui, min].map((player) => nextCall(discord, player)));
  for (const [player, opened] of [
    [rui, await own],
    [min, await min.press(card, ko['challengeButton.play'])],
  ])
    for (let board = opened; boxesOf(board).length > 0; ) board = await player.step(board);
  const [toRui, toMin] = await ended;
  expect(toRui.content).toContain(pt['game.dice-ten']);
  expect(toMin.content).toContain(ko['game.dice-ten']);
});

test.each(Object.entries({ de, es, fr, ja, ko, pl, pt }))(
  'in %s, the deletion word is the one on its button',
  (_, catalog) =>
    expect(catalog['deletion.button'].toLowerCase()).toContain(catalog['deletion.word']),
);

test.each([
  ['pl', 'usun', pl],
  ['de', 'LOSCHEN', de],
  ['ja', 'Delete', ja],
  ['ko', '삭제.', ko],
])('in %s, %s confirms a deletion', async (locale, confirm, catalog) => {
  const { discord } = await openTavern();
  const player = seat(discord, { ...ALICE, locale });
  const modal = await player.openModal(await player.command('stats'), catalog['deletion.button']);
  const { message } = await discord.submit(player.user, modal, { confirm });
  expect(textOf(message)).toBe(catalog['deletion.done']);
});

test('a full stop after the word still ends a round', async () => {
  const { discord } = await openTavern();
  const ended = await seat(discord, { ...ALICE, locale: 'ja' }).guess(1, 'やめる。');
  expect(labelsOf(ended)).toContain(ja['board.review']);
});

test("/help names the options of /server's subcommands", async () => {
  const { alice } = await openTavern();
  const page = await alice.send(await alice.command('help'), `tavern.help:${ALICE.id}`, ['server']);
  expect(textOf(page)).toMatch(/`recap`.*`channel:`.*`hour:`.*`timezone:`.*`card`.*`player:`/s);
});
