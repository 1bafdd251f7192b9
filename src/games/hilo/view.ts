import {
  type Block,
  type Button,
  button,
  monospace,
  row,
  rows,
  text,
} from '../../ui/components.ts';
import { count } from '../../ui/words.ts';
import { COMMON_REFUSALS, type Scene, type View } from '../game.ts';
import { evenOffers, unevenOffers } from './offers.ts';
import { HIGHEST, parseGuess, type Round } from './rules.ts';

const GUESSES_SHOWN = 12;
const GAUGE_WIDTH = 25;
const ASK = `Guess a number between 1 and ${HIGHEST}`;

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

const guessControls = (offers: number[], { links }: Scene, shared: readonly Button[]): Block[] => [
  ...rows(offers.map((guess) => button(`${guess}`, links.move(`${guess}`)))),
  row(button('Type a guess', links.prompt(), { style: 'primary' }), ...shared),
];

export const hiloView: View<Round> = {
  picture: (round, scene) => [
    text(headline(round, scene), !round.end && gauge(round), history(round)),
  ],

  controls: (round, scene, shared) => guessControls(evenOffers(round), scene, shared),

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

export const tollsView: View<Round> = {
  ...hiloView,

  picture: (round, scene) => [
    ...hiloView.picture(round, scene),
    text(
      `Toll: **${round.prices.high}** if too high, **${round.prices.low}** if too low`,
      round.end ? `**Paid: ${round.paid}**` : `Paid so far: **${round.paid}**`,
      round.tries === 0 && '-# The right guess is free, and the lowest total wins.',
    ),
  ],

  controls: (round, scene, shared) => guessControls(unevenOffers(round), scene, shared),
};
