import { findBuiltIn } from '../../src/autoplay/built-in.ts';
import { playGame } from '../../src/autoplay/play.ts';
import { chanceFrom } from '../../src/games/chance.ts';
import { Appraiser } from '../../src/games/yahtzee/perfect-play.ts';
import { CLASSIC, TEN } from '../../src/games/yahtzee/scoring.ts';
import { solve } from '../../src/games/yahtzee/solver.ts';
import { figure, median, printTable } from '../harness/figures.ts';
import type { Options } from '../harness/options.ts';

const GAMES_VALUED = 20;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function millisecondsFor(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export async function solver({ seconds }: Options): Promise<void> {
  const optimal = findBuiltIn('optimal');
  if (!optimal) throw new Error('The optimal strategy is missing');

  const beforeSolving = cpuSeconds();
  const future = solve(CLASSIC);
  const solving = cpuSeconds() - beforeSolving;

  const positions = Array.from({ length: GAMES_VALUED }, (_, game) =>
    playGame(optimal, CLASSIC, chanceFrom(`valued ${game}`)),
  ).flatMap(({ steps }) => steps.map(({ state }) => state).filter(({ rollsLeft }) => rollsLeft));
  const valuations = positions.map(({ sheet, dice, rollsLeft, total }) => {
    // A new appraiser has yet to work out the position's turn.
    const appraiser = new Appraiser(CLASSIC, future);
    const value = (): unknown => appraiser.options(sheet, dice, rollsLeft, total);
    return { cold: millisecondsFor(value), warm: millisecondsFor(value) };
  });

  const beforePlaying = cpuSeconds();
  const end = performance.now() + seconds * 1000;
  let games = 0;
  do playGame(optimal, TEN, chanceFrom(`played ${games++}`));
  while (performance.now() < end);
  const playing = cpuSeconds() - beforePlaying;

  printTable(
    'The solver',
    ['work', 'figure'],
    [
      ['solve the classic table, CPU s', figure(solving, 2)],
      ['value a position cold, ms', figure(median(valuations.map(({ cold }) => cold)), 4)],
      ['value a position warm, ms', figure(median(valuations.map(({ warm }) => warm)), 4)],
      ['optimal ten-box games per CPU s', figure(games / playing)],
    ],
  );
}
