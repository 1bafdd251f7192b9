import { join } from 'node:path';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { chanceFrom } from '../../src/games/chance.ts';
import { hiloRules } from '../../src/games/hilo/rules.ts';
import { startBot } from '../../src/host/bot.ts';
import { parseSettings } from '../../src/host/settings.ts';
import { StandIn } from '../../src/playground/stand-in/stand-in.ts';
import { SEEDED } from './chance.ts';
import { scratchFolder } from './folder.ts';
import { ALICE, BOB, CAROL, seat } from './seat.ts';

export async function startDiscord(options?) {
  const discord = await StandIn.start(options);
  onTestFinished(() => discord.close());
  return discord;
}

export const environmentFor = (discord, file) => ({
  DISCORD_TOKEN: discord.token,
  DISCORD_API_URL: discord.apiUrl,
  DATABASE_URL: `sqlite://${file}`,
  CLICKS_PER_SECOND: '1000000',
  ...SEEDED,
});

/** The real bot on a real SQLite file, behind the strict stand-in. `seeds` are used first. */
export async function openTavern({ seeds = [], env = {}, ...options } = {}) {
  const file = options.file ?? join(scratchFolder(), 'tavern.sqlite');
  const discord = options.discord ?? (await startDiscord());
  const logged = [];
  const log = pino({ base: null, level: 'warn' }, { write: (line) => logged.push(line) });
  let games = 0;
  const clock = { now: Date.parse('2027-03-10T12:00Z') };
  const overrides = {
    newSeed: () => seeds.shift() ?? `test-seed-${games++}`,
    framePauseMs: 5,
    drawEveryMs: 20,
    now: () => clock.now,
    settleMs: 0,
    ...options.overrides,
  };
  const anyPort = options.transport === 'http' && { PORT: '0' };
  const launch = async () => {
    const bot = await startBot(
      options.transport ?? 'gateway',
      parseSettings({ ...environmentFor(discord, file), ...anyPort, ...env }),
      log,
      overrides,
    );
    await bot.emojisReady;
    if (options.transport === 'http')
      discord.endpoint = () => `http://127.0.0.1:${bot.port}/interactions`;
    return bot;
  };

  const tavern = {
    discord,
    file,
    logged,
    clock,
    bot: await launch(),
    alice: seat(discord, ALICE),
    bob: seat(discord, BOB),
    carol: seat(discord, CAROL),
    async restart() {
      await tavern.bot.close();
      tavern.bot = await launch();
    },
  };
  onTestFinished(() => tavern.bot.close());
  return tavern;
}

export function seedWhere(wanted) {
  for (let attempt = 0; ; attempt++) {
    if (wanted(chanceFrom(`found-${attempt}`))) return `found-${attempt}`;
  }
}

export const seedHiding = (number) =>
  seedWhere((chance) => hiloRules.start(chance).secret === number);
