import type { Command, Context } from '../src/chat/context.ts';
import { userOption } from '../src/chat/options.ts';
import { PRIVACY_ACTIONS, unreadableCard } from '../src/chat/privacy.ts';
import { post, type Reply, type Show, whisper } from '../src/chat/reply.ts';
import { statsCard } from '../src/chat/stats-card.ts';
import { Player } from '../src/sessions/player.ts';
import { headToHead } from '../src/social/rivalries.ts';
import { unlessUnreadable } from '../src/store/transaction.ts';

const showStats = ({ services, user }: Context, subject: string, show: Show): Promise<Reply> =>
  services.store.update(user, async (tx) => {
    const rivalry = subject === user ? undefined : await headToHead(tx, user, subject);
    const opening = Player.open(tx, subject);
    const player = await (rivalry ? opening : unlessUnreadable(opening));
    if (!player) return whisper(unreadableCard(user));
    return show(statsCard(player, services.calendar.today().day, rivalry));
  });

export const stats: Command = {
  definition: {
    name: 'stats',
    description: "See your statistics, or another player's",
    options: [userOption('player', 'Whose statistics to show')],
  },
  help: "Your results in every game, or another player's. Your own card can export or delete your data.",
  run: (context, { player }) => showStats(context, player ?? context.user, post),
  actions: { ...PRIVACY_ACTIONS, stats: (context) => showStats(context, context.user, whisper) },
};
