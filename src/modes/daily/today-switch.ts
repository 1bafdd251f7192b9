// A manager's switch for today's card.

import type { Context } from '../../play/context.ts';
import { type Block, BRAND_COLOUR, button, card, section } from '../../ui/components.ts';
import { customId } from '../../ui/custom-id.ts';
import { privately, type Reply, redraw } from '../../ui/reply.ts';
import { openServer, type Server } from './server.ts';
import { LIVE_CARD, removeCard } from './today-live.ts';

export const cardSwitch = ({ say, user }: Context, { isCardOff }: Server): Block =>
  section(
    button(
      say(isCardOff ? 'today.switchOn' : 'recap.switchOff'),
      customId('server-card', user, isCardOff ? 'on' : 'off'),
    ),
    say(isCardOff ? 'today.off' : 'today.on'),
  );

export const showCardSwitch = (context: Context, id: string): Promise<Reply> =>
  context.services.store.update(context.user, async (tx) =>
    privately(card(BRAND_COLOUR, cardSwitch(context, (await openServer(tx, id)).server))),
  );

/** A card that is no longer kept current is taken down, where Tavern can. */
export const switchCard = (context: Context, id: string, isCardOff: boolean): Promise<Reply> =>
  context.services.store.update(context.user, async (tx) => {
    const [{ handle, server }, live] = await Promise.all([
      openServer(tx, id),
      tx.open(LIVE_CARD, id),
    ]);
    const switched = { ...server, isCardOff };
    handle.set(switched);
    const reply = redraw(card(BRAND_COLOUR, cardSwitch(context, switched)));
    const shown = live.value;
    if (!isCardOff || shown?.day !== context.services.calendar.today().day) return reply;
    live.set(undefined);
    return { ...reply, afterwards: (messages) => removeCard(shown, messages) };
  });
