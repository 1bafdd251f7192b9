// Who won at tables. One rule feeds each player's count, the record between rivals and the leaderboard.
import { z } from 'zod';
import { RULE_SETS } from '../../games/yahtzee/rule-sets.ts';
import type { Services } from '../../play/context.ts';
import type { Leaderboard, StatsPage } from '../../play/feature.ts';
import { TABLE_WINS } from '../../players/averages.ts';
import type { Notes } from '../../players/player.ts';
import { Player } from '../../players/player.ts';
import { addMeetings } from '../../players/rivalries.ts';
import { hasMoved } from '../../players/session.ts';
import { addCredit } from '../../players/standings.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Say } from '../../text/say.ts';
import { ANYONE, customId } from '../../ui/custom-id.ts';
import type { Seat, Table } from './record.ts';
import { hasLeft, isPerson } from './record.ts';
import { compareSeats, diceAt } from './turns.ts';

const PEOPLE = 'people';
const OPPONENTS = [PEOPLE, 'easy', 'medium', 'hard'] as const;
type Opponent = (typeof OPPONENTS)[number];

const winsSchema = z.record(z.string(), z.object({ won: z.int(), played: z.int() }));
/** By opponent. A table counts once against each kind of opponent that sat at it. */
const WINS: Notes<z.infer<typeof winsSchema>> = { name: 'wins', schema: winsSchema, blank: {} };

export const WINS_LEADERBOARD: Leaderboard = {
  ...TABLE_WINS,
  title: 'wins.title',
  playId: customId('table-new', ANYONE),
};

/** A win over someone who left counts only if they had filled half of their scorecard. */
export const canBeBeaten = ({ rules }: Table, seat: Seat): boolean =>
  !hasLeft(seat) || 2 * Object.keys(diceAt(seat).scores).length >= RULE_SETS[rules].boxes.length;

/** Undefined if the table is no game against that kind of opponent for this seat. */
function resultAgainst(
  table: Table,
  seat: Seat,
  opponent: Opponent,
): 'won' | 'tied' | 'lost' | undefined {
  const faced = table.seats.filter(
    (other) =>
      other !== seat && (other.computer ?? PEOPLE) === opponent && canBeBeaten(table, other),
  );
  if (faced.length === 0 || !hasMoved(seat.session)) return undefined;
  const order = hasLeft(seat)
    ? 1
    : Math.max(...faced.map((other) => compareSeats(seat, other) ?? 0));
  return order < 0 ? 'won' : order === 0 ? 'tied' : 'lost';
}

/** For a seat whose player has left, or whose table is over. */
export async function countWins(
  tx: Transaction,
  services: Services,
  table: Table,
  seat: Seat,
): Promise<void> {
  const { user, name } = seat;
  const result = resultAgainst(table, seat, PEOPLE);
  const { day } = services.calendar.today();
  const credit = { user, name, server: table.server, ranking: TABLE_WINS, day };
  const [player] = await Promise.all([
    Player.open(tx, user),
    result && addCredit(tx, services, { ...credit, points: Number(result === 'won'), games: 1 }),
  ]);
  const wins = { ...player.notes(WINS) };
  for (const opponent of OPPONENTS) {
    const against = resultAgainst(table, seat, opponent);
    const { won = 0, played = 0 } = wins[opponent] ?? {};
    if (against) wins[opponent] = { won: won + Number(against === 'won'), played: played + 1 };
  }
  player.note(WINS, wins);
}

/** The winner beats each rival, and those who tie for the win draw. The rest have no result. */
export function countMeetings(tx: Transaction, table: Table): Promise<unknown> {
  const rivals = table.seats.filter((seat) => isPerson(seat) && canBeBeaten(table, seat));
  return addMeetings(tx, rivals, (...pair) => {
    const results = pair.map((seat) => resultAgainst(table, seat, PEOPLE));
    if (results.includes('won')) return results[0] === 'won' ? -1 : 1;
    return results.every((result) => result === 'tied') ? 0 : undefined;
  });
}

export function winsPage(say: Say, player: Player): StatsPage | undefined {
  const wins = player.notes(WINS);
  const lines = OPPONENTS.flatMap((opponent) => {
    const count = wins[opponent];
    if (!count) return [];
    return opponent === PEOPLE
      ? say('wins.againstPeople', count)
      : say('wins.againstComputer', { ...count, computer: say(`computer.${opponent}`) });
  });
  const [summary] = lines;
  return summary
    ? { id: WINS.name, emoji: '🪑', title: say('wins.title'), summary, lines }
    : undefined;
}
