// Players press buttons at random while days pass. A ledger watches their games and applies the five
// rules of how a game ends, and every card of figures must agree with it.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../src/base/calendar.ts';
import { BOT } from '../src/playground/stand-in/world.ts';
import { luckOf } from './faults/luck.ts';
import { Ledger } from './support/ledger.ts';
import { buttonsOf, componentsOf, labelsOf, textOf } from './support/messages.ts';
import { openTavern } from './support/tavern.ts';

const KINDS = [
  ...['challenge', 'table'].flatMap((mode) =>
    ['whole', 'early', 'nothing'].map((how) => `${mode} ${how}`),
  ),
  ...['solo whole', 'solo early', 'daily whole', 'daily early', 'table walkover'],
];
const KINDS_SEEN = new Set();
/** Posts come by the real clock, so a seed does not fix a whole run, and one can miss a rare ending. */
const SPARE_RUNS = 15;
const STEPS = Number(process.env.STEPS ?? 2500);
/** Hints and deletion have rules of their own. */
const LEFT_OUT = /hint|data-|stats|practice|review|mistake|rules|leaderboard/;
const WAYS_OUT = /quit|leave|walk-out|cancel|close|decline|nudge|play-for-them|switch/;

/** Waits for what follows a response, so that the next choice does not depend on timing. */
async function quiet(discord) {
  for (let seen = -1; seen !== discord.requestCount; await sleep(4)) seen = discord.requestCount;
}

async function finishedLines(player) {
  const pages = [await player.command('games')];
  while (buttonsOf(pages.at(-1)).some(({ label, disabled }) => label === 'Older' && !disabled))
    pages.push(await player.press(pages.at(-1), 'Older'));
  return pages.flatMap(labelsOf).filter((label) => /^(Review|View|Results)$/.test(label)).length;
}

async function expectAgreement(ledger, player, others) {
  const { id, name } = player.user;
  const stats = await player.stats();
  const { played, early, average } = ledger.tallyOf(id, 'dice-ten');
  expect(
    stats
      .match(/Ten-box dice\*\*\nGames played: (\d+)\nEnded early: (\d+)\n.*\nAverage score: (\S+)/)
      ?.slice(1),
  ).toEqual(played > 0 ? [`${played}`, `${early}`, average] : undefined);
  const rounds = ledger.tallyOf(id, 'hilo');
  expect(
    stats.match(/HiLo\*\*\nTotal rounds played: (\d+)\nNumber of rounds quit: (\d+)/)?.slice(1),
  ).toEqual(rounds.played > 0 ? [`${rounds.played}`, `${rounds.early}`] : undefined);
  if (rounds.played > rounds.early)
    expect(Number(stats.match(/each game: (\S+) guesses/)[1])).toBeCloseTo(rounds.cost, 1);
  for (const opponent of ['people', 'easy', 'medium', 'hard']) {
    const { won, of } = ledger.winsOf(id, opponent);
    expect(stats.match(new RegExp(`Against ${opponent}: (.*)`, 'i'))?.[1]).toBe(
      of > 0 ? `${won} of ${of}` : undefined,
    );
  }

  const rowOn = async (game) =>
    textOf(await player.command('leaderboard', { game, period: 'all' }))
      .match(new RegExp(`${name} · \\*\\*(\\S+)\\*\\*.*\\n-# (\\d+) game`))
      ?.slice(1)
      .map(Number);
  const { won, of } = ledger.winsOf(id, 'people');
  expect(await rowOn('table')).toEqual(of > 0 ? [won, of] : undefined);
  expect((await rowOn('dice-ten'))?.[1] ?? 0).toBe(ledger.gradedOf(id, 'dice-ten'));

  for (const { user } of others) {
    const shown = textOf(await player.command('stats', { player: user })).match(
      /Won (\d+), lost (\d+), drawn (\d+)/,
    );
    expect(shown?.slice(1).map(Number) ?? [0, 0, 0]).toEqual(ledger.rivalryOf(id, user.id));
  }
  expect(await finishedLines(player)).toBe(Math.min(50, ledger.listedOf(id)));
}

async function playAgainstLedger(seed) {
  const tavern = await openTavern();
  const { discord, clock, logged } = tavern;
  const players = [tavern.alice, tavern.bob, tavern.carol];
  const [luck, ledger] = [luckOf(seed, 'everyone'), new Ledger(tavern)];
  const rules = 'ten';
  const commands = [
    () => ['yahtzee', { rules }],
    () => ['hilo', { mode: 'classic' }],
    () => ['yahtzee', { rules, opponent: luck.among(players).user }],
    () => ['yahtzee', { rules, opponent: BOT }],
    () => ['challenge', { game: luck.among(['hilo', 'dice-ten']), lasts: 'an hour' }],
    () => ['table', { rules }],
    () => ['table', { rules }],
    () => ['daily', {}],
    () => ['games', {}],
  ];

  /** Mostly a move on one of the newest cards, so that games get far. */
  function act() {
    const controlsOn = (message) =>
      componentsOf(message).filter(
        ({ custom_id, disabled }) => custom_id && !disabled && !LEFT_OUT.test(custom_id),
      );
    const cards = [...discord.messages.values()].filter((each) => controlsOn(each).length > 0);
    const message = cards.at(luck.oneIn(5) ? -luck.roll(6) : -1);
    if (!message || luck.oneIn(45)) {
      const { user } = luck.among(players);
      return [user, discord.command(user, ...luck.among(commands)())];
    }
    const controls = controlsOn(message);
    const onwards = controls.filter(({ custom_id }) => !WAYS_OUT.test(custom_id));
    const isQuestion = textOf(message).includes('cannot be undone');
    const scoring = onwards.filter(({ custom_id }) => custom_id.endsWith(':box'));
    const leaving = controls.filter(({ custom_id }) => custom_id.includes('table-leave'));
    const { custom_id, options } =
      leaving.length > 0 && luck.oneIn(12)
        ? leaving[0]
        : luck.among(
            isQuestion || luck.oneIn(7) || onwards.length === 0
              ? controls
              : scoring.length > 0
                ? scoring
                : onwards,
          );
    const isUp = ({ user }) =>
      textOf(message).includes(`${user.name} is up`) && custom_id.includes('move');
    const owner = message.visibleTo ?? custom_id.split(':')[1];
    const { user } =
      players.find((each) => each.user.id === owner || isUp(each)) ?? luck.among(players);
    return [user, discord.click(user, message, custom_id, options && [luck.among(options).value])];
  }

  for (let step = 1; step <= STEPS; step++) {
    const [user, answer] = act();
    await answer;
    await quiet(discord);
    await ledger.watch(user.id);
    if (luck.oneIn(6)) clock.now += luck.roll(6) * MINUTE_MS;
    if (luck.oneIn(60)) clock.now += luck.among([HOUR_MS, DAY_MS, 8 * DAY_MS]);
    await ledger.passTime();
    if (step % 250 === 0)
      for (const player of players)
        await expectAgreement(
          ledger,
          player,
          players.filter((each) => each !== player),
        );
  }
  for (const kind of ledger.kindsSeen) KINDS_SEEN.add(kind);
  expect(logged.filter((line) => !line.includes('no record of'))).toEqual([]);
}

test.each(['a', 'b', 'c'])(
  'the cards agree with a ledger of random play (seed %s)',
  { timeout: 600_000 },
  playAgainstLedger,
);

test('those games ended in every way', { timeout: 900_000 }, async () => {
  const missing = () => KINDS.filter((kind) => !KINDS_SEEN.has(kind));
  for (let spare = 0; spare < SPARE_RUNS && missing().length > 0; spare++)
    await playAgainstLedger(`spare ${spare}`);
  expect(missing()).toEqual([]);
});
