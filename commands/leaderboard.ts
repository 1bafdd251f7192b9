import { asPlayer, type Command } from '../src/chat/context.ts';
import { BOARDS, bestsCard, leaderboardCard } from '../src/chat/leaderboard-cards.ts';
import { choiceOption } from '../src/chat/options.ts';
import { NOT_UNDERSTOOD, post } from '../src/chat/reply.ts';
import { DAILY_BOARD, PERIODS, readLeaderboard } from '../src/social/standings.ts';

export const leaderboard: Command = {
  definition: {
    name: 'leaderboard',
    description: 'See who plays best in this server',
    options: [
      choiceOption(
        'game',
        'The daily, or one game',
        BOARDS.map(({ id }) => id),
      ),
      choiceOption('period', 'Today, this week, or all time', PERIODS),
    ],
  },
  help: "This server's ten best, by the quality of their choices.",
  run(context, { game = DAILY_BOARD, period: asked = game === DAILY_BOARD ? 'today' : 'week' }) {
    const { server, user, services } = context;
    if (server === undefined) return asPlayer(context, (player) => post(bestsCard(player)));
    const board = BOARDS.find(({ id }) => id === game);
    const period = PERIODS.find((each) => each === asked);
    if (!board || !period) return NOT_UNDERSTOOD;
    const query = { server, user, board: board.id, period, day: services.calendar.today().day };
    return services.store.update(user, async (tx) =>
      post(leaderboardCard(board, period, await readLeaderboard(tx, query))),
    );
  },
};
