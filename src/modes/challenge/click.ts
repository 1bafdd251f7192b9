// What every click on a challenge's card goes through.

import { asPlayer } from '../../play/as-player.ts';
import type { Action, Context } from '../../play/context.ts';
import { clickedSay, publicSay } from '../../play/shared-card.ts';
import type { Player } from '../../players/player.ts';
import type { Transaction } from '../../store/transaction.ts';
import { followedBy, privateBody, type Reply, redraw, type Show } from '../../ui/reply.ts';
import { withAnnouncement } from './announcing.ts';
import { goneCard } from './card.ts';
import { saveChallenge } from './closing.ts';
import {
  CHALLENGE,
  type Challenge,
  type Closing,
  hasResults,
  type Seat,
  seatOf,
} from './record.ts';
import { resultsCard, retiredCard } from './results.ts';

export interface ChallengeClick {
  readonly context: Context;
  readonly tx: Transaction;
  readonly player: Player;
  readonly challenge: Challenge;
  /** The clicker's. */
  readonly seat: Seat | undefined;
  readonly value: string | undefined;
}

export type Act = (click: ChallengeClick) => Promise<Reply> | Reply;

/** Redraws the invitation of a closed challenge. A private copy becomes the results. */
export const redrawClosed = ({ context, challenge }: ChallengeClick): Reply =>
  redraw(
    context.message?.isPrivate
      ? resultsCard(context.say, challenge, { reader: context.user })
      : retiredCard(publicSay(context.services, challenge), challenge),
  );

/** Saves the challenge as changed. If that closes it, the card and the players are told. */
export async function save(
  { context, tx }: ChallengeClick,
  changed: Challenge,
  reason?: Closing,
): Promise<Reply | undefined> {
  const saved = await saveChallenge(tx, context.services, changed, reason);
  if (!saved.closed) return undefined;
  return withAnnouncement(
    tx,
    context,
    saved,
    redraw(retiredCard(clickedSay(context, saved), saved)),
  );
}

const showResults: Act = (click) => {
  const { context, challenge } = click;
  const { say, user: reader, message } = context;
  const isAside = hasResults(challenge) && !message?.isPrivate;
  return followedBy(
    redrawClosed(click),
    isAside ? [privateBody(resultsCard(say, challenge, { reader }))] : [],
  );
};

/** `showGone` is private for a button on a card that is worth keeping. */
export const onCard =
  (whileOpen: Act, onceClosed: Act = showResults, showGone: Show = redraw): Action =>
  (context, [id = '', locale], value) =>
    asPlayer(context, async (player, tx) => {
      const { value: challenge } = await tx.open(CHALLENGE, id);
      if (!challenge) return showGone(goneCard(clickedSay(context, { locale })));
      const click = {
        context,
        tx,
        player,
        challenge,
        seat: seatOf(challenge, player.id),
        value,
      };
      if (challenge.closed) return onceClosed(click);
      return (await save(click, challenge)) ?? whileOpen(click);
    });
