import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { labelsOf } from '../support/messages.ts';
import { ALICE, seat } from '../support/seat.ts';
import { environmentFor, startDiscord } from '../support/tavern.ts';
import { CHECKOUT, codeIn, copySources, filesIn, readText, sharedFolder } from './checkout.ts';
import { compile, launch, newProject, run, shellWith } from './host.ts';

// With --no, npx never fetches some other package of this name.
const TAVERN = ['npx', '--no', 'tavern'];
const SLOW = { timeout: 300_000 };
const scratch = sharedFolder();
const source = join(scratch, 'source');
const GIT_URL = `git+${pathToFileURL(source)}`;
let tarball = '';

beforeAll(async () => {
  copySources(source);
  const git = ['git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  await run([...git, 'init'], source);
  await run([...git, 'add', '.'], source);
  await run([...git, 'commit', '--no-gpg-sign', '-m', 'Test'], source);

  symlinkSync(join(CHECKOUT, 'node_modules'), join(source, 'node_modules'));
  mkdirSync(join(source, 'dist/src'), { recursive: true });
  writeFileSync(join(source, 'dist/src/left-by-an-earlier-build.js'), '');
  tarball = join(source, (await run(['npm', 'pack', '--silent'], source)).trim());
});

const loginTo = (discord) => ({ DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl });

async function expectBotToRun(home, shell) {
  const discord = await startDiscord();
  await launch([...TAVERN, 'start'], home, { ...shell, ...loginTo(discord) }, /is ready/);
  expect(labelsOf(await seat(discord, ALICE).command('ogre'))).toContain('Attack');
  expect(existsSync(join(home, 'data/tavern.sqlite'))).toBe(true);
}

function filesToShip() {
  const compiled = filesIn(source)
    .filter((file) => /^(commands|locales|src(?!\/playground\/page\/))\/.*\.ts$/.test(file))
    .map((file) => `dist/${file.replace(/ts$/, 'js')}`);
  const dice = [1, 2, 3, 4, 5, 6].flatMap((face) => [`die_${face}`, `held_${face}`]);
  const page = ['index.html', 'page.js', 'page.css', 'LICENSES.txt'];
  return [
    'package.json',
    'README.md',
    'CHANGELOG.md',
    ...filesIn(source).filter((file) => file.startsWith('docs/')),
    ...compiled,
    ...dice.map((die) => `dist/assets/tavern_${die}.png`),
    ...page.map((file) => `dist/assets/page/${file}`),
    ...['classic', 'yatzy', 'yacht'].flatMap((name) => [
      `dist/assets/dice-${name}.f32`,
      `dist/assets/dice-${name}-bonus.u16`,
    ]),
    'dist/assets/dice-tables.sha256',
    'dist/assets/dice-ten.f32',
    'dist/assets/font.woff2',
    'dist/assets/LICENSE-font',
    'dist/src/playground/stand-in/openapi-subset.json',
    'dist/src/playground/stand-in/LICENSE-openapi',
    'dist/src/index.d.ts',
    'dist/src/library/types.d.ts',
    'dist/src/base/logger.d.ts',
    'dist/src/autoplay/strategy.d.ts',
    'dist/src/games/yahtzee/dice.d.ts',
    'dist/src/games/yahtzee/rule-sets.d.ts',
  ].sort();
}

describe('installed from a tarball by npm 10, on the oldest Node that is supported', () => {
  const home = join(scratch, 'npm-10');
  const installed = join(home, 'node_modules/tavern-bot');
  let shell = {};

  beforeAll(async () => {
    const oldest = JSON.parse(readText(CHECKOUT, 'package.json')).engines.node.replace('>=', '');
    shell = await shellWith(join(scratch, 'tools-10'), `node@${oldest}.0`, 'npm@10');
    await run(['npm', 'install', tarball], newProject(home), shell);
  });

  test('npx tavern serves the playground, which answers a command', async () => {
    const { printed: url } = await launch(
      TAVERN,
      home,
      { ...shell, PORT: '0' },
      /http:\/\/\S+(?=\n)/,
    );
    for (const path of ['/', '/page.js', '/page.css']) {
      expect((await fetch(url + path)).status).toBe(200);
    }

    const events = [];
    const stream = new WebSocket(`${url}/channel`);
    onTestFinished(() => stream.close());
    stream.onmessage = ({ data }) => events.push(JSON.parse(data));
    const next = (kind) =>
      vi.waitUntil(() => events.find((event) => event.kind === kind), { timeout: 10_000 });
    await next('channel');
    const action = { kind: 'command', name: 'ogre', options: {} };
    stream.send(JSON.stringify({ id: '1', action }));
    expect(labelsOf((await next('message')).message)).toContain('Attack');
  });

  test("npx tavern start runs the bot, and keeps its data in the host's folder", () =>
    expectBotToRun(home, shell));

  test('SIGTERM to npm start reaches the bot, which exits 0', async () => {
    const env = environmentFor(await startDiscord(), join(home, 'other.sqlite'));
    const bot = await launch(['npm', 'start'], installed, { ...shell, ...env }, /is ready/);
    expect(await bot.stop()).toBe(0);
  });

  test("the manual's strategy type-checks and plays in a tournament", async () => {
    writeFileSync(join(home, 'mine.ts'), codeIn('docs/strategies.md', 'ts'));
    expect(await compile(home, 'mine.ts')).toEqual([]);

    const tournament = [...TAVERN, 'tournament', 'mine.ts', '--games', '20', '--json'];
    const json = await run(tournament, home, shell);
    expect(JSON.parse(json).strategies).toContainEqual(
      expect.objectContaining({ name: 'collector', forfeits: 0 }),
    );
  });

  test("the README's example type-checks, and runs beside a host's own command, button and keyv table", async () => {
    await run(['npm', 'install', 'discord.js@14', 'keyv@6', '@keyv/sqlite@6'], home, shell);
    cpSync(join(import.meta.dirname, 'host-bot.ts'), join(home, 'bot.ts'));
    writeFileSync(join(home, 'example.ts'), codeIn('README.md', 'ts'));
    expect(await compile(home, 'example.ts')).toEqual([]);

    const discord = await startDiscord();
    const alice = seat(discord, ALICE);
    const env = { ...shell, ...loginTo(discord) };
    const start = async () => {
      const registered = once(discord, 'commands');
      const bot = await launch(['node', 'example.js'], home, env, /Logged in/);
      await registered;
      return bot;
    };
    const first = await start();
    const purse = await alice.command('purse');
    expect(purse.content).toBe('0 begged, 0 awards');
    const board = await alice.command('ogre', { mode: 'tactics' });
    expect((await alice.press(purse, 'Beg')).content).toBe('1 begged, 0 awards');
    await first.stop();

    // Both Tavern's game and the host's values outlast a restart.
    await start();
    await alice.finish(board);
    expect(await alice.stats()).toMatch(/ogre/i);
    await expect
      .poll(async () => (await alice.command('purse')).content)
      .toBe('1 begged, 1 awards');
    // The host answers whatever it is given, and the stand-in refuses a second answer.
    expect(discord.refusals).toEqual([]);
  });

  test('the package holds only what it runs', () => {
    expect(filesIn(installed, { exclude: ['node_modules'] })).toEqual(filesToShip());
  });

  test("it brings no Node to hide the host's own", () => {
    expect(filesIn(home).filter((file) => basename(file) === 'node')).toEqual([]);
  });

  test('the page comes with the licences of the libraries in it', () => {
    const notices = readText(installed, 'dist/assets/page/LICENSES.txt').split('\n---\n\n');
    const libraries = notices.map((notice) => notice.split(' ')[0]);
    expect(libraries).toEqual(['discord-api-types', 'marked', 'preact']);
    for (const notice of notices) expect(notice).toContain('Copyright');
  });

  test('the dependencies are exactly what the code imports', async () => {
    const { metafile } = await build({
      entryPoints: [join(installed, 'dist/src/**/*.js')],
      outdir: scratch,
      bundle: true,
      packages: 'external',
      format: 'esm',
      write: false,
      metafile: true,
    });
    const imported = Object.values(metafile.outputs)
      .flatMap(({ imports }) => imports)
      .filter(({ path }) => !isBuiltin(path))
      .map(({ path }) => path.match(/^(@[^/]+\/)?[^/]+/)[0]);
    const { dependencies, peerDependencies } = JSON.parse(readText(installed, 'package.json'));
    expect(new Set(Object.keys({ ...dependencies, ...peerDependencies }))).toEqual(
      new Set(imported),
    );
  });
});

describe('installed by npm 12 on Node 22', () => {
  let shell = {};

  beforeAll(async () => {
    shell = await shellWith(join(scratch, 'tools-12'), 'node@22', 'npm@12');
  });

  /** Both ways in refuse the old Node alike, and the steps in the message then make the bot run. */
  async function expectAdviceToWork(home) {
    const refusal = await run([...TAVERN, 'autoplay'], home, shell).catch(({ message }) => message);
    const [advice, steps] = refusal.match(/Tavern needs Node.*?\n\n((?: {2}npm [^\n]*\n)+)/s);
    const library = "import('tavern-bot').then(({ createTavern }) => createTavern({}))";
    await expect(run(['node', '-e', library], home, shell)).rejects.toThrow(advice);
    expect(readText(CHECKOUT, 'docs/hosting.md')).toContain(steps.replaceAll('  ', ''));

    await run(['sh', '-ec', steps], home, shell);
    await expectBotToRun(home, shell);
  }

  test('from a tarball, it says how to get a newer Node, and then runs', SLOW, async () => {
    const home = newProject(join(scratch, 'npm-12'));
    await run(['npm', 'install', tarball], home, shell);
    await expectAdviceToWork(home);
  });

  test("from a git URL, it is built after the manual's command, and then runs", SLOW, async () => {
    const home = newProject(join(scratch, 'npm-12-git'));
    await run(['sh', '-ec', codeIn('docs/hosting.md', 'sh')], home, shell);
    await run(['npm', 'install', GIT_URL], home, shell);
    const installed = join(home, 'node_modules/tavern-bot');
    expect(filesIn(installed, { exclude: ['node_modules'] })).toEqual(filesToShip());
    await expectAdviceToWork(home);
  });
});
