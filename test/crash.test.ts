import { expect, test } from 'vitest';
import { endEveryEventEarly } from './support/daily.ts';
import { textOf } from './support/messages.ts';
import { ALICE, BOB, seat } from './support/seat.ts';
import { openTavern, seedHiding } from './support/tavern.ts';

const BROKEN = { sql: 'SELECT no_such_column FROM tavern_keyv', values: [] };

/** Fails each write once between every two of its statements, and once just after it is done. */
function crashAtEveryPoint(tavern) {
  let crashes = 0;
  async function attempt(act, point) {
    const { database } = tavern.bot.store;
    const commit = database.commit.bind(database);
    let stopped = '';
    database.commit = async (statements, deadline) => {
      stopped = point <= statements.length ? 'midway' : 'after';
      await commit(
        stopped === 'midway' ? statements.toSpliced(point, 0, BROKEN) : statements,
        deadline,
      );
      throw new Error('stopped');
    };
    const answer = await act();
    database.commit = commit;
    if (!stopped) return answer;
    crashes++;
    if (stopped === 'midway') return attempt(act, point + 1);
    await tavern.restart();
    return act();
  }
  const { discord } = tavern;
  const crashing = {
    command: (...args) => discord.command(...args),
    click: (...args) => attempt(() => discord.click(...args), 0),
  };
  return { alice: seat(crashing, ALICE), bob: seat(crashing, BOB), crashes: () => crashes };
}

test('stopped at any point in any write, every result counts exactly once', async () => {
  const tavern = await openTavern({ overrides: { newSeed: () => seedHiding(50) } });
  const { alice, bob, crashes } = crashAtEveryPoint(tavern);

  await alice.press(await alice.press(await alice.command('hilo'), /Play a round/), '50');
  await endEveryEventEarly(alice);
  const card = await alice.command('hilo', { opponent: BOB });
  await alice.press(await tavern.alice.press(card, 'Play'), '50');
  await bob.endEarly(await bob.press(card, 'Play'));

  expect(crashes()).toBeGreaterThan(50);
  expect(await bob.stats({ player: ALICE })).toMatch(
    /Won 0, lost 1, drawn 0.*Total rounds played: 2\n.*Current streak: 1/s,
  );
  expect(await bob.stats()).toContain('Total rounds played: 1\n');
  expect(textOf(await bob.command('leaderboard', { game: 'hilo' }))).toMatch(
    /Alice · \*\*100\.0\*\*\n-# 2 games.*Bob · \*\*0\.0\*\*\n-# 1 game/s,
  );
  expect(textOf(await bob.command('leaderboard', { period: 'all' }))).toContain('-# 1 day');
});
