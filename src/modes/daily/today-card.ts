// The public card on which a server sees who has completed today's daily.

import type { Day } from '../../base/calendar.ts';
import { streakTo } from '../../base/day-runs.ts';
import { FULL_GRADE } from '../../games/coach.ts';
import type { Services } from '../../play/context.ts';
import { placeLines } from '../../play/places.ts';
import { publicSay } from '../../play/shared-card.ts';
import { seasonOf } from '../../players/averages.ts';
import { countPlayers, readLeaders } from '../../players/standings.ts';
import type { Transaction } from '../../store/transaction.ts';
import { BRAND_COLOUR, button, type Card, card, fromNow, row, text } from '../../ui/components.ts';
import { ANYONE, customId } from '../../ui/custom-id.ts';
import { namesById } from '../../ui/names.ts';
import { FINISHERS } from './feats.ts';
import { eventsOf } from './log.ts';
import { openServer } from './server.ts';

const MOST_NAMED = 10;

export interface TodayCard {
  readonly server: string;
  readonly day: Day;
  /** Of the day's first finisher. */
  readonly locale?: string;
  /** Whether Tavern may post in its channel, and so can edit it all day. */
  readonly mayPost?: boolean;
}

export async function todayCard(
  tx: Transaction,
  services: Services,
  shown: TodayCard,
): Promise<Card> {
  const { server: id, day, locale = '', mayPost } = shown;
  const [say, season] = [publicSay(services, shown), seasonOf(FINISHERS, 'today', day)];
  const [leaders, players, { server }] = await Promise.all([
    readLeaders(tx, id, season, MOST_NAMED),
    countPlayers(tx, id, season),
    openServer(tx, id),
  ]);
  if (server.isCardOff) return card(BRAND_COLOUR, text(say('today.off')));
  const nameOf = namesById(say, leaders);
  const most = eventsOf(undefined).length * FULL_GRADE;
  return card(
    BRAND_COLOUR,
    text(
      `### 🗓️ ${say('daily.title')} · ${day}`,
      ...leaders.flatMap((line) => placeLines(say, season, line, nameOf)),
      `-# ${say('today.finished', { players, most })}`,
    ),
    text(
      `🔥 ${say('today.streak', { streak: streakTo(server.completed, day) })}`,
      !mayPost && `-# ${say('challenge.asOf', { when: fromNow(services.calendar.now()) })}`,
    ),
    row(
      button(say('board.play'), customId('daily-today', ANYONE, day, locale), { style: 'primary' }),
    ),
  );
}
