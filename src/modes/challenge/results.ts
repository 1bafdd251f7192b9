import { grade, roundedCost } from '../../games/coach.ts';
import { describeCost } from '../../games/commentary.ts';
import { type Game, MOST_SIDE_BY_SIDE } from '../../games/game.ts';
import type { CardExtras } from '../../play/shared-card.ts';
import { turningLine } from '../../play/turning-line.ts';
import { gameOf, resume } from '../../players/session.ts';
import type { Say } from '../../text/say.ts';
import {
  type Block,
  button,
  type Card,
  DIVIDER,
  type Line,
  row,
  select,
  text,
} from '../../ui/components.ts';
import { customId } from '../../ui/custom-id.ts';
import { namesAmong, plainName, tagsOf, toldApart } from '../../ui/names.ts';
import type { ChallengeExtras } from './card.ts';
import { cardButton, cardId, framed, invitationCard } from './card.ts';
import { names, resultOf, whyOff } from './outcome.ts';
import {
  type Challenge,
  compareSeats,
  hasResults,
  playersOf,
  rankedSeats,
  type Seat,
  seatOf,
  winnersOf,
} from './record.ts';

/** With more, the longest names could overfill a message. */
const COSTS_SHOWN = 10;

function winnerLines(say: Say, game: Game, challenge: Challenge, ranked: readonly Seat[]): Line[] {
  const winners = winnersOf(game, challenge);
  const [first] = winners;
  if (!first) return [say('results.noWinner')];
  const whole = ranked.filter(({ finish }) => finish && !finish.quit);
  const isByCost = whole[winners.length]?.finish?.result === first.finish?.result;
  const costOf = ({ finish }: Seat): number => roundedCost(game.coach, finish?.cost ?? 0);
  const least = Math.min(...whole.map(costOf));
  return [
    winners.length > 1
      ? say('results.tie', { names: names(say, challenge, winners) })
      : say('results.winner', { names: names(say, challenge, winners) }),
    say('results.best', {
      names: names(
        say,
        challenge,
        whole.filter((seat) => costOf(seat) === least),
      ),
    }),
    isByCost && say('challenge.byCost'),
  ];
}

/** Empty if none of these seats has a game to show. */
export function scorecardsOf(say: Say, game: Game, seats: readonly Seat[]): Block[] {
  const tags = tagsOf(seats);
  const games = seats.flatMap(({ finish }, at) =>
    finish?.session ? [{ tag: tags[at] ?? '', state: resume(finish.session).state }] : [],
  );
  // Letters speak for themselves, but numbers do not.
  const nameOf = namesAmong(say, seats);
  const legend = seats.map((seat, at) => `\`${tags[at]}\` ${nameOf(seat)}`).join(' · ');
  const isNumbered = /\d/.test(tags.join());
  return games.length > 0
    ? [text(game.view.sideBySide(say, games), isNumbered && `-# ${legend}`)]
    : [];
}

const placeAmong = (game: Game, ranked: readonly Seat[], seat: Seat): number =>
  1 + ranked.findIndex((other) => !compareSeats(game, seat, other));

const howPlayed = (say: Say, game: Game, cost: number): string =>
  game.coach.measure.isChance
    ? say('results.grade', { grade: grade(game.coach, { cost, quit: false }) })
    : say('results.cost', { cost: describeCost(say, game, cost) });

/** Who won, and everyone's place. It has no controls. */
function standings(say: Say, game: Game, challenge: Challenge, ranked: readonly Seat[]): Block[] {
  const nameOf = namesAmong(say, challenge.seats);
  const lines = ranked.flatMap((seat, at) => [
    `**#${placeAmong(game, ranked, seat)}** ${nameOf(seat)} · ${resultOf(say, game, seat)}`,
    seat.finish?.quit === false &&
      at < COSTS_SHOWN &&
      `-# ${howPlayed(say, game, seat.finish.cost)}`,
  ]);
  const firstTwo = ranked.slice(0, 2).flatMap((seat) => {
    const session = seat.finish?.quit === false && seat.finish.session;
    const place = placeAmong(game, ranked, seat);
    return session ? { name: nameOf(seat), play: resume(session), place } : [];
  });
  const cutShort = playersOf(challenge).length - ranked.length;
  return [
    text(...winnerLines(say, game, challenge, ranked), turningLine(say, firstTwo)),
    DIVIDER,
    text(...lines, cutShort > 0 && `-# ${say('results.cutShort', { players: cutShort })}`),
  ];
}

function scorecards(say: Say, game: Game, challenge: Challenge, ranked: readonly Seat[]): Block[] {
  const leaders = ranked.slice(0, MOST_SIDE_BY_SIDE);
  const apart = toldApart(say, challenge.seats);
  const everyone = ranked.map((seat, at) => ({
    label: `#${placeAmong(game, ranked, seat)} ${plainName(say, apart(seat).name ?? '')}`,
    value: `${at}`,
  }));
  return [
    ...scorecardsOf(say, game, leaders),
    ...(ranked.length > leaders.length
      ? [row(select(say('results.scorecard'), cardId(challenge, 'scorecard'), everyone))]
      : []),
  ];
}

/** What the invitation becomes once its challenge has closed. */
export function retiredCard(say: Say, challenge: Challenge, extras: CardExtras = {}): Card {
  const game = gameOf(challenge);
  const blocks = hasResults(challenge)
    ? standings(say, game, challenge, rankedSeats(game, challenge))
    : [text(whyOff(say, challenge))];
  return framed(say, challenge, extras, ...blocks);
}

export function resultsCard(say: Say, challenge: Challenge, extras: ChallengeExtras = {}): Card {
  if (!hasResults(challenge)) return retiredCard(say, challenge, extras);
  const game = gameOf(challenge);
  const ranked = rankedSeats(game, challenge);
  const { reader } = extras;
  const own = reader && seatOf(challenge, reader)?.finish?.session;
  return framed(
    say,
    challenge,
    extras,
    ...standings(say, game, challenge, ranked),
    ...scorecards(say, game, challenge, ranked),
    row(
      cardButton(say, challenge, 'rematch', { style: 'primary' }),
      cardButton(say, challenge, 'mine'),
      ...(own
        ? [button(say('board.review'), customId('review', reader, own.id, challenge.id))]
        : []),
    ),
  );
}

export const challengeCard = (say: Say, challenge: Challenge, extras?: ChallengeExtras): Card =>
  (challenge.closed ? resultsCard : invitationCard)(say, challenge, extras);
