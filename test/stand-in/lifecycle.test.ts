import { afterEach, expect, test, vi } from 'vitest';
import { SERVER } from '../../src/playground/stand-in/stand-in.ts';
import { ADA, BEN, EPHEMERAL, input, label, modal, start, text, times, V2, v2 } from './harness.ts';

const FORM = modal(label(input()));
const HI = { content: 'Hi' };
const USER_INSTALL = { ...SERVER, userInstall: true };
const EXTERNAL_APPS = 1n << 50n;

const skipAhead = (ms) => vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms });
afterEach(() => vi.useRealTimers());

test.each([
  ['a command', (discord) => discord.command(ADA, 'play'), [4, 5, 9]],
  ['a click', (discord, message) => discord.click(ADA, message, 'go'), [4, 5, 6, 7, 9]],
  [
    "a command's modal",
    (discord) => discord.submit(ADA, { data: FORM, place: SERVER }, {}),
    [4, 5],
  ],
  [
    "a click's modal",
    (discord, message) => discord.submit(ADA, { data: FORM, place: SERVER, message }, {}),
    [4, 5, 6, 7],
  ],
])('%s takes only its legal callbacks', async (_name, act, legal) => {
  const { discord, post, receive } = await start();
  const { message } = await post();
  const data = { 4: HI, 7: v2(text()), 8: { choices: [] }, 9: FORM };
  for (const type of [1, 4, 5, 6, 7, 8, 9, 12]) {
    const { status } = await receive(() => act(discord, message)).reply(type, data[type]);
    expect([type, status]).toEqual([type, legal.includes(type) ? 204 : 400]);
  }
});

test('a refused callback leaves room for one good one', async () => {
  const { receive } = await start();
  const { reply, answer } = receive();
  expect((await reply(4, {})).code).toBe(50006);
  expect((await reply(4, HI)).status).toBe(204);
  expect(await reply(4, HI)).toMatchObject({ status: 400, code: 40060 });
  expect(await answer).toMatchObject({
    type: 4,
    message: { ...HI, origin: { user: ADA, command: 'play' } },
  });
});

test('the token dies after three seconds without a callback', async () => {
  const { receive } = await start();
  const began = performance.now();
  const { reply, followUp, answer } = receive();
  expect((await answer).type).toBeUndefined();
  expect(performance.now() - began).toBeGreaterThan(2900);
  expect(await reply(4, HI)).toMatchObject({ status: 404, code: 10062 });
  expect(await followUp(HI)).toMatchObject({ status: 404, code: 10015 });
});

test('a callback needs the right id as well as the token', async () => {
  const { receive, call } = await start();
  const path = `/interactions/1/${receive().interaction.token}/callback`;
  expect(await call('POST', path, { type: 5 })).toMatchObject({ status: 404, code: 10062 });
});

test('an answered token lasts fifteen minutes', async () => {
  const { post } = await start();
  const { followUp, edit } = await post(HI);
  skipAhead(14 * 60_000);
  expect((await edit(HI)).status).toBe(200);
  skipAhead(61_000);
  expect(await edit(HI)).toMatchObject({ status: 401, code: 50027 });
  expect(await followUp(HI)).toMatchObject({ status: 401, code: 50027 });
});

test('a deferral takes only the ephemeral flag, and its first follow-up fills it in', async () => {
  const { discord, receive } = await start();
  const { reply, followUp, answer } = receive();
  expect((await reply(5, { flags: V2 })).code).toBe(50035);
  await reply(5, { flags: EPHEMERAL });
  await followUp(v2(text()));
  const { id } = (await answer).message;
  expect([...discord.messages.values()]).toMatchObject([
    { id, flags: V2 | EPHEMERAL, visibleTo: ADA.id },
  ]);
  await followUp(HI);
  expect(discord.messages.size).toBe(2);
});

test('after a deferred update, the original is the clicked message', async () => {
  const { discord, post, receive } = await start();
  const { message } = await post();
  const { reply, edit } = receive(() => discord.click(ADA, message, 'go'));
  await reply(6);
  expect((await edit(v2(text('New')))).body.id).toBe(message.id);
});

test.each([
  ['drop the V2 flag', v2(text()), { flags: 0, components: [] }, 400],
  ['leave out the V2 flag', v2(text()), { components: [text()] }, 400],
  ['turn a message ephemeral', HI, { ...HI, flags: EPHEMERAL }, 400],
  ['repeat the ephemeral flag', { ...HI, flags: EPHEMERAL }, { flags: EPHEMERAL }, 200],
  ['convert to V2 and keep the content', HI, v2(text()), 400],
  ['convert to V2 and clear the content', HI, { ...v2(text()), content: null }, 200],
  ['empty a message', HI, { content: null }, 400],
])('an edit that would %s', async (_name, first, change, status) => {
  const { post } = await start();
  expect((await (await post(first)).edit(change)).status).toBe(status);
});

test.each([
  [SERVER, undefined],
  [USER_INSTALL, 40094],
])('the sixth follow-up in %o gets error %s', async (place, code) => {
  const { post } = await start();
  const { followUp } = await post(HI, place);
  const firstFive = await Promise.all(times(5, () => followUp(HI)));
  expect(firstFive.map(({ status }) => status)).toEqual(times(5, () => 200));
  expect((await followUp(HI)).code).toBe(code);
});

test.each([
  [SERVER, 0, { 0: SERVER.guildId }, undefined],
  [{ channelId: '7' }, 1, { 0: '0' }, undefined],
  [{ channelId: '7', userInstall: true }, 2, { 1: ADA.id }, undefined],
  [{ ...USER_INSTALL, externalApps: false }, 0, { 1: ADA.id }, ADA.id],
])('an interaction describes its place: %o', async (place, context, owners, visibleTo) => {
  const { post } = await start();
  const { interaction, message } = await post(HI, place);
  expect(interaction.context).toBe(context);
  expect(interaction.authorizing_integration_owners).toEqual(owners);
  expect((place.guildId ? interaction.member : interaction).user.id).toBe(ADA.id);
  expect(message.visibleTo).toBe(visibleTo);
  for (const bits of [interaction.app_permissions, interaction.member?.permissions].filter(
    Boolean,
  )) {
    expect(BigInt(bits) & EXTERNAL_APPS).toBe(visibleTo ? 0n : EXTERNAL_APPS);
  }
});

test('an update makes a new snapshot, and the old one can still be clicked', async () => {
  const { discord, post, receive } = await start();
  const { message } = await post(v2(text('Old')));
  const announced = [];
  discord.on('message', (each) => announced.push(each));
  await receive(() => discord.click(ADA, message, 'go')).reply(7, v2(text('New')));
  expect(announced).toMatchObject([{ id: message.id, edited: true, components: [text('New')] }]);
  expect(discord.messages.get(message.id)).toBe(announced[0]);

  const stale = receive(() => discord.click(BEN, message, 'forged'));
  expect(stale.interaction.message.components).toMatchObject([text('Old')]);
  await stale.reply(4, HI);
  expect((await stale.answer).message.origin).toEqual({ user: BEN, repliesTo: message.id });
});

test('a deleted message cannot be changed, but a forgotten one can', async () => {
  const { discord, post, receive } = await start({ keepMessages: 2 });
  const [forgotten, deleted, kept] = [await post(), await post(), await post()];
  const update = ({ message }) =>
    receive(() => discord.click(ADA, message, 'go')).reply(7, v2(text()));
  expect([...discord.messages.keys()]).toEqual([deleted.message.id, kept.message.id]);
  discord.deleteMessage(deleted.message.id);
  expect(await deleted.edit(v2(text()))).toMatchObject({ status: 404, code: 10008 });
  expect((await update(deleted)).code).toBe(10008);
  expect((await update(forgotten)).status).toBe(204);
});

test.each([
  ['a public message', HI, SERVER, 200],
  ['an ephemeral message', { ...HI, flags: EPHEMERAL }, SERVER, 404],
  ['a user install', HI, USER_INSTALL, 403],
])('editing through the channel: %s', async (_name, data, place, status) => {
  const { post, call } = await start();
  const { message } = await post(data, place);
  const path = `/channels/${place.channelId}/messages/${message.id}`;
  expect((await call('PATCH', path, HI)).status).toBe(status);
});

test.each([
  ['rest', {}, 'not registered'],
  ['play', { speed: 1 }, 'no option'],
  ['play', { rounds: 1.5 }, 'cannot be 1.5'],
])('/%s with %o cannot be sent', async (name, options, complaint) => {
  const { discord } = await start();
  await expect(discord.command(ADA, name, options)).rejects.toThrow(complaint);
});

test('ids are increasing snowflakes that tell the time', async () => {
  const { receive } = await start();
  const ids = times(50, () => BigInt(receive().interaction.id));
  expect(ids.slice(1).every((id, index) => id > ids[index])).toBe(true);
  expect(Math.abs(Number(ids[0] >> 22n) + Date.UTC(2015, 0) - Date.now())).toBeLessThan(5000);
});

test('closing settles what is unanswered', async () => {
  const { discord, receive } = await start();
  const { answer, interaction } = receive();
  await discord.close();
  expect(await answer).toEqual({ interaction });
});
