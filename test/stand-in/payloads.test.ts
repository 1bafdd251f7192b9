import { expect, test } from 'vitest';
import {
  button,
  input,
  label,
  modal,
  option,
  row,
  select,
  start,
  text,
  times,
  V2,
  v2,
} from './harness.ts';

const rows = (count) => times(count, (index) => row(button({ custom_id: `b${index}` })));
const fields = (count) => times(count, (index) => label(input({ custom_id: `f${index}` })));
const box = (...components) => ({ type: 17, components });
const withButton = (more) => v2(row(button(more)));
const withSelect = (more) => v2(row(select(more)));
const link = { style: 5, url: 'https://example.com' };
const FIRST = 'components.0.components.0';

test.each([
  ['40 components', v2(box(...times(39, () => text())))],
  ['4000 characters', v2(text('a'.repeat(2000)), text('b'.repeat(2000)))],
  ['five classic rows', { components: rows(5) }],
  ['a section', v2({ type: 9, components: [text()], accessory: button() })],
  ['a link', withButton({ ...link, custom_id: undefined })],
  ['a joined emoji', withButton({ emoji: { name: '🧙‍♀️' } })],
  ['an embed alone', { embeds: [{ title: 'Hi' }] }],
  ['the extra keys of discord.js', { content: 'Hi', tts: false, enforce_nonce: false }],
])('a message may have %s', async (_name, data) => {
  const { discord, receive } = await start();
  expect((await receive().reply(4, data)).status).toBe(204);
  expect(discord.refusals).toEqual([]);
});

test.each([
  ['a long label', withButton({ label: 'x'.repeat(81) }), `${FIRST}.label`],
  ['a long custom id', withButton({ custom_id: 'x'.repeat(101) }), `${FIRST}.custom_id`],
  ['a misspelt key', withButton({ customId: 'go' }), `${FIRST}.customId`],
  ['a misspelt top-level key', { content: 'Hi', allowedMentions: {} }, 'allowedMentions'],
  ['an unknown component', v2({ type: 99 }), 'components.0.type'],
  ['six buttons in a row', v2(row(...times(6, () => button()))), 'components.0.components'],
  [
    'a repeated custom id',
    v2(row(button()), row(button({ disabled: true }))),
    'components.1.components.0.custom_id',
  ],
  ['a repeated id', v2({ ...text(), id: 3 }, { ...text(), id: 3 }), 'components.1.id'],
  [
    'a repeated option',
    withSelect({ options: [option('a'), option('a')] }),
    `${FIRST}.options.1.value`,
  ],
  ['more picks than options', withSelect({ max_values: 2 }), `${FIRST}.max_values`],
  ['a minimum above the maximum', withSelect({ min_values: 2 }), `${FIRST}.min_values`],
  [
    'two defaults',
    withSelect({ options: times(2, (n) => option(`${n}`, { default: true })) }),
    `${FIRST}.options`,
  ],
  ['41 components', v2(box(...times(40, () => text()))), 'components'],
  ['4001 characters', v2(text('a'.repeat(2000)), box(text('b'.repeat(2001)))), 'components'],
  ['content beside V2', { ...v2(text()), content: 'Hi' }, 'content'],
  ['embeds beside V2', { ...v2(text()), embeds: [{ title: 'Hi' }] }, 'embeds'],
  ['a V2 type without the flag', { components: [text()] }, 'components.0.type'],
  ['six classic rows', { components: rows(6) }, 'components'],
  ['an illegal flag', { content: 'Hi', flags: 2 }, 'flags'],
  ['a select beside a button', v2(row(select(), button())), 'components.0'],
  ['two selects in a row', v2(row(select(), select({ custom_id: 'more' }))), 'components.0'],
  ['a die face as emoji', withButton({ emoji: { name: '⚀' } }), `${FIRST}.emoji.name`],
  ['two emojis in one', withButton({ emoji: { name: '🎲🎲' } }), `${FIRST}.emoji.name`],
  ['an unknown emoji id', withButton({ emoji: { id: '5', name: 'die' } }), `${FIRST}.emoji.id`],
  [
    'a bad option emoji',
    withSelect({ options: [option('a', { emoji: {} })] }),
    `${FIRST}.options.0.emoji.name`,
  ],
  ['a button with no custom id', withButton({ custom_id: undefined }), `${FIRST}.custom_id`],
  ['a blank button', withButton({ label: undefined }), `${FIRST}.label`],
  ['a link with a custom id', withButton(link), `${FIRST}.custom_id`],
  ['a link with no url', withButton({ style: 5, custom_id: undefined }), `${FIRST}.url`],
  [
    'conflicting mentions',
    { content: 'Hi', allowed_mentions: { parse: ['users'], users: ['1'] } },
    'allowed_mentions',
  ],
])('a message with %s is refused', async (_name, data, path) => {
  const { discord, receive } = await start();
  const { status, body } = await receive().reply(4, data);
  expect([status, body.code, body.message]).toEqual([400, 50035, 'Invalid Form Body']);
  expect(body).toHaveProperty(`errors.data.${path}._errors`);
  expect(discord.refusals).toMatchObject([{ detail: expect.stringContaining(path) }]);
  expect(discord.messages.size).toBe(0);
});

test.each([
  ['no data', undefined, 400, 50006],
  ['blank content', { content: ' ' }, 400, 50006],
  ['no V2 components', { flags: V2, components: [] }, 400, 50006],
  ['over 10,000 bytes of text', v2(text('⚀'.repeat(3400))), 500, 0],
])('a message with %s has its own error', async (_name, data, status, code) => {
  const { receive } = await start();
  expect(await receive().reply(4, data)).toMatchObject({ status, code });
});

test('a modal may have five fields', async () => {
  const { receive } = await start();
  expect((await receive().reply(9, modal(text(), ...fields(4)))).status).toBe(204);
});

test.each([
  ['six fields', modal(...fields(6)), 'components'],
  ['a long title', { ...modal(...fields(1)), title: 'x'.repeat(46) }, 'title'],
  ['a row', modal(row(input({ label: 'Guess' }))), 'components.0.type'],
  [
    'a disabled select',
    modal(label(select({ disabled: true }))),
    'components.0.component.disabled',
  ],
  [
    'two labels on an input',
    modal(label(input({ label: 'Again' }))),
    'components.0.component.label',
  ],
  [
    'impossible lengths',
    modal(label(input({ min_length: 3, max_length: 2 }))),
    'components.0.component.min_length',
  ],
  [
    'a repeated custom id',
    modal(label(input()), label(input())),
    'components.1.component.custom_id',
  ],
])('a modal with %s is refused', async (_name, data, path) => {
  const { receive } = await start();
  const { code, body } = await receive().reply(9, data);
  expect(code).toBe(50035);
  expect(body).toHaveProperty(`errors.data.${path}._errors`);
});

test.each([
  ['users by default', undefined, ['1', '2']],
  ['nobody', { parse: [] }, []],
  ['listed ids that it mentions', { users: ['2', '9'], roles: ['3'] }, ['2', '3']],
  ['the parsed kinds', { parse: ['roles', 'everyone'] }, ['3', 'everyone']],
])('a message pings %s', async (_name, allowed_mentions, pinged) => {
  const { post } = await start();
  const { message } = await post({
    ...v2(box(text('<@1> <@!2> <@1> <@&3> @here'))),
    allowed_mentions,
  });
  expect(message.pinged).toEqual(pinged);
});

test('components get the ids that are still free', async () => {
  const { post } = await start();
  const { message } = await post(v2(text(), row(button({ id: 2 }))));
  expect(message.components).toMatchObject([{ id: 1 }, { id: 3, components: [{ id: 2 }] }]);
});

test('without validation, payload rules are skipped but one callback is still the limit', async () => {
  const { receive } = await start({ validate: false });
  const { reply } = receive();
  expect((await reply(4, v2(row(button(), button({ customId: 'go' }))))).status).toBe(204);
  expect((await reply(4, v2(text()))).code).toBe(40060);
});
