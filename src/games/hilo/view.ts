import type { Say } from '../../text/say.ts';
import type { Line } from '../../ui/components.ts';
import {
  type Block,
  type Button,
  button,
  monospace,
  row,
  rows,
  text,
} from '../../ui/components.ts';
import { COMMON_REFUSALS, type Scene, type View } from '../game.ts';
import { evenOffers, unevenOffers } from './offers.ts';
import { HIGHEST, parseGuess, type Round } from './rules.ts';

const GUESSES_SHOWN = 12;
const GAUGE_WIDTH = 25;

function gauge(say: Say, { low, high }: Round): string {
  const cell = (guess: number): number => Math.floor(((guess - 1) * GAUGE_WIDTH) / HIGHEST);
  const open = '█'.repeat(cell(high) - cell(low) + 1);
  return monospace([
    low === high ? say('hilo.left.last', { low }) : say('hilo.left', { low, high }),
    ('░'.repeat(cell(low)) + open).padEnd(GAUGE_WIDTH, '░'),
  ]);
}

function history(say: Say, { guesses, tries, secret }: Round): string | false {
  const shown = guesses.slice(-GUESSES_SHOWN).map((guess) => {
    if (guess === secret) return `**${guess}**`;
    return say(guess > secret ? 'hilo.past.high' : 'hilo.past.low', { guess });
  });
  const older = tries > shown.length ? '… ' : '';
  return tries > 0 && `-# ${say('hilo.past', { tries, guesses: older + shown.join(' · ') })}`;
}

function headline(
  { end, tries, secret, guesses }: Round,
  { say, number: round, keepsSecrets, isStudy }: Scene,
): Line {
  if (end === 'won') return `**${say('hilo.won', { round, tries })}**`;
  if (end === 'quit' && keepsSecrets) return `**${say('hilo.ended.secret', { round })}**`;
  if (end === 'quit') return `**${say('hilo.ended', { round, secret })}**`;
  const last = guesses.at(-1);
  // The answer to the last guess would be read as the answer to the one that is studied.
  if (isStudy) return false;
  if (last === undefined) return `**${say('hilo.ask')}**`;
  return `**${say(last > secret ? 'hilo.high' : 'hilo.low')}**\n${say('hilo.again')}`;
}

const guessControls = (
  offers: number[],
  { say, links }: Scene,
  shared: readonly Button[],
): Block[] => [
  ...rows(offers.map((guess) => button(`${guess}`, links.move(`${guess}`)))),
  row(button(say('hilo.type'), links.prompt(), { style: 'primary' }), ...shared),
];

export const hiloView: View<Round> = {
  picture: (round, scene) => [
    text(headline(round, scene), !round.end && gauge(scene.say, round), history(scene.say, round)),
  ],

  glance: (round, { say }) => text(gauge(say, round)),

  controls: (round, scene, shared) => guessControls(evenOffers(round), scene, shared),

  sideBySide: (say, rounds) =>
    [
      say('hilo.secret', { secret: rounds[0]?.state.secret ?? '' }),
      ...rounds.map(
        ({ tag, state }) =>
          `\`${tag}\` ${state.tries > GUESSES_SHOWN ? '… ' : ''}${state.guesses.slice(-GUESSES_SHOWN).join(' · ') || say('hilo.noGuess')}`,
      ),
    ].join('\n'),

  howTo: 'howTo.hilo',

  rules: ['rules.hilo'],

  refusals: COMMON_REFUSALS,

  interpret(input, say) {
    const move = parseGuess(input, [say('hilo.quit.word'), say('hilo.quit')]);
    if (move) return { move };
    return { refusal: 'hilo.badGuess' };
  },

  quit: { label: 'hilo.quit', warning: 'hilo.quit.warning' },

  prompt: { title: 'game.hilo', label: 'hilo.ask', example: 'hilo.example' },

  menu: {
    play: 'hilo.menu.play',
    stats: 'hilo.menu.stats',
    leave: 'hilo.menu.leave',
  },
};

export const tollsView: View<Round> = {
  ...hiloView,

  howTo: 'howTo.hilo-tolls',

  rules: ['rules.hilo-tolls'],

  picture: (round, scene) => [
    ...hiloView.picture(round, scene),
    text(
      !round.end && scene.say('tolls.prices', round.prices),
      round.end
        ? scene.say('tolls.paid', { paid: round.paid })
        : scene.say('tolls.paidSoFar', { paid: round.paid }),
      round.tries === 0 && `-# ${scene.say('tolls.aim')}`,
    ),
  ],

  glance: (round, { say }) => text(gauge(say, round), say('tolls.prices', round.prices)),

  controls: (round, scene, shared) => guessControls(unevenOffers(round), scene, shared),
};
