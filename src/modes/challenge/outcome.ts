// How a challenge ended, in words.

import type { Game } from '../../games/game.ts';
import { titleOf } from '../../games/game.ts';
import { board } from '../../play/board.ts';
import type { Context } from '../../play/context.ts';
import type { SharedEnding } from '../../play/feature.ts';
import type { Play } from '../../players/session.ts';
import { gameOf } from '../../players/session.ts';
import type { Say } from '../../text/say.ts';
import type { Card, Line } from '../../ui/components.ts';
import { namesAmong } from '../../ui/names.ts';
import { cardId } from './card.ts';
import { type Challenge, hasResults, isDuel, rankedSeats, type Seat, winnersOf } from './record.ts';

const NAMES_LISTED = 3;

export const names = (say: Say, challenge: Challenge, seats: readonly Seat[]): string =>
  seats.length > NAMES_LISTED
    ? say('results.players', { players: seats.length })
    : say.list(seats.map(namesAmong(say, challenge.seats)));

export function whyOff(say: Say, challenge: Challenge): string {
  const { closed, seats } = challenge;
  const those = (status: Seat['status']): string =>
    names(
      say,
      challenge,
      seats.filter((seat) => seat.status === status),
    ) || say('off.someone');
  if (closed === 'declined') return say('off.declined', { names: those('declined') });
  if (closed === 'cancelled')
    return say('off.cancelled', { name: names(say, challenge, seats.slice(0, 1)) });
  if (closed === 'deserted') return say('off.deserted', { names: those('left') });
  if (closed !== 'unanswered') return say('off.alone');
  return isDuel(challenge) ? say('off.unanswered', { names: those('invited') }) : say('off.tooFew');
}

export function resultOf(say: Say, { commentary }: Game, { finish }: Seat): string {
  if (!finish) return say('result.forfeited');
  return finish.quit || finish.result === null
    ? say('result.endedEarly')
    : commentary.result(say, finish.result);
}

function whoWon(say: Say, challenge: Challenge, winners: readonly Seat[]): string {
  if (winners.length === 0) return say('challenge.outcome.nobody');
  return say(`challenge.outcome.${winners.length > 1 ? 'tied' : 'won'}`, {
    names: names(say, challenge, winners),
  });
}

/** One line, which makes sense by itself on a locked phone. */
export function headline(say: Say, challenge: Challenge): string {
  const game = gameOf(challenge);
  return say(`challenge.headline.${isDuel(challenge) ? 'duel' : 'open'}`, {
    game: titleOf(say, game),
    outcome: hasResults(challenge)
      ? whoWon(say, challenge, winnersOf(game, challenge))
      : whyOff(say, challenge),
  });
}

function outcomeFor(say: Say, challenge: Challenge, user: string): string {
  const winners = winnersOf(gameOf(challenge), challenge);
  if (!winners.some((seat) => seat.user === user)) return whoWon(say, challenge, winners);
  return say(winners.length > 1 ? 'games.youTied' : 'games.youWon');
}

/** Whose challenge it is, as one of its players would say. */
export function captionFor({ say, user }: Context, challenge: Challenge): string {
  const { seats } = challenge;
  const others = seats.filter((seat) => seat.user !== user);
  if (isDuel(challenge)) return say('challenge.duelWith', { name: names(say, challenge, others) });
  return seats[0]?.user === user
    ? say('challenge.yours')
    : say('challenge.theirs', { name: names(say, challenge, seats.slice(0, 1)) });
}

/** A player's game, with what its board says of the challenge. */
export const inChallenge = (context: Context, challenge: Challenge, play: Play): Play => ({
  ...play,
  contest: {
    caption: captionFor(context, challenge),
    outcome: hasResults(challenge) ? `🏁 ${headline(context.say, challenge)}` : undefined,
  },
});

export const boardIn = (context: Context, challenge: Challenge, play: Play, note?: Line): Card =>
  board(context, inChallenge(context, challenge, play), { note });

export function endingFor({ say, user }: Context, challenge: Challenge): SharedEnding {
  const game = gameOf(challenge);
  const nameOf = namesAmong(say, challenge.seats);
  return {
    opponents: rankedSeats(game, challenge)
      .filter((seat) => seat.user !== user)
      .map((seat) =>
        say('games.opponent', { name: nameOf(seat), result: resultOf(say, game, seat) }),
      ),
    outcome: outcomeFor(say, challenge, user),
    resultsId: cardId(challenge, 'open'),
  };
}
