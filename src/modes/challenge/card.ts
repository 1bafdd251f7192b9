import { TimestampStyles, time, userMention } from 'discord.js';
import { describeCost } from '../../games/coach.ts';
import type { Game } from '../../games/game.ts';
import { gameOf } from '../../play/session.ts';
import {
  type Block,
  type Button,
  type ButtonLook,
  button,
  type Card,
  card,
  DIVIDER,
  row,
  text,
} from '../../ui/components.ts';
import { ANYONE, customId } from '../../ui/custom-id.ts';
import { nameOf } from '../../ui/names.ts';
import { listOf } from '../../ui/words.ts';
import {
  type Challenge,
  compareSeats,
  hasJoined,
  hasRoom,
  MOST_PLAYERS,
  type Seat,
} from './record.ts';

const STATUS: Record<Seat['status'], string> = {
  invited: '✉️ invited',
  declined: '✖️ declined',
  playing: '⏳ playing',
  finished: '✅ finished',
  forfeited: 'forfeited',
};

const cardButton = ({ id }: Challenge, label: string, action: string, look?: ButtonLook): Button =>
  button(label, customId(`challenge-${action}`, ANYONE, id), look);

const names = (seats: readonly Seat[]): string => listOf(seats.map(nameOf));

function progress(challenge: Challenge): Block[] {
  const invited = challenge.seats.filter(({ status }) => status === 'invited');
  const answers = [
    cardButton(challenge, 'Accept', 'accept', { style: 'success' }),
    cardButton(challenge, 'Decline', 'decline'),
  ];
  return [
    text(
      invited.length > 0 &&
        !challenge.locked &&
        `${names(challenge.seats.slice(0, 1))} challenges ${listOf(invited.map(({ user }) => userMention(user)))}!`,
      'Everyone gets the same luck, and plays privately in their own time.',
    ),
    text(...challenge.seats.map((seat) => `${nameOf(seat)} · ${STATUS[seat.status]}`)),
    text(
      `-# Up to ${MOST_PLAYERS} players. Results show when all have finished, or ${time(new Date(challenge.deadline), TimestampStyles.RelativeTime)}.`,
    ),
    ...(invited.length > 0 ? [row(...answers)] : []),
    row(
      cardButton(challenge, 'Play', 'play', { style: 'primary' }),
      ...(hasRoom(challenge) ? [cardButton(challenge, 'Join', 'join')] : []),
      cardButton(challenge, 'Refresh', 'refresh'),
    ),
  ];
}

function resultOf(game: Game, { finish }: Seat): string {
  if (!finish) return STATUS.forfeited;
  if (finish.quit || finish.result === null) return 'ended early';
  const result = `**${game.coach.describeResult(finish.result)}**`;
  return `${result}\n-# Their choices cost ${describeCost(game.coach, finish.cost)}`;
}

function honours(game: Game, ranked: readonly Seat[]): string[] {
  const whole = ranked.filter(({ finish }) => finish && !finish.quit);
  const [first] = whole;
  if (!first) return ['Nobody played to the end.'];
  const winners = whole.filter((seat) => compareSeats(game, first, seat) === 0);
  const least = Math.min(...whole.map(({ finish }) => finish?.cost ?? 0));
  const soundest = whole.filter(({ finish }) => finish?.cost === least);
  return [
    winners.length > 1 ? `🤝 **A tie:** ${names(winners)}` : `🏆 **Winner:** ${names(winners)}`,
    `🧠 **Played best:** ${names(soundest)}`,
  ];
}

function results(game: Game, challenge: Challenge): Block[] {
  const ranked = challenge.seats.filter(hasJoined).sort((a, b) => compareSeats(game, a, b));
  const absent = challenge.seats
    .filter((seat) => !hasJoined(seat))
    .map(
      (seat) => `-# ${nameOf(seat)} ${seat.status === 'declined' ? 'declined' : 'did not answer'}.`,
    );
  if (ranked.length < 2)
    return [text('This challenge has no second player, so it is off.', ...absent)];

  const place = (seat: Seat): number =>
    1 + ranked.findIndex((other) => compareSeats(game, seat, other) === 0);
  return [
    text(...honours(game, ranked)),
    DIVIDER,
    text(
      ...ranked.map((seat) => `**#${place(seat)}** ${nameOf(seat)} · ${resultOf(game, seat)}`),
      ...absent,
    ),
    row(
      cardButton(challenge, 'Rematch', 'rematch', { style: 'primary' }),
      cardButton(challenge, 'My game', 'play'),
    ),
  ];
}

export function challengeCard(challenge: Challenge, note?: string): Card {
  const game = gameOf(challenge);
  return card(
    game.colour,
    text(
      `### ${game.emoji} ${game.title} · challenge${challenge.closed ? ' over' : ''}`,
      note && `> ${note}`,
    ),
    ...(challenge.closed ? results(game, challenge) : progress(challenge)),
  );
}
