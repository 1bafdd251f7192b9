// Every interaction, one at a time.
import type { Game } from '../../src/games/game.ts';
import { GAMES } from '../../src/games/index.ts';
import type { Message, OptionValues } from '../../src/playground/stand-in/types.ts';
import { nextMessage } from '../players/next-message.ts';
import { type Seat, textOf } from '../players/seat.ts';
import { buttonsFor, finish, press } from './boards.ts';
import { type Time, untimed } from './stopwatch.ts';
import { RANKED_GAME } from './stores.ts';

const VARIANT_OPTIONS: Readonly<Record<string, string>> = { yahtzee: 'rules', ogre: 'mode' };

/** An apology is quick, and must not pass for the real answer. */
async function saying(seat: Seat, expected: RegExp, answer: Promise<Message>): Promise<Message> {
  const message = await answer;
  if (!expected.test(textOf(message))) throw seat.failure(`answered: ${textOf(message)}`);
  return message;
}

async function begin(seat: Seat, { command, variant, view }: Game): Promise<Message> {
  const option = VARIANT_OPTIONS[command];
  const opened = await seat.command(command, option ? { [option]: variant } : {});
  return view.menu ? press(seat, opened, 'begin') : opened;
}

async function soloGame(seat: Seat, time: Time, game: Game): Promise<void> {
  const { id, hasChoices } = game;
  const ended = await finish(seat, await begin(seat, game), time, id);
  await time(`${id}: review`, () => saying(seat, /Review/, press(seat, ended, 'review')));
  const board = await time(`${id}: play again`, () => press(seat, ended, 'again'));
  // In a second game, as a hint keeps a result off the leaderboards.
  if (hasChoices) await time(`${id}: hint`, () => saying(seat, /Hint/, press(seat, board, 'hint')));
  await finish(seat, board, untimed, id);
}

async function daily(seat: Seat, time: Time): Promise<void> {
  const card = await time('/daily', () => saying(seat, /daily/i, seat.command('daily')));
  for (const { custom_id } of buttonsFor(card, 'daily-play')) {
    const board = await time('daily event: open', () => seat.click(card, custom_id));
    await finish(seat, board, time, 'daily event');
  }
}

async function sitDown(seat: Seat, card: Message): Promise<Message> {
  const isOwnBoard = ({ visibleTo }: Message): boolean => visibleTo === seat.user.id;
  const [board] = await Promise.all([
    nextMessage(seat.arena.discord, isOwnBoard),
    press(seat, card, 'challenge-play'),
  ]);
  return board;
}

/** On classic dice, whose long games are the most work to close. */
async function challenge(seat: Seat, time: Time, rivals: readonly Seat[]): Promise<void> {
  const options = { rules: 'classic', opponent: (rivals[0] ?? seat).user };
  const card = await time('challenge: make', () =>
    saying(seat, /challenges/, seat.command('yahtzee', options)),
  );
  const board = await time('challenge: sit down', () => sitDown(seat, card));
  await Promise.all(
    rivals.map(async (rival) => finish(rival, await sitDown(rival, card), untimed, 'rival')),
  );
  await Promise.all([
    nextMessage(seat.arena.discord, (message) => textOf(message).includes('challenge over')),
    finish(seat, board, time, `challenge of ${rivals.length + 1}`),
  ]);
}

export async function tour(seat: Seat, time: Time, rivals: readonly Seat[]): Promise<void> {
  const ask = (name: string, expected: RegExp, options: OptionValues = {}): Promise<Message> =>
    time([`/${name}`, ...Object.values(options)].join(' '), () =>
      saying(seat, expected, seat.command(name, options)),
    );

  for (const game of GAMES) await soloGame(seat, time, game);
  await daily(seat, time);
  await ask('stats', /played/);
  await ask('leaderboard', /<@/);
  await ask('leaderboard', /<@/, { game: RANKED_GAME, period: 'all' });
  await ask('yahtzee', /TOTAL/, { autoplay: 'optimal', rules: 'classic' });
  await challenge(seat, time, rivals);
}

/** Apart from the tour: for some seconds Tavern answers a repeat with the same result. */
export const tournament = (seat: Seat, time: Time, rules: string): Promise<Message> =>
  time(`/yahtzee tournament ${rules}`, () =>
    saying(seat, /games each/, seat.command('yahtzee', { autoplay: 'tournament', rules })),
  );
