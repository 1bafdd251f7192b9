import type { Say } from '../../text/say.ts';
import type { Pair } from '../coach.ts';
import type { Commentary } from '../commentary.ts';
import type { Explanation } from '../reason.ts';
import { chanceRow, figureRow } from '../reason.ts';
import { teachesNothing } from './coach.ts';
import { guessReason } from './reasons.ts';
import type { Round } from './rules.ts';
import { skippedBy } from './rules.ts';

function explainGuess(say: Say, round: Round, pair: Pair): Explanation {
  const { low, high, prices } = round;
  if (teachesNothing(round, pair.played))
    return { lesson: say('hiloLesson.wasted', { low, high, left: `${high - low + 1}` }), rows: [] };
  const { best, other, lesson } = guessReason(round, pair);
  const toll = Math.max(prices.high, prices.low);
  const way = prices.high > prices.low ? 'high' : 'low';
  return {
    lesson: say(`hiloLesson.${lesson}`, { toll, way, guess: pair.played }),
    rows:
      lesson === 'even'
        ? [
            figureRow(say, say('row.below'), best.below, other.below),
            figureRow(say, say('row.above'), best.above, other.above),
          ]
        : [
            chanceRow(say, say('row.risk', { toll }), best.risk, other.risk),
            figureRow(say, say('row.toll'), best.toll, other.toll, 2),
            figureRow(say, say('row.laterTolls'), best.later, other.later, 2),
          ],
  };
}

export const hiloCommentary: Commentary<Round> = {
  name: (say, _round, move) =>
    skippedBy(move) ? say('hilo.name.skipped') : say('hilo.name', { guess: move }),
  reason: explainGuess,
  luck(say, { after: { guesses, tries, secret, end } }, name) {
    const guess = guesses.at(-1) ?? 0;
    const way = end ? 'right' : guess > secret ? 'high' : 'low';
    return say('luck.guess', { name, guess, way, when: say('when.guess', { turn: tries }) });
  },
  when: 'when.guess',
  result: (say, guesses) => say('hilo.result', { guesses }),
  cost: (say, cost) => say('hilo.cost', { cost }),
  outlook: 'hilo.outlook',
  kinds: {
    lopsided: 'hilo.kind.lopsided',
    risky: 'tolls.kind.risky',
    timid: 'tolls.kind.timid',
    wasted: 'hilo.kind.wasted',
  },
};

export const tollsCommentary: Commentary<Round> = {
  ...hiloCommentary,
  result: (say, paid) => say('tolls.result', { paid }),
  cost: (say, cost) => say('tolls.cost', { cost }),
  outlook: 'tolls.outlook',
};
