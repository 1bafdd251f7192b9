// A challenge's card is not edited as people play, so it says only what stays true until it closes.

import { type CardExtras, sharedCard } from '../../play/shared-card.ts';
import { gameOf } from '../../players/session.ts';
import type { Say, Under } from '../../text/say.ts';
import {
  type Block,
  BRAND_COLOUR,
  type Button,
  type ButtonLook,
  button,
  type Card,
  card,
  fromNow,
  row,
  text,
} from '../../ui/components.ts';
import { ANYONE, customId } from '../../ui/custom-id.ts';
import { namesAmong } from '../../ui/names.ts';
import { type Challenge, isDuel, MOST_PLAYERS } from './record.ts';

/** It has the locale, as a card can outlast its record. */
export const cardId = ({ id, locale = '' }: Challenge, action: string): string =>
  customId(`challenge-${action}`, ANYONE, id, locale);

export const cardButton = (
  say: Say,
  challenge: Challenge,
  action: Under<'challengeButton'>,
  look?: ButtonLook,
): Button => button(say(`challengeButton.${action}`), cardId(challenge, action), look);

export function framed(
  say: Say,
  challenge: Challenge,
  extras: CardExtras,
  ...blocks: Block[]
): Card {
  const [open, over] = isDuel(challenge)
    ? (['duel', 'duelOver'] as const)
    : (['open', 'openOver'] as const);
  return sharedCard(
    say,
    gameOf(challenge),
    say(`challengeKind.${challenge.closed ? over : open}`),
    extras,
    ...blocks,
  );
}

export interface ChallengeExtras extends CardExtras {
  /** The one user who sees a private card. */
  readonly reader?: string;
}

const WAY_OUT_EMOJIS = { decline: '👎', leave: '🚪', cancel: '🗑️', close: '🏁' };

export function invitationCard(say: Say, challenge: Challenge, extras: ChallengeExtras = {}): Card {
  const [host = '', ...guests] = challenge.seats.map(namesAmong(say, challenge.seats));
  const duel = isDuel(challenge);
  const waysOut = duel
    ? (['decline', 'leave', 'cancel'] as const)
    : (['leave', 'cancel', 'close'] as const);
  return framed(
    say,
    challenge,
    extras,
    text(
      duel
        ? say('challenge.invited', { host, guests: say.list(guests) })
        : say('challenge.everyone', { host, most: MOST_PLAYERS }),
      say('challenge.how'),
      `-# ${say(challenge.mayPost ? 'challenge.deadline' : 'challenge.deadlineUnposted', { when: fromNow(challenge.deadline) })}`,
    ),
    // The emojis are for whoever cannot read the card's language.
    row(
      cardButton(say, challenge, 'play', { style: 'primary', emoji: '▶️' }),
      cardButton(say, challenge, 'progress'),
      ...(extras.reader ? [cardButton(say, challenge, 'repost')] : []),
    ),
    row(
      ...waysOut.map((action) =>
        cardButton(say, challenge, action, { emoji: WAY_OUT_EMOJIS[action] }),
      ),
    ),
  );
}

export const goneCard = (say: Say): Card => card(BRAND_COLOUR, text(say('challenge.gone')));

export function progressCard(say: Say, challenge: Challenge, now: number): Card {
  const nameOf = namesAmong(say, challenge.seats);
  return framed(
    say,
    challenge,
    {},
    text(
      ...challenge.seats.map((seat) => `${nameOf(seat)} · ${say(`seatStatus.${seat.status}`)}`),
      `-# ${say('challenge.asOf', { when: fromNow(now) })}`,
    ),
  );
}
