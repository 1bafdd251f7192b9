import { setTimeout as sleep } from 'node:timers/promises';
import { SnowflakeUtil } from 'discord.js';
import { expect, test } from 'vitest';
import { Admission } from '../src/discord/admission.ts';
import { Batches } from '../src/store/batches.ts';
import { buttonOf, isPrivate, labelsOf, textOf } from './support/messages.ts';
import { ALICE, crowdOf } from './support/seat.ts';
import { openTavern } from './support/tavern.ts';

const idMade = (msAgo) => `${SnowflakeUtil.generate({ timestamp: Date.now() - msAgo })}`;

test('while a crowd waits for the database, more clicks are refused without joining it', async () => {
  const { alice, bot, discord, logged } = await openTavern();
  const { database } = bot.store;
  const [commit, released] = [database.commit.bind(database), Promise.withResolvers()];
  let waiting = 0;
  database.commit = (...args) => {
    waiting++;
    return released.promise.then(() => commit(...args));
  };
  const boards = Promise.all(crowdOf(discord, 100).map((player) => player.command('ogre')));
  await expect.poll(() => waiting).toBe(100);
  await sleep(350);
  const told = await alice.command('ogre');
  expect([isPrivate(told), textOf(told), waiting]).toEqual([
    true,
    expect.stringContaining('too busy'),
    100,
  ]);
  released.resolve();
  for (const board of await boards) expect(labelsOf(board)).toContain('Attack');
  expect(labelsOf(await alice.command('ogre'))).toContain('Attack');
  expect(logged.join()).toContain('turned away');
});

test('a click whose reply is overdue is not begun', async () => {
  const { alice, discord, logged } = await openTavern();
  const board = await alice.command('yahtzee');
  discord.intercept = (interaction) => discord.deliver({ ...interaction, id: idMade(3500) });
  void discord.click(ALICE, board, buttonOf(board, 'Roll all').custom_id);
  discord.intercept = undefined;
  expect(textOf(await alice.command('yahtzee'))).toContain('2 rolls left');
  expect([logged.length, discord.refusals]).toEqual([1, []]);
});

test.each([60_000, -60_000])("a host's clock that is %i ms out turns nobody away", async (skew) => {
  const admission = new Admission();
  await sleep(20);
  for (const late of [0, 100, 0]) expect(admission.judge(idMade(skew + late))).toBe('begin');
});

test('clicks that have queued for the processor are refused, and past that are left', async () => {
  const admission = new Admission();
  await sleep(20);
  admission.judge(idMade(0));
  expect(admission.judge(idMade(1000))).toBe('begin');
  const queued = idMade(0);
  for (const until = performance.now() + 350; performance.now() < until; );
  const verdicts = Array.from({ length: 1000 }, () => admission.judge(queued));
  expect([...new Set(verdicts)]).toEqual(['begin', 'refuse', 'ignore']);
  expect(verdicts.indexOf('refuse')).toBeGreaterThan(90);
  expect(admission.judge(idMade(0))).toBe('begin');
});

test('requests that wait share a batch, and one that is overdue by then is not sent', async () => {
  const [sent, released] = [[], Promise.withResolvers()];
  const batches = new Batches({ atOnce: 1, largest: 10 }, async (requests) => {
    sent.push(requests.map(({ name }) => name));
    await released.promise;
    return sent.at(-1);
  });
  const answers = [];
  for (const [name, patience] of [
    ['a', 1e6],
    ['b', 1e6],
    ['late', 1],
    ['c', 1e6],
  ]) {
    answers.push(batches.add({ name, deadline: performance.now() + patience }).catch(String));
    await sleep(5);
  }
  released.resolve();
  expect(await Promise.all(answers)).toEqual(['a', 'b', expect.stringContaining('in time'), 'c']);
  expect(sent).toEqual([['a'], ['b', 'c']]);
});

test('a sudden flood is cut off at 250 clicks, before any has waited long', () => {
  const admission = new Admission();
  const leaves = [];
  while (leaves.length < 1000 && admission.judge(idMade(0)) === 'begin')
    leaves.push(admission.enter());
  expect(leaves).toHaveLength(250);
  leaves[0]();
  expect(admission.judge(idMade(0))).toBe('begin');
});
