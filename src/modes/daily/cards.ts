import type { Day } from '../../calendar.ts';
import type { Person } from '../../context.ts';
import { FULL_GRADE } from '../../games/coach.ts';
import type { Game } from '../../games/game.ts';
import type { Player } from '../../players/player.ts';
import {
  type Block,
  BRAND_COLOUR,
  button,
  type Card,
  card,
  DIVIDER,
  type Line,
  row,
  section,
  text,
} from '../../ui/components.ts';
import { ANYONE, customId } from '../../ui/custom-id.ts';
import { nameOf } from '../../ui/names.ts';
import { fromNow } from '../../ui/time.ts';
import { count } from '../../ui/words.ts';
import { isEvent } from './events.ts';
import {
  currentStreak,
  DAILY_LOG,
  type DayEntry,
  EVENTS,
  entryFor,
  isComplete,
  scoreOf,
} from './log.ts';

const SQUARES = 5;
const FULL_SCORE = EVENTS.length * FULL_GRADE;

/** From the grade alone, so it gives away nothing about the number, the dice or the ogre. */
function squares(grade: number): string {
  const earned = Math.floor((grade * SQUARES) / FULL_GRADE);
  const half = Number(earned < Math.round((grade * SQUARES) / FULL_GRADE));
  return `${'🟩'.repeat(earned)}${'🟨'.repeat(half)}${'⬜'.repeat(SQUARES - earned - half)} ${grade}`;
}

const isBegun = (player: Player, day: Day, game: Game): boolean =>
  player.games.sessions.some(isEvent(day, game));

function eventRow(player: Player, day: Day, game: Game): Block {
  const grade = entryFor(player.notes(DAILY_LOG), day)?.grades[game.id];
  const id = customId('daily-play', player.id, day, game.id);
  const title = `**${game.emoji} ${game.title}**`;
  if (grade !== undefined) return section(button('View', id), title, squares(grade));
  const begun = isBegun(player, day, game);
  return section(
    button(begun ? 'Resume' : 'Play', id, { style: 'primary' }),
    title,
    begun ? '-# In progress' : '-# Not played yet',
  );
}

const totals = (player: Player, entry: DayEntry | undefined, today: Day): string =>
  `**Score: ${entry ? scoreOf(entry) : 0} / ${FULL_SCORE}** · Streak: ${count(currentStreak(player.notes(DAILY_LOG), today), 'day')}`;

/** An earlier day stays on the card while it has events to finish, or if it was just returned from. */
function earlierDay(player: Player, entry: DayEntry, justPlayed: boolean): Block[] {
  const begun = EVENTS.filter((game) => isBegun(player, entry.day, game));
  if (begun.length === 0 && !justPlayed) return [];
  return [
    DIVIDER,
    text(`**${entry.day}** · ${scoreOf(entry)} / ${FULL_SCORE}`),
    ...begun.map((game) => eventRow(player, entry.day, game)),
    ...(isComplete(entry)
      ? [row(button(`Share ${entry.day}`, customId('daily-share', player.id, entry.day)))]
      : []),
  ];
}

export function dailyCard(
  player: Player,
  { day, until }: { day: Day; until: number },
  { note, from }: { note?: Line; from?: Day } = {},
): Card {
  const entry = entryFor(player.notes(DAILY_LOG), day);
  const share = button('Share', customId('daily-share', player.id, day), { style: 'success' });
  return card(
    BRAND_COLOUR,
    text(
      `### 🗓️ The daily · ${day}`,
      note && `> ${note}`,
      `One try at each event, with the same luck for everyone. Each is worth ${FULL_GRADE}, less what your choices cost.`,
    ),
    ...EVENTS.map((game) => eventRow(player, day, game)),
    DIVIDER,
    text(
      totals(player, entry, day),
      `-# It counts on the leaderboard of the server where you begin it. The next daily opens ${fromNow(until)}.`,
    ),
    ...(entry && isComplete(entry) ? [row(share)] : []),
    ...player
      .notes(DAILY_LOG)
      .days.filter((other) => other.day !== day)
      .flatMap((other) => earlierDay(player, other, other.day === from)),
  );
}

export const shareCard = (person: Person, player: Player, entry: DayEntry, today: Day): Card =>
  card(
    BRAND_COLOUR,
    text(`### 🗓️ The daily · ${entry.day} · ${nameOf(person)}`),
    text(...EVENTS.map((game) => `${squares(entry.grades[game.id] ?? 0)} · ${game.title}`)),
    text(totals(player, entry, today)),
    row(button("Play today's daily", customId('daily-open', ANYONE), { style: 'primary' })),
  );

export function statsLines(player: Player, today: Day): string[] {
  const log = player.notes(DAILY_LOG);
  if (log.days.length === 0) return [];
  return [
    '**🗓️ The daily**',
    `Current streak: ${currentStreak(log, today)}`,
    `Best streak: ${log.bestStreak}`,
    `Best daily score: ${log.bestScore}`,
  ];
}

export function bestLine(player: Player): string | false {
  const { days, bestScore, bestStreak } = player.notes(DAILY_LOG);
  return days.length > 0 && `🗓️ The daily: **${bestScore}**, streak **${bestStreak}**`;
}
