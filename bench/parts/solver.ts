import { findBuiltIn } from '../../src/autoplay/built-in.ts';
import { playGame } from '../../src/autoplay/play.ts';
import { OGRES } from '../../src/games/brawl/ogres.ts';
import { chanceAtTheStart } from '../../src/games/brawl/solver.ts';
import { chanceFrom } from '../../src/games/chance.ts';
import type { Game } from '../../src/games/game.ts';
import { GAMES } from '../../src/games/index.ts';
import { playPerfectly, rankMoves } from '../../src/games/ranking.ts';
import { describeReason } from '../../src/games/reason.ts';
import { Appraiser } from '../../src/games/yahtzee/perfect-play.ts';
import { RULE_SETS } from '../../src/games/yahtzee/rule-sets.ts';
import { solve } from '../../src/games/yahtzee/solver.ts';
import { readFuture } from '../../src/games/yahtzee/tables.ts';
import { english } from '../../src/text/say.ts';
import { figure, median, printTable } from '../harness/figures.ts';
import type { Options } from '../harness/options.ts';

const GAMES_VALUED = 20;
const GAMES_EXPLAINED = 100;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function millisecondsFor(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Sets the second-best move against the best, as a hint does. */
function slowReason(game: Game): number {
  const times = Array.from({ length: GAMES_EXPLAINED }, (_, at) =>
    playPerfectly(game, chanceFrom(`explained ${at}`)),
  )
    .flat()
    .map(({ state }) => {
      const [best, next = best] = rankMoves(game, state);
      const decision = {
        state,
        best: best?.move ?? '',
        played: next?.move ?? '',
        cost: next?.cost ?? 0,
      };
      return millisecondsFor(() => describeReason(english, game, decision, 'next'));
    })
    .sort((a, b) => a - b);
  return times[Math.floor(times.length * 0.99)] ?? 0;
}

export async function solver({ seconds }: Options): Promise<void> {
  const optimal = findBuiltIn('optimal');
  if (!optimal) throw new Error('The optimal strategy is missing');

  const ogres = OGRES.map((ogre) => [
    `solve the ${ogre.name}, ms`,
    figure(
      millisecondsFor(() => chanceAtTheStart(ogre)),
      1,
    ),
  ]);
  const solving = Object.values(RULE_SETS).map((set) => {
    const before = cpuSeconds();
    solve(set);
    return [`solve the ${set.name} table, CPU s`, figure(cpuSeconds() - before, 2)];
  });
  const future = readFuture(RULE_SETS.classic);

  const positions = Array.from({ length: GAMES_VALUED }, (_, game) =>
    playGame(optimal, RULE_SETS.classic, chanceFrom(`valued ${game}`)),
  ).flatMap(({ steps }) => steps.map(({ state }) => state).filter(({ rollsLeft }) => rollsLeft));
  const valuations = positions.map(({ sheet, dice, rollsLeft, total }) => {
    // A new appraiser has yet to work out the position's turn.
    const appraiser = new Appraiser(RULE_SETS.classic, future);
    const value = (): unknown => appraiser.options(sheet, dice, rollsLeft, total);
    return { cold: millisecondsFor(value), warm: millisecondsFor(value) };
  });

  const beforePlaying = cpuSeconds();
  const end = performance.now() + seconds * 1000;
  let games = 0;
  do playGame(optimal, RULE_SETS.ten, chanceFrom(`played ${games++}`));
  while (performance.now() < end);
  const playing = cpuSeconds() - beforePlaying;

  printTable(
    'The solver',
    ['work', 'figure'],
    [
      ...solving,
      ...ogres,
      ...GAMES.filter(({ hasChoices }) => hasChoices).map((game) => [
        `a reason in ${game.id} at p99, ms`,
        figure(slowReason(game), 2),
      ]),
      ['value a position cold, ms', figure(median(valuations.map(({ cold }) => cold)), 4)],
      ['value a position warm, ms', figure(median(valuations.map(({ warm }) => warm)), 4)],
      ['optimal ten-box games per CPU s', figure(games / playing)],
    ],
  );
}
