// A challenge has one public invitation, which is retired when the challenge closes.

import type { Services } from '../../play/context.ts';
import { publicSay } from '../../play/shared-card.ts';
import { type MessageBody, type Messages, messageBody, placeOf } from '../../ui/reply.ts';
import { goneCard } from './card.ts';
import { CHALLENGE, type Challenge } from './record.ts';
import { challengeCard, retiredCard } from './results.ts';

/** A challenge that was called off may have no record left. */
export function retiredBody(
  services: Services,
  opened: Pick<Challenge, 'locale'>,
  challenge: Challenge | undefined,
): MessageBody {
  const say = publicSay(services, opened);
  return messageBody(challenge ? retiredCard(say, challenge) : goneCard(say));
}

export async function retire(
  services: Services,
  challenge: Challenge,
  messages: Messages,
): Promise<void> {
  const place = placeOf(challenge);
  if (place) await messages.edit(place, retiredBody(services, challenge, challenge));
}

/** The response becomes the invitation, in place of any other. If the challenge has closed meanwhile, it is retired. */
export async function noteInvitation(
  services: Services,
  posted: Challenge,
  messages: Messages,
): Promise<void> {
  const message = await messages.responseId();
  if (!message) {
    const say = publicSay(services, posted);
    return void (await messages.editResponse(
      messageBody(challengeCard(say, posted, { note: say('refusal.madePrivate') })),
    ));
  }
  const current = await services.store.update(posted.id, async (tx) => {
    const handle = await tx.open(CHALLENGE, posted.id);
    if (handle.value) handle.set({ ...handle.value, message });
    return handle.value;
  });
  if (posted.channel && posted.message && posted.mayPost)
    await messages.remove(posted.channel, posted.message);
  if (current?.closed) await messages.editResponse(retiredBody(services, current, current));
}
