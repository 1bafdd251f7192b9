import { setImmediate as nextTurn } from 'node:timers/promises';
import { chanceFrom } from '../games/chance.ts';
import { DICE_GAMES } from '../games/yahtzee/index.ts';
import { totalLine } from '../games/yahtzee/lines.ts';
import type { RuleSet } from '../games/yahtzee/scoring.ts';
import { turnInWords } from '../games/yahtzee/words.ts';
import { type Card, card, DIVIDER, monospace, text } from '../ui/components.ts';
import { columns } from '../ui/words.ts';
import { BUILT_IN } from './built-in.ts';
import { chanceOf, deal, gameSeed } from './deal.ts';
import { playGame, turnsOf } from './play.ts';
import { scoreGames } from './score.ts';
import { standings, Tally } from './standings.ts';
import type { Strategy } from './strategy.ts';

const TOURNAMENT_GAMES = 200;
const SLICE_MS = 2;
const TOURNAMENT_SHARED_MS = 10_000;

export function autoplayCard(strategy: Strategy, set: RuleSet, seed: string): Card {
  const game = playGame(strategy, set, chanceFrom(seed));
  const { colour, title } = DICE_GAMES[set.name];
  return card(
    colour,
    text(`### 🤖 ${title} · played by ${strategy.name}`, strategy.description),
    DIVIDER,
    ...turnsOf(game).map(({ rolls, after }, index) =>
      text(
        `-# Turn ${index + 1}: ${rolls.map((dice) => dice.join(' ')).join(' → ')}`,
        after?.lastTurn ? `${turnInWords(after.lastTurn)}.` : false,
      ),
    ),
    text(`## ${totalLine(game.last.total)}`),
  );
}

async function playTournament(set: RuleSet, seed: string): Promise<Card> {
  const entrants = BUILT_IN.map((strategy) => ({ strategy, tally: new Tally() }));
  let sliceEnd = 0;
  for (let game = 1; game <= TOURNAMENT_GAMES; game++) {
    if (performance.now() >= sliceEnd) {
      // Short slices let other people's clicks through.
      await nextTurn();
      sliceEnd = performance.now() + SLICE_MS;
    }
    const chances = [chanceOf(deal(set, gameSeed(seed, game)))];
    for (const { strategy, tally } of entrants) {
      tally.add(scoreGames(set, game, chances, (chance) => playGame(strategy, set, chance)));
    }
  }
  const summaries = standings(entrants);
  const { colour, title } = DICE_GAMES[set.name];
  const table = columns([
    ['', 'mean', 'best', 'wins'],
    ...summaries.map(({ strategy, mean, best, wins }) => [
      strategy.name,
      mean.toFixed(1),
      `${best}`,
      `${wins}`,
    ]),
  ]);
  return card(
    colour,
    text(
      `### 🏁 ${title} · tournament`,
      `${TOURNAMENT_GAMES} games each, on the same dice.`,
      monospace(table),
    ),
    ...summaries.map(({ strategy, pointsLost }) =>
      text(
        `**${strategy.name}**: ${strategy.description}`,
        `-# Its choices cost ${pointsLost.toFixed(1)} points a game.`,
      ),
    ),
  );
}

const latest = new Map<RuleSet, { card: Promise<Card>; until: number }>();

/** Everyone who asks within a few seconds gets the same run, so asking cannot hog the bot. */
export function tournamentCard(set: RuleSet, seed: string): Promise<Card> {
  const now = performance.now();
  const shared = latest.get(set);
  if (shared && shared.until > now) return shared.card;
  const run = { card: playTournament(set, seed), until: now + TOURNAMENT_SHARED_MS };
  latest.set(set, run);
  return run.card;
}
