import { endEveryEventEarly } from './daily.ts';
import { labelsOf, textOf } from './messages.ts';
import { ALICE, BOB } from './seat.ts';

export const KEY = 'a1'.repeat(32);

/** Leaves a record of every kind, and returns the card of a challenge that is still open. */
export async function playEverything({ alice, bob }) {
  await alice.finish(await alice.command('yahtzee'));
  await alice.keep(await alice.command('yahtzee'), 1);
  for (const player of [alice, bob]) await endEveryEventEarly(player);
  const closed = await alice.command('hilo', { opponent: BOB });
  for (const player of [alice, bob]) await player.finish(await player.press(closed, 'Play'));
  const open = await alice.command('challenge', { game: 'ogre-tactics' });
  for (const player of [alice, bob]) await player.step(await player.press(open, 'Play'));
  for (let fight = 0; fight < 2; fight++) await alice.endEarly(await alice.command('ogre'));
  await alice.step(
    await alice.press(await bob.press(await alice.command('table'), 'Join'), 'Start'),
  );
  await alice.step(await alice.command('practice'));
  return open;
}

/** What `playEverything` left, as players see it. */
export async function everythingShown({ alice, bob }) {
  return [
    await bob.stats({ player: ALICE }),
    textOf(await alice.command('leaderboard'))
      .split('\n')
      .sort(),
    textOf(await alice.command('leaderboard', { game: 'dice-ten', period: 'all' })),
    textOf(await bob.command('daily')),
    labelsOf(await alice.command('yahtzee')),
  ];
}

export async function dumpOf({ bot }) {
  const tables = [bot.store.database.table, 'tavern_lists', 'tavern_counts'];
  return JSON.stringify(
    await Promise.all(tables.map((table) => bot.store.database.query(`SELECT * FROM ${table}`))),
  );
}
