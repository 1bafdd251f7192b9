import { expect, test } from 'vitest';
import { bestOf } from '../../src/games/coach.ts';
import { findGame, GAMES } from '../../src/games/index.ts';
import { turningLine } from '../../src/play/turning-line.ts';
import { analysisOf, isOver, makeMove, startPlay } from '../../src/players/session.ts';
import { english } from '../../src/text/say.ts';
import { seedWhere } from '../support/tavern.ts';

const DICE = findGame('dice-ten');

/** Perfect play, but for the worst move at each of `slips`. */
function played(game, seed, slips = []) {
  let play = startPlay(game, seed, { mode: 'table' });
  while (!isOver(play)) {
    const options = game.coach.appraise(play.state);
    const flipped = { lowerIsBetter: !game.rules.lowerIsBetter };
    const rules = slips.includes(play.session.moves.length) ? flipped : game.rules;
    ({ play } = makeMove(play, bestOf(rules, options).move));
  }
  return play;
}

const lineFor = (ann, ben) =>
  turningLine(english, [
    { name: 'Ann', play: ann, place: 1 },
    { name: 'Ben', play: ben, place: 2 },
  ]);

const FIVE_ALIKE = seedWhere((chance) => new Set(DICE.rules.start(chance).dice).size === 1);

test('five alike is the turning point for a winner, and only the biggest swing for a loser', () => {
  const [lucky, plain] = [played(DICE, FIVE_ALIKE), played(DICE, 'plain')];
  const luck = analysisOf(lucky).outlook[1] - DICE.coach.mean();
  expect(lineFor(lucky, plain)).toBe(
    `⚡ **Turning point:** Ann rolled five alike on turn 1. That luck was worth ${luck.toFixed(1)} points.`,
  );
  expect(lineFor(plain, lucky)).toContain('**Biggest swing:** Ben rolled five alike');
});

test('luck that both had moved nothing', () => {
  const [perfect, careless] = [played(DICE, FIVE_ALIKE), played(DICE, FIVE_ALIKE, [8])];
  expect(lineFor(perfect, careless)).not.toContain('on turn 1.');
});

test.each(GAMES.filter(({ hasChoices }) => hasChoices))(
  'in $id, equal games have none, and equal results turn on a choice',
  (game) => {
    let equalResults = 0;
    for (let seed = 0; seed < 150; seed++) {
      const [perfect, careless] = [[], [1]].map((slips) => played(game, `${seed}`, slips));
      expect(lineFor(perfect, perfect)).toBe(false);
      const line = lineFor(perfect, careless);
      expect(`${line}`).not.toMatch(/NaN|undefined|try 0/);
      if (!line || analysisOf(perfect).result !== analysisOf(careless).result) continue;
      equalResults++;
      expect(line).toContain('**Turning point:** Ben chose');
    }
    if (game.command === 'ogre') expect(equalResults).toBeGreaterThan(0);
  },
);

test('a duel names no roll that both players made', () => {
  const brawl = findGame('ogre-brawl');
  const lines = Array.from({ length: 200 }, (_, seed) => {
    const pair = [[], [0]].map((slips) => played(brawl, `${seed}`, slips));
    const round = /rolled .* in round (\d+)/.exec(`${lineFor(...pair)}`)?.[1];
    const shortest = Math.min(...pair.map(({ session }) => session.moves.length));
    return round && Number(round) <= shortest;
  });
  expect(lines).not.toContain(true);
});
