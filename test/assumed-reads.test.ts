// A move starts from what its process last wrote. The other copy is a real process, as two copies in
// one process would share that memory.
import { expect, test, vi } from 'vitest';
import { dumpOf } from './support/busy-evening.ts';
import { buttonOf, labelsOf, textOf } from './support/messages.ts';
import { spawnTavern } from './support/process.ts';
import { ALICE, seat } from './support/seat.ts';
import { environmentFor, openTavern, seedHiding, startDiscord } from './support/tavern.ts';

const openHiding = (number) => openTavern({ seeds: [seedHiding(number)] });

async function aliceElsewhere({ file }) {
  const discord = await startDiscord();
  await spawnTavern(['start'], { env: environmentFor(discord, file) }).printed(/is ready/);
  return seat(discord, ALICE);
}

test.each([
  ['a winning move', '37'],
  ['another move', '20'],
  ['a refused move', '1000'],
])('%s on a board that another process has moved on from changes nothing', async (_, guess) => {
  const here = await openHiding(37);
  const there = await aliceElsewhere(here);
  const modal = await here.alice.openModal(await here.alice.guess(50));
  await there.guess(10);
  const before = await dumpOf(here);
  expect(textOf(await here.alice.submit(modal, guess))).toContain('changed nothing');
  expect(await dumpOf(here)).toBe(before);
});

test('a move keeps the game that another process opened meanwhile', async () => {
  const here = await openHiding(37);
  const there = await aliceElsewhere(here);
  const board = await here.alice.guess(50);
  const attack = buttonOf(await there.step(await there.command('ogre')), 'Attack');
  expect(labelsOf(await here.alice.type(board, '37'))).toContain('Review');
  expect(buttonOf(await there.command('ogre'), 'Attack')).toEqual(attack);
});

test('a move does not bring back a player whom another process deleted', async () => {
  const here = await openHiding(37);
  const there = await aliceElsewhere(here);
  const modal = await here.alice.openModal(await here.alice.guess(50));
  await there.deleteData();
  expect(textOf(await here.alice.submit(modal, '37'))).toMatch(/no record/i);
  expect(await dumpOf(here)).not.toContain(ALICE.id);
});

test('a refused move is read for real, and writes nothing', async () => {
  const { alice, bot } = await openHiding(37);
  const modal = await alice.openModal(await alice.guess(50));
  const { database } = bot.store;
  const [read, commit] = [vi.spyOn(database.keyv, 'getMany'), vi.spyOn(database, 'commit')];
  expect((await alice.submit(modal, '1000')).visibleTo).toBe(ALICE.id);
  expect(read).toHaveBeenCalledOnce();
  expect(commit).not.toHaveBeenCalled();
});
