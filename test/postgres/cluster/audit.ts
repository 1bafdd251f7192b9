import { expect } from 'vitest';
import { DAILY_LOG } from '../../../src/modes/daily/log.ts';
import { Player } from '../../../src/players/player.ts';
import { headToHead } from '../../../src/players/rivalries.ts';
import { STANDING } from '../../../src/players/standings.ts';
import { GUILD_ID } from '../../../src/playground/stand-in/world.ts';
import { LEVEL } from '../../../src/store/lists.ts';

const sumOf = (results, figure) => results.reduce((sum, result) => sum + result[figure], 0);

async function auditPlayer({ read }, { id }, results) {
  const [player, standing] = await read((tx) =>
    Promise.all([Player.open(tx, id), tx.open(STANDING, GUILD_ID, id)]),
  );
  const daily = results.filter(({ mode }) => mode === 'daily');
  const others = results.filter(({ mode }) => mode !== 'daily');
  const ranked = others.filter(({ mode }) => mode !== 'table');
  const dice = { id: 'dice-ten' };
  expect(player.games.sessions).toEqual([]);
  expect(player.tally(dice)).toMatchObject({
    played: others.length,
    total: sumOf(others, 'total'),
  });
  expect(player.skill(dice).overall.games).toBe(others.length);
  expect(player.notes(DAILY_LOG).days.map(({ grades }) => grades[dice.id])).toEqual(
    daily.map(({ grade }) => grade),
  );
  for (const [name, counted] of Object.entries({ daily, [dice.id]: ranked })) {
    const { games = 0, sum = 0 } =
      standing.value?.averages.find(({ ranking, span }) => ranking === name && span === 'all') ??
      {};
    expect([name, games, sum]).toEqual([name, counted.length, sumOf(counted, 'grade')]);
  }
}

/** Checks that each game that a pair has played counts once, wherever it should. */
export async function auditPair(cluster, pair, rounds) {
  for (const [at, user] of pair.entries())
    await auditPlayer(
      cluster,
      user,
      rounds.map((results) => results[at]),
    );
  const leads = rounds
    .filter(([{ mode }]) => mode === 'challenge' || mode === 'table')
    .map(([first, second]) => {
      const tieBreak = first.mode === 'challenge' ? second.cost - first.cost : 0;
      return Math.sign(first.total - second.total || tieBreak);
    });
  const [won, lost, drawn] = [1, -1, 0].map((sign) => leads.filter((lead) => lead === sign).length);
  expect(await cluster.read((tx) => headToHead(tx, pair[0].id, pair[1].id))).toEqual({
    won,
    lost,
    drawn,
  });
}

/** Places come from counts that all players share, which must agree with the lists. */
export async function auditPlaces({ store: { database } }) {
  const counted = await database.query(
    'SELECT list, score, members FROM tavern_counts ORDER BY list, score',
  );
  const listed = await database.query(`SELECT list, score / ${LEVEL} AS score, COUNT(*) AS members
    FROM tavern_lists WHERE list LIKE 'board:%' GROUP BY 1, 2 ORDER BY 1, 2`);
  expect(counted).not.toEqual([]);
  expect(counted).toEqual(listed);
}
