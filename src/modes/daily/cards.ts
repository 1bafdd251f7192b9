import { addDays, type Calendar, type Day } from '../../base/calendar.ts';
import { hasDay } from '../../base/day-runs.ts';
import { FULL_GRADE } from '../../games/coach.ts';
import type { Game } from '../../games/game.ts';
import { titleOf } from '../../games/game.ts';
import type { Context } from '../../play/context.ts';
import type { StatsPage } from '../../play/feature.ts';
import type { Player } from '../../players/player.ts';
import type { Transaction } from '../../store/transaction.ts';
import { unlessUnreadable } from '../../store/transaction.ts';
import type { PlainKey, Say } from '../../text/say.ts';
import {
  type Block,
  BRAND_COLOUR,
  button,
  type Card,
  card,
  DIVIDER,
  fromNow,
  row,
  section,
  text,
} from '../../ui/components.ts';
import { ANYONE, customId } from '../../ui/custom-id.ts';
import { nameOf } from '../../ui/names.ts';
import { DAILY, isEvent, wasBegunBeforeDeletion } from './events.ts';
import {
  currentStreak,
  DAILY_LOG,
  type DayEntry,
  entryFor,
  eventsOf,
  isComplete,
  leaderboardsCloseAt,
  scoreOf,
} from './log.ts';
import { openServer } from './server.ts';
import { cardSwitch } from './today-switch.ts';

export const OPEN_DAILY = customId('daily-open', ANYONE);

const SQUARES = 5;

/** From the grade alone, so it gives away nothing about the number, the dice or the ogre. */
function squares(grade: number): string {
  const earned = Math.floor((grade * SQUARES) / FULL_GRADE);
  const half = Number(earned < Math.round((grade * SQUARES) / FULL_GRADE));
  return `${'🟩'.repeat(earned)}${'🟨'.repeat(half)}${'⬜'.repeat(SQUARES - earned - half)} ${grade}`;
}

export const isBegun = (player: Player, day: Day, game: Game): boolean =>
  player.games.sessions.some(isEvent(day, game));

function eventRow(say: Say, player: Player, day: Day, game: Game): Block {
  const grade = entryFor(player.notes(DAILY_LOG), day)?.grades[game.id];
  const id = customId('daily-play', player.id, day, game.id);
  const title = `**${game.emoji} ${titleOf(say, game)}**`;
  if (grade !== undefined) return section(button(say('games.view'), id), title, squares(grade));
  const begun = isBegun(player, day, game);
  return section(
    button(begun ? say('daily.resume') : say('board.play'), id, { style: 'primary' }),
    title,
    begun ? `-# ${say('daily.inProgress')}` : `-# ${say('daily.unplayed')}`,
  );
}

const scoreLine = (entry: DayEntry | undefined): string =>
  `${entry ? scoreOf(entry) : 0} / ${eventsOf(entry).length * FULL_GRADE}`;

const totals = (say: Say, player: Player, entry: DayEntry | undefined, today: Day): string =>
  say('daily.totals', {
    score: scoreLine(entry),
    streak: currentStreak(player.notes(DAILY_LOG), today),
  });

const shareId = (player: Player, day: Day): string => customId('daily-share', player.id, day);

function yesterday(say: Say, player: Player, entry: DayEntry, calendar: Calendar): Block[] {
  const heading = say('daily.yesterday', { score: scoreLine(entry) });
  if (isComplete(entry))
    return [
      DIVIDER,
      section(button(say('daily.shareYesterday'), shareId(player, entry.day)), heading),
    ];
  const closing = leaderboardsCloseAt(calendar, entry.day);
  const said = say(calendar.now() < closing ? 'daily.late' : 'daily.later', {
    when: fromNow(closing),
  });
  const log = player.notes(DAILY_LOG);
  const streak = hasDay(log.completed, addDays(entry.day, -1))
    ? currentStreak(log, calendar.today().day)
    : 0;
  return [
    DIVIDER,
    text(heading, streak > 0 && say('daily.keepStreak', { streak }), `-# ${said}`),
    ...eventsOf(entry).map((game) => eventRow(say, player, entry.day, game)),
  ];
}

/** Where Tavern is not in the server, a manager has no `/server`, and there can be no recap. */
async function forManager(tx: Transaction, context: Context): Promise<Block[]> {
  const { server: id, managesServer, say, user } = context;
  const server = id && managesServer && (await unlessUnreadable(openServer(tx, id)))?.server;
  if (!server || server.recap) return [];
  const offer = button(say('recap.here'), customId('server-recap-here', user));
  return [
    DIVIDER,
    context.obstacleToPosting() === 'absent'
      ? cardSwitch(context, server)
      : section(offer, `-# ${say('recap.offer')}`),
  ];
}

export async function dailyCard(
  tx: Transaction,
  context: Context,
  player: Player,
  note?: PlainKey,
): Promise<Card> {
  const { say, services } = context;
  const { calendar } = services;
  const { day, until } = calendar.today();
  const log = player.notes(DAILY_LOG);
  const [entry, earlier] = [entryFor(log, day), entryFor(log, addDays(day, -1))];
  const title = `### 🗓️ ${say('daily.title')} · ${day}`;
  if (!entry && (await wasBegunBeforeDeletion(tx, services, day, player.id)))
    return card(BRAND_COLOUR, text(title, say('daily.deleted')));
  return card(
    BRAND_COLOUR,
    text(title, note && `> ${say(note)}`, say('daily.rules', { points: FULL_GRADE })),
    ...eventsOf(entry).map((game) => eventRow(say, player, day, game)),
    DIVIDER,
    text(totals(say, player, entry, day), `-# ${say('daily.next', { when: fromNow(until) })}`),
    ...(entry && isComplete(entry)
      ? [row(button(say('daily.share'), shareId(player, day), { style: 'success' }))]
      : []),
    ...(earlier ? yesterday(say, player, earlier, calendar) : []),
    ...(await forManager(tx, context)),
  );
}

export const shareCard = (
  { say, ...person }: Context,
  player: Player,
  entry: DayEntry,
  today: Day,
): Card =>
  card(
    BRAND_COLOUR,
    text(`### 🗓️ ${say('daily.title')} · ${entry.day} · ${nameOf(say, person)}`),
    text(
      ...eventsOf(entry).map(
        (game) => `${squares(entry.grades[game.id] ?? 0)} · ${titleOf(say, game)}`,
      ),
    ),
    text(totals(say, player, entry, today)),
    row(button(say('daily.playToday'), OPEN_DAILY, { style: 'primary' })),
  );

export function statsPage(say: Say, player: Player, today: Day): StatsPage | undefined {
  const log = player.notes(DAILY_LOG);
  if (log.days.length === 0) return undefined;
  const [{ bestStreak, bestScore }, streak] = [log, currentStreak(log, today)];
  return {
    id: DAILY,
    emoji: '🗓️',
    title: say('daily.title'),
    summary: say('daily.summary', { streak }),
    lines: [say('daily.stats', { streak, bestStreak: Math.max(bestStreak, streak), bestScore })],
  };
}

export function bestLine(say: Say, player: Player): string | false {
  const { days, bestScore, bestStreak } = player.notes(DAILY_LOG);
  return days.length > 0 && `🗓️ ${say('daily.bests', { bestScore, bestStreak })}`;
}
