import { once } from 'node:events';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { button, PLAY, row, start, times, v2 } from './harness.ts';

const command = (more = {}) => ({ name: 'roll', description: 'Roll', ...more });
const option = (name, more = {}) => ({ type: 3, name, description: 'An option', ...more });
const commands = (count, prefix = 'c') => times(count, (n) => command({ name: `${prefix}${n}` }));
const longChoices = times(25, (n) => ({ name: 'n'.repeat(100), value: `${n}`.repeat(50) }));

function png(side = 128, size = 33) {
  const bytes = Buffer.alloc(size);
  bytes.write('\x89PNG', 'latin1');
  bytes.writeUInt32BE(side, 16);
  bytes.writeUInt32BE(side, 20);
  return `data:image/png;base64,${bytes.toString('base64')}`;
}

test('it describes the application, the bot and the gateway', async () => {
  const { discord, call } = await start({ userInstall: false, shards: 3, remainingLogins: 7 });
  const id = discord.applicationId;
  const application = (await call('GET', '/applications/@me')).body;
  expect(application).toMatchObject({
    id,
    bot: { id },
    verify_key: discord.publicKey,
    interactions_endpoint_url: null,
  });
  expect(application.integration_types_config).toEqual({ 0: {} });
  expect((await call('GET', '/users/%40me')).body).toMatchObject({ id, bot: true });
  expect((await call('GET', '/gateway/bot')).body).toMatchObject({
    shards: 3,
    session_start_limit: { remaining: 7 },
  });
  expect(atob(discord.token.split('.')[0])).toBe(id);
});

test.each([
  ['a wrong token', 'PUT', '/commands', [], { authorization: 'Bot wrong' }, 401, 0],
  ['an unknown route', 'GET', '/nothing', undefined, {}, 404, 0],
  ['a wrong method', 'DELETE', '/commands', undefined, {}, 405, 0],
  ['broken JSON', 'PUT', '/commands', '[', {}, 400, 50109],
  ['another content type', 'PUT', '/commands', [], { 'content-type': 'text/plain' }, 400, 50035],
  ['a huge body', 'PUT', '/commands', ' '.repeat(5_000_000), {}, 413, 40005],
])('%s is refused', async (_name, method, path, body, headers, status, code) => {
  const { discord, app, call } = await start();
  expect(await call(method, app + path, body, headers)).toMatchObject({ status, code });
  expect(discord.refusals).toMatchObject([{ route: `${method} ${app}${path}`, status, code }]);
});

test.each([
  { origin: 'https://example.com' },
  { host: 'example.com' },
  { host: '127.0.0.1.example.com' },
])('a request with %o is refused', async (headers) => {
  const { discord } = await start();
  const [response] = await once(get(`${discord.apiUrl}/v10/users/@me`, { headers }), 'response');
  expect(response.resume().statusCode).toBe(403);
});

test('a fault answers in place of the route, and is not a refusal', async () => {
  const { discord, call } = await start();
  const fault = { status: 429, body: { retry_after: 1 }, headers: { 'retry-after': '1' } };
  discord.fault = ({ path }) => (path === '/users/@me' ? fault : undefined);
  discord.requestCount = 0;
  const { status, body, headers } = await call('GET', '/users/@me');
  expect([status, body, headers.get('retry-after')]).toEqual([429, fault.body, '1']);
  expect((await call('GET', '/gateway/bot')).status).toBe(200);
  expect([discord.requestCount, discord.refusals]).toEqual([2, []]);
});

test('registering replaces the commands, and known ones keep their ids', async () => {
  const { discord, app, call } = await start();
  const [{ id }] = discord.commands;
  const announced = once(discord, 'commands');
  await call('PUT', `${app}/commands`, [command({ default_member_permissions: '8' }), PLAY]);
  await announced;
  expect((await call('GET', `${app}/commands`)).body).toMatchObject([
    { name: 'roll', type: 1 },
    { id },
  ]);
});

test.each([
  ['a capital', [command({ name: 'Roll' })], '0.name'],
  ['a space', [command({ name: 'roll dice' })], '0.name'],
  ['a repeated name', [command(), command()], '1.name'],
  ['no description', [command({ description: undefined })], '0.description'],
  ['a misspelt key', [command({ integrationTypes: [0] })], '0.integrationTypes'],
  ['a bad option name', [command({ options: [option('A')] })], '0.options.0.name'],
  ['a repeated option', [command({ options: [option('a'), option('a')] })], '0.options.1.name'],
  [
    'a late required option',
    [command({ options: [option('a'), option('b', { required: true })] })],
    '0.options.1.required',
  ],
  [
    'too much text',
    [command({ options: times(3, (n) => option(`o${n}`, { choices: longChoices })) })],
    '0',
  ],
  ['an install type that is off', [command({ integration_types: [0, 1] })], '0.integration_types'],
  ['other DMs but no user install', [command({ contexts: [2] })], '0.contexts'],
])('a command with %s is refused', async (_name, body, path) => {
  const { discord, app, call } = await start({ userInstall: false });
  const refused = await call('PUT', `${app}/commands`, body);
  expect(refused).toMatchObject({ status: 400, code: 50035 });
  expect(refused.body).toHaveProperty(`errors.${path}._errors`);
  expect(discord.commands).toMatchObject([PLAY]);
});

test('commands are limited to 100 at once and 200 new ones a day', async () => {
  const { app, call } = await start();
  const put = async (body) => (await call('PUT', `${app}/commands`, body)).code;
  expect(await put(commands(101))).toBe(30032);
  expect([await put(commands(100)), await put(commands(100))]).toEqual([undefined, undefined]);
  expect(await put(commands(100, 'other'))).toBe(30034);
});

test('an uploaded emoji is listed, and usable by its id alone', async () => {
  const { app, call, receive } = await start();
  const { id } = (await call('POST', `${app}/emojis`, { name: 'die_1', image: png() })).body;
  expect((await call('GET', `${app}/emojis`)).body.items).toMatchObject([{ id, name: 'die_1' }]);
  expect((await receive().reply(4, v2(row(button({ emoji: { id } }))))).status).toBe(204);
});

test.each([
  ['a taken name', { name: 'e0' }, 1, 50035],
  ['a short name', { name: 'd' }, 0, 50035],
  ['a dash', { name: 'die-1' }, 0, 50035],
  ['an SVG', { image: 'data:image/svg+xml;base64,AAAA' }, 0, 50035],
  ['a PNG that is none', { image: 'data:image/png;base64,AAAA' }, 0, 50035],
  ['too many pixels', { image: png(129) }, 0, 50035],
  ['too many bytes', { image: png(128, 256 * 1024 + 1) }, 0, 50035],
  ['2000 others', {}, 2000, 30008],
])('an emoji with %s is refused', async (_name, change, existing, code) => {
  const { discord, app, call } = await start();
  discord.emojis = times(existing, (n) => ({ id: `${n}`, name: `e${n}`, image: png() }));
  const upload = { name: 'die', image: png(), ...change };
  expect(await call('POST', `${app}/emojis`, upload)).toMatchObject({ status: 400, code });
});
