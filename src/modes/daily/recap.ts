// A server's post about the last daily that has closed.

import { addDays, DAY_MS, type Day, mondayOf } from '../../base/calendar.ts';
import { hasDay, streakTo, withDay } from '../../base/day-runs.ts';
import type { Services } from '../../play/context.ts';
import { placeLines } from '../../play/places.ts';
import { openPost, type PostKind } from '../../play/posts.ts';
import { publicSay } from '../../play/shared-card.ts';
import { type Season, seasonOf } from '../../players/averages.ts';
import { relistLeaderboard } from '../../players/relisting.ts';
import { countPlayers, type Placed, readLeaders } from '../../players/standings.ts';
import { bringBack, type Chore, whenDue } from '../../store/chores.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Say } from '../../text/say.ts';
import { BRAND_COLOUR, button, type Card, card, row, text } from '../../ui/components.ts';
import { namesById } from '../../ui/names.ts';
import { messageBody } from '../../ui/reply.ts';
import { OPEN_DAILY } from './cards.ts';
import { DAILY_RANKING } from './events.ts';
import { DICE_TOTALS, STREAKS } from './feats.ts';
import { leaderboardsCloseAt } from './log.ts';
import { daysDue, nextRecapAt } from './recap-time.ts';
import { DUE_RECAPS, openServer, SERVER, type Server } from './server.ts';

const PODIUM = 3;
/** With more on a tied podium, the rest are left to the leaderboard. */
const MOST_NAMED = 10;
/** With more who share a feat, the rest are "others". */
const MOST_SHARING = 3;
/** One day is not yet a streak. */
const SHORTEST_STREAK = 2;

export async function relistForRecap({ store }: Services, server: string, day: Day): Promise<void> {
  for (const period of ['today', 'week'] as const)
    while (await relistLeaderboard(store, server, seasonOf(DAILY_RANKING, period, day)));
}

/** Those in first place, if their figure is at least `least`. */
const readBest = async (
  tx: Transaction,
  server: Server,
  season: Season,
  least = 1,
): Promise<Placed[]> =>
  (await readLeaders(tx, server.id, season, MOST_NAMED)).filter(
    ({ place, figure }) => place === 1 && figure >= least,
  );

/** Undefined for a day on which nobody played. */
export async function recapCard(
  say: Say,
  tx: Transaction,
  server: Server,
  day: Day,
): Promise<Card | undefined> {
  const [season, week] = [
    seasonOf(DAILY_RANKING, 'today', day),
    seasonOf(DAILY_RANKING, 'week', day),
  ];
  const players = await countPlayers(tx, server.id, season);
  if (players === 0) return undefined;
  const podium = (await readLeaders(tx, server.id, season, MOST_NAMED)).filter(
    ({ place = 0, figure }) => place <= PODIUM && figure > 0,
  );
  const endsWeek = mondayOf(addDays(day, 1)) > day;
  const [champions, steadiest, rollers] = await Promise.all([
    endsWeek ? readBest(tx, server, week) : [],
    readBest(tx, server, seasonOf(STREAKS, 'today', day), SHORTEST_STREAK),
    readBest(tx, server, seasonOf(DICE_TOTALS, 'today', day)),
  ]);
  const nameOf = namesById(say, [...podium, ...champions, ...steadiest, ...rollers]);
  const someOf = (people: Placed[]): string =>
    say.list([
      ...people.slice(0, MOST_SHARING).map(nameOf),
      ...(people.length > MOST_SHARING ? [say('recap.others')] : []),
    ]);
  const streak = streakTo(server.completed, day);
  return card(
    BRAND_COLOUR,
    text(
      `### 🌅 ${say('recap.title', { day })}`,
      ...podium.flatMap((line) => placeLines(say, season, line, nameOf)),
    ),
    text(
      say('recap.turnout', { players }),
      streak > 0 && `🔥 ${say('today.streak', { streak })}`,
      steadiest[0] &&
        `🏅 ${say('recap.longestStreak', { names: someOf(steadiest), days: steadiest[0].figure })}`,
      rollers[0] &&
        `🎲 ${say('recap.bestDice', { names: someOf(rollers), points: rollers[0].figure })}`,
      champions.length > 0 &&
        `👑 ${say('recap.champions', { champions: champions.length, names: say.list(champions.map(nameOf)), points: champions[0]?.figure ?? 0 })}`,
    ),
    row(button(say('board.play'), OPEN_DAILY, { style: 'primary' })),
  );
}

const subjectOf = (subject: string): { id: string; day: Day } => {
  const [id = '', day = ''] = subject.split(' ');
  return { id, day };
};

export const RECAP: PostKind = {
  name: 'recap',
  prepare(services, { subject }) {
    const { id, day } = subjectOf(subject);
    return relistForRecap(services, id, day);
  },
  async compose(tx, services, { subject, channel }) {
    const { id, day } = subjectOf(subject);
    const { server } = await openServer(tx, id);
    const shown =
      server.recap?.channel === channel &&
      (await recapCard(publicSay(services, server.recap), tx, server, day));
    return shown ? [messageBody(shown)] : [];
  },
  async refused(tx, { subject, channel }, stoppedBecause) {
    const { handle, server } = await openServer(tx, subjectOf(subject).id);
    if (server.recap?.channel === channel)
      handle.set({ ...server, recap: undefined, stoppedBecause });
  },
};

const scheduleRecaps: Chore = whenDue(
  SERVER,
  DUE_RECAPS,
  async ({ tx, services, handle, value }) => {
    const { calendar } = services;
    const { id, recap, played, recapped } = value;
    if (!recap) return false;
    const days = daysDue(calendar, value).filter(
      (day) => hasDay(played, day) && !hasDay(recapped, day),
    );
    for (const day of days) {
      const post = {
        topic: RECAP.name,
        subject: `${id} ${day}`,
        channel: recap.channel,
        due: leaderboardsCloseAt(calendar, day),
        // A standing keeps three days, so on the fourth this day's leaderboards lose players.
        expires: calendar.instantOf(addDays(day, 3), 0),
      };
      (await openPost(tx, post.topic, post.subject)).set(post);
    }
    handle.set({
      ...value,
      recap: { ...recap, due: nextRecapAt(calendar, value) },
      recapped: days.reduce(withDay, recapped),
    });
    return false;
  },
);

export const RECAP_CHORES: readonly Chore[] = [
  scheduleRecaps,
  bringBack(SERVER, DUE_RECAPS, 2 * DAY_MS, (server, due) => ({
    ...server,
    recap: server.recap && { ...server.recap, due },
  })),
];
