import { Console } from 'node:console';
import { BUILT_IN, exactMean, findBuiltIn } from '../autoplay/built-in.ts';
import { type StrategySummary, Tournament } from '../autoplay/tournament.ts';
import { HostError } from '../errors.ts';
import { RULE_SETS, type RuleSet } from '../games/yahtzee/scoring.ts';
import { randomSeed } from '../seed.ts';
import { columns, count } from '../ui/words.ts';
import { Progress } from './progress.ts';
import { loadStrategy } from './strategy-file.ts';

export interface TournamentOptions {
  readonly rules: RuleSet['name'];
  readonly games: number;
  readonly seed?: string;
  readonly json?: boolean;
}

const BAND_POINTS = 20;
const LONGEST_BAR = 40;

/** Games per band of scores, from the lowest band with any to the highest. */
function histogram({ scores }: StrategySummary): { from: number; to: number; games: number }[] {
  const bands = Map.groupBy(scores, ([score]) => Math.floor(score / BAND_POINTS));
  return [...bands]
    .sort(([a], [b]) => a - b)
    .map(([band, entries]) => ({
      from: band * BAND_POINTS,
      to: (band + 1) * BAND_POINTS - 1,
      games: entries.reduce((sum, [, times]) => sum + times, 0),
    }));
}

function drawHistogram(summary: StrategySummary): string[] {
  const bands = histogram(summary);
  const most = Math.max(...bands.map(({ games }) => games));
  return [
    '',
    `${summary.strategy.name}: ${summary.strategy.description}`,
    ...bands.map(({ from, to, games }) => {
      const bar = '█'.repeat(Math.round((games / most) * LONGEST_BAR)) || '▏';
      return `${`${from}–${to}`.padStart(9)} ${bar} ${games}`;
    }),
  ];
}

function drawTable(summaries: readonly StrategySummary[], set: RuleSet): string[] {
  return columns([
    ['strategy', 'mean', '95%', 'exact', 'deviation', 'best', 'wins', 'points lost'],
    ...summaries.map((summary, index) => [
      `${index + 1}. ${summary.strategy.name}`,
      summary.mean.toFixed(2),
      Number.isNaN(summary.margin) ? '' : `±${summary.margin.toFixed(2)}`,
      exactMean(summary.strategy, set)?.toFixed(4) ?? '',
      Number.isNaN(summary.deviation) ? '' : summary.deviation.toFixed(1),
      `${summary.best}`,
      `${summary.wins}`,
      summary.pointsLost.toFixed(2),
    ]),
  ]);
}

function toJson(summary: StrategySummary, set: RuleSet): object {
  const { strategy, mean, margin, scores: _, ...figures } = summary;
  return {
    name: strategy.name,
    description: strategy.description,
    mean,
    exactMean: exactMean(strategy, set),
    interval95: [mean - margin, mean + margin],
    ...figures,
    histogram: histogram(summary),
  };
}

export async function tournament(
  files: readonly string[],
  options: TournamentOptions,
): Promise<void> {
  const { rules, games, seed = randomSeed() } = options;
  const print = console.log;
  // A strategy's own logging must not spoil the JSON.
  if (options.json) globalThis.console = new Console(process.stderr);

  const strategies = [...BUILT_IN];
  for (const file of files.filter((name) => !findBuiltIn(name))) {
    const strategy = await loadStrategy(file);
    if (strategies.some(({ name }) => name === strategy.name)) {
      throw new HostError(`The name in ${file}, "${strategy.name}", is taken by another strategy.`);
    }
    strategies.push(strategy);
  }

  const set = RULE_SETS[rules];
  const contest = new Tournament(strategies, set, seed);
  const progress = new Progress();
  while (contest.played < games) {
    progress.show(() => `Playing game ${contest.played + 1} of ${games}`);
    contest.playRound();
  }
  progress.clear();

  const summaries = contest.summaries();
  if (options.json) {
    print(
      JSON.stringify({
        rules,
        games,
        seed,
        strategies: summaries.map((each) => toJson(each, set)),
      }),
    );
  } else {
    const heading = `${count(games, 'game')} each on the same dice (rules ${rules}, seed ${seed})`;
    print(
      [heading, '', ...drawTable(summaries, set), ...summaries.flatMap(drawHistogram)].join('\n'),
    );
  }
  for (const { strategy, forfeits, firstForfeit } of summaries.filter(
    (each) => each.forfeits > 0,
  )) {
    console.error(
      `${strategy.name} forfeited ${count(forfeits, 'game')}. First in ${firstForfeit}.`,
    );
  }
}
