import { button, monospace, row, rows, text } from '../../ui/components.ts';
import { count } from '../../ui/words.ts';
import { COMMON_REFUSALS, type Scene, type View } from '../game.ts';
import { HIGHEST, parseGuess, type Round } from './rules.ts';

const NUMBER_BUTTONS = 20;
const GUESSES_SHOWN = 12;
const GAUGE_WIDTH = 25;
const ASK = `Guess a number between 1 and ${HIGHEST}`;

const midpoint = (low: number, high: number): number => Math.floor((low + high) / 2);

/** Evenly spread guesses with the midpoint among them, or every number if few remain. */
export function offeredGuesses(low: number, high: number): number[] {
  const size = high - low + 1;
  const offered = Math.min(size, NUMBER_BUTTONS);
  // The tenth step of twenty lands on the midpoint, but for rounding when the size is odd.
  return Array.from({ length: offered }, (_, index) =>
    size > offered && index + 1 === offered / 2
      ? midpoint(low, high)
      : low - 1 + Math.round(((index + 1) * size) / offered),
  );
}

function gauge({ low, high }: Round): string {
  const cell = (guess: number): number => Math.floor(((guess - 1) * GAUGE_WIDTH) / HIGHEST);
  const open = '█'.repeat(cell(high) - cell(low) + 1);
  const left = low === high ? `only ${low}` : `${low} to ${high}`;
  return monospace([
    `Still possible: ${left}`,
    ('░'.repeat(cell(low)) + open).padEnd(GAUGE_WIDTH, '░'),
  ]);
}

function history({ guesses, tries, secret }: Round): string | false {
  const shown = guesses.slice(-GUESSES_SHOWN).map((guess) => {
    if (guess === secret) return `**${guess}**`;
    return `${guess} ${guess > secret ? 'high' : 'low'}`;
  });
  const older = tries > shown.length ? '… ' : '';
  return tries > 0 && `-# Guesses (${tries}): ${older}${shown.join(' · ')}`;
}

function headline(round: Round, { number, keepsSecrets }: Scene): string {
  if (round.end === 'won') {
    const guesses = count(round.tries, 'guess', 'guesses');
    return `**Congratulations! You won round ${number} in ${guesses}.**`;
  }
  if (round.end === 'quit') {
    const secret = keepsSecrets
      ? 'The results will show the number'
      : `The number was ${round.secret}`;
    return `**Round ${number} has been terminated. ${secret}.**`;
  }
  const last = round.guesses.at(-1);
  if (last === undefined) return `**${ASK}**`;
  const verdict = last > round.secret ? '**Your guess is high.**' : '**Your guess is low.**';
  return `${verdict}\nGuess again or enter 'quit' to end the round`;
}

export const hiloView: View<Round> = {
  picture: (round, scene) => [
    text(headline(round, scene), !round.end && gauge(round), history(round)),
  ],

  controls: ({ low, high }, { links }, shared) => [
    ...rows(offeredGuesses(low, high).map((guess) => button(`${guess}`, links.move(`${guess}`)))),
    row(button('Type a guess', links.prompt(), { style: 'primary' }), ...shared),
  ],

  sideBySide: (rounds) =>
    [
      `The number was **${rounds[0]?.state.secret}**.`,
      ...rounds.map(
        ({ tag, state }) =>
          `\`${tag}\` ${state.tries > GUESSES_SHOWN ? '… ' : ''}${state.guesses.slice(-GUESSES_SHOWN).join(' · ') || 'no guess'}`,
      ),
    ].join('\n'),

  refusals: COMMON_REFUSALS,

  interpret(input) {
    const move = parseGuess(input);
    if (move) return { move };
    return { refusal: `A guess is a whole number from 1 to ${HIGHEST}. That one was not counted.` };
  },

  quit: { label: 'End round', warning: 'It would count as a round quit.' },

  prompt: { title: 'HiLo', label: ASK, example: "A number, or 'quit'" },

  menu: {
    play: '1. Play a round of HiLo.',
    stats: '2. View game statistics.',
    leave: '3. Quit the game',
  },
};
