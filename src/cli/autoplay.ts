import { findBuiltIn } from '../autoplay/built-in.ts';
import { playGame, turnsOf } from '../autoplay/play.ts';
import { HostError } from '../errors.ts';
import { chanceFrom } from '../games/chance.ts';
import { scoreLines, totalLine } from '../games/yahtzee/lines.ts';
import { hasPip } from '../games/yahtzee/pips.ts';
import { type Dice, RULE_SETS, type RuleSet } from '../games/yahtzee/scoring.ts';
import { randomSeed } from '../seed.ts';
import { loadStrategy } from './strategy-file.ts';

export interface AutoplayOptions {
  readonly rules: RuleSet['name'];
  readonly strategy: string;
  readonly seed?: string;
  readonly draw?: boolean;
}

const THIRDS = [0, 1, 2];

function drawDice(dice: Dice): string[] {
  const across = (piece: (face: number) => string): string => dice.map(piece).join(' ');
  const pips = (face: number, row: number): string =>
    THIRDS.map((column) => (hasPip(face, row, column) ? '●' : ' ')).join(' ');
  return [
    across(() => '┌───────┐'),
    ...THIRDS.map((row) => across((face) => `│ ${pips(face, row)} │`)),
    across(() => '└───────┘'),
  ];
}

export async function autoplay(options: AutoplayOptions): Promise<void> {
  const strategy = findBuiltIn(options.strategy) ?? (await loadStrategy(options.strategy));
  const chance = chanceFrom(options.seed ?? randomSeed());
  const game = playGame(strategy, RULE_SETS[options.rules], chance);

  const lines = turnsOf(game).flatMap(({ rolls, after }) => [
    ...rolls.flatMap((dice) => [
      'you have rolled:',
      dice.map((face) => `[${face}]`).join('  '),
      ...(options.draw ? drawDice(dice) : []),
    ]),
    ...(after ? [...scoreLines(after), ''] : []),
  ]);
  console.log(lines.join('\n'));
  if (game.forfeit) throw new HostError(`${strategy.name} forfeits: ${game.forfeit}.`);
  console.log(totalLine(game.last.total));
}
