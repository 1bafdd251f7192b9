// Two weeks of a dozen players in Berlin, whose clocks go forward on 28 March 2027.
import { expect, test } from 'vitest';
import { SERVER } from '../src/playground/stand-in/stand-in.ts';
import { luckOf } from './faults/luck.ts';
import { openEvent } from './support/daily.ts';
import { textOf } from './support/messages.ts';
import { BOB, crowdOf, nextPost, seat } from './support/seat.ts';
import { openTavern, seedHiding } from './support/tavern.ts';

const FIRST_DAY = 22; // A Monday in March.
const QUIET_DAY = 9;
const at = (day, hour) => Date.UTC(2027, 2, FIRST_DAY + day, hour - (day < 6 ? 1 : 2));
const weekOf = (day) => Math.floor(day / 7);

/** Every row that a board could show, best first. */
function modelBoard(results, { summed, needed }) {
  const rows = [...Map.groupBy(results, ({ name }) => name)].map(([name, own]) => {
    const sum = own.reduce((total, { points }) => total + points, 0);
    return {
      name,
      games: own.length,
      figure: summed ? sum : Math.round((sum * 10) / own.length) / 10,
    };
  });
  const placed = rows.filter(({ games }) => games >= needed);
  return rows
    .map((row) => ({
      ...row,
      place: placed.includes(row)
        ? 1 + placed.filter(({ figure }) => figure > row.figure).length
        : undefined,
    }))
    .sort(
      (a, b) => Number(!a.place) - Number(!b.place) || b.figure - a.figure || b.games - a.games,
    );
}

const rowsOn = (message) =>
  [
    ...textOf(message).matchAll(
      /^(?:\*\*#(\d+)\*\* )?(\w+) · \*\*([\d.]+)\*\*.*(?:\n-# (\d+) )?/gm,
    ),
  ].map(([, place, name, figure, games = 1]) => ({
    name,
    games: Number(games),
    figure: Number(figure),
    place: place && Number(place),
  }));

/** Players who are equal in everything may come in any order. */
function expectRows(shown, model) {
  const unnamed = (rows) => rows.map(({ name, ...rest }) => rest);
  expect(unnamed(shown)).toEqual(unnamed(model.slice(0, shown.length)));
  expect(model).toEqual(expect.arrayContaining(shown));
}

test("every board and recap of a fortnight equals a simple model's", async () => {
  const tavern = await openTavern({
    env: { DAILY_TIMEZONE: 'Europe/Berlin' },
    overrides: { newSeed: () => seedHiding(50) },
  });
  const { discord, clock } = tavern;
  const luck = luckOf('fortnight', 'everyone');
  const players = crowdOf(discord, 12);
  const results = { daily: [], hilo: [] };
  const recaps = () => [...discord.messages.values()].filter(({ origin }) => origin.user.bot);
  clock.now = at(0, 10);
  await seat(discord, { ...BOB, manager: true }).command('server recap', { channel: SERVER });

  async function playDay(player, day) {
    const { name } = player.user;
    const board = await openEvent(player, 0);
    const ending = await (luck.oneIn(5)
      ? player.endEarly(board)
      : player.finish(await player.type(board, `${luck.roll(100)}`)));
    results.daily.push({
      name,
      day,
      points: Number(textOf(ending).match(/Daily points: (\d+)/)[1]),
    });
    for (let games = luck.roll(5) - 1; games > 0; games--) {
      const quits = luck.oneIn(4);
      await (quits ? player.guess(1, 'quit') : player.guess(50));
      results.hilo.push({ name, day, points: quits ? 0 : 100 });
    }
  }

  async function checkBoards(today) {
    const periods = {
      today: [({ day }) => day === today, 3],
      yesterday: [({ day }) => day === today - 1, 3],
      week: [({ day }) => weekOf(day) === weekOf(today), 5],
      'last-week': [({ day }) => weekOf(day) === weekOf(today) - 1, 5],
      all: [() => true, 10],
    };
    for (const [period, [covers, games]] of Object.entries(periods)) {
      const daily = period === 'all' ? { needed: 7 } : { summed: true, needed: 1 };
      for (const [game, rule] of Object.entries({ daily, hilo: { needed: games } })) {
        const asker = luck.among(players);
        const model = modelBoard(results[game].filter(covers), rule);
        const shown = rowsOn(await asker.command('leaderboard', { game, period }));
        expect(shown.length).toBeGreaterThanOrEqual(Math.min(10, model.length));
        expectRows(shown.slice(0, 10), model);
        const isAsker = ({ name }) => name === asker.user.name;
        expect(shown.filter(isAsker)).toEqual(model.filter(isAsker));
      }
    }
  }

  function checkRecap(recap, day) {
    const rule = { summed: true, needed: 1 };
    const model = modelBoard(
      results.daily.filter((each) => each.day === day),
      rule,
    );
    expect(rowsOn(recap)).toHaveLength(
      model.filter(({ place, figure }) => place <= 3 && figure > 0).length,
    );
    expectRows(rowsOn(recap), model);
    expect(textOf(recap)).toContain(`${model.length} played.`);
    // Nobody here completes a daily.
    expect(textOf(recap)).not.toContain('streak');
    const [champion] = modelBoard(
      results.daily.filter((each) => weekOf(each.day) === weekOf(day)),
      rule,
    );
    expect(textOf(recap).match(/champion:\*\* (.*)/)?.[1]).toBe(
      day % 7 === 6 ? `${champion.name}, with ${champion.figure}` : undefined,
    );
    expect([recap.pinged, recap.visibleTo]).toEqual([[], undefined]);
  }

  for (let day = 0; day < 14; day++) {
    clock.now = at(day, 23);
    for (const player of players)
      if (day !== QUIET_DAY && !luck.oneIn(4)) await playDay(player, day);
    await checkBoards(day);

    const before = recaps().at(-1);
    clock.now = at(day + 1, 9) - 1;
    await tavern.restart();
    await checkBoards(day + 1);
    expect(recaps().at(-1)).toBe(before);
    clock.now += 1;
    const recap = day !== QUIET_DAY && nextPost(discord, /🌅/);
    await tavern.restart();
    if (recap) checkRecap(await recap, day);
  }
  expect([discord.refusals, tavern.logged]).toEqual([[], []]);
}, 120_000);
