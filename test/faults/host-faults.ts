import { DatabaseSync } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import { luckOf } from './luck.ts';

const KILLS_PER_ROUND_OF_STORAGE_FAULTS = 40;
const SHORT_LOCK_MS = 300;
const LONGER_THAN_A_CLICK_MS = 3200;

/** Another program on the bot's database. It waits only briefly, as waiting blocks the stand-in. */
export function intrude({ file }) {
  const connection = new DatabaseSync(file, { timeout: 50 });
  onTestFinished(() => connection.close());
  const patiently = (work) => vi.waitFor(work, { timeout: 20_000, interval: 5 });
  const recordOf = (user) =>
    connection.prepare('SELECT value FROM tavern_keyv WHERE key = ?').get(`player:${user.id}`)
      ?.value;
  return {
    recordOf,
    async lock(ms) {
      await patiently(() => connection.exec('BEGIN IMMEDIATE'));
      await sleep(ms);
      connection.exec('COMMIT');
    },
    async corrupt(user) {
      const cutShort =
        'UPDATE tavern_keyv SET value = substr(value, 1, length(value) / 2) WHERE key = ?';
      await patiently(() => connection.prepare(cutShort).run(`player:${user.id}`));
      return recordOf(user);
    },
  };
}

/** Spreads kills and storage faults evenly over the clicks, in a seeded order. */
export async function injectHostFaults(run, bot, { clicks, kills }) {
  const intruder = intrude(run);

  async function withDisk(state, symptom, times) {
    const enough = run.seen(symptom) + times;
    bot.setDisk(state);
    // Free pages can put off a full disk for a while, so the first one waits for longer.
    await run.until(() => run.seen(symptom) >= enough, run.seen(symptom) ? 2000 : 10_000);
    bot.setDisk('sound');
  }

  const faults = {
    kill: () => bot.killAndRestart(),
    'short lock': () => intruder.lock(SHORT_LOCK_MS),
    'long lock': () => intruder.lock(LONGER_THAN_A_CLICK_MS),
    'slow disk': () => withDisk('slow', 'slow commit', 10),
    'full disk': () => withDisk('full', 'full disk error', 20),
  };
  const rounds = Math.max(1, Math.ceil(kills / KILLS_PER_ROUND_OF_STORAGE_FAULTS));
  const plan = luckOf(run.seed, 'host').shuffled(
    Object.keys(faults).flatMap((name) => Array(name === 'kill' ? kills : rounds).fill(name)),
  );
  const gap = clicks / (plan.length + 1);
  for (const [index, name] of plan.entries()) {
    // Stalls must not run into each other, even where clicks are ahead of the plan.
    const due = Math.max(gap * (index + 1), run.seen('click') + gap / 4);
    await run.until(() => run.seen('click') >= due);
    if (run.over) return;
    await faults[name]();
    run.count(name);
  }
}
