// Who won at tables: each player's own count, and the server's leaderboard.
import { z } from 'zod';
import type { Services } from '../../play/context.ts';
import type { Leaderboard, StatsPage } from '../../play/feature.ts';
import { TABLE_WINS } from '../../players/averages.ts';
import { type Notes, Player } from '../../players/player.ts';
import { unlessDamaged } from '../../players/session.ts';
import { addCredit } from '../../players/standings.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Say } from '../../text/say.ts';
import { ANYONE, customId } from '../../ui/custom-id.ts';
import { isPerson, isPresent, type Seat, type Table } from './record.ts';
import { compareSeats } from './turns.ts';

const PEOPLE = 'people';
const OPPONENTS = [PEOPLE, 'easy', 'medium', 'hard'] as const;
const PEOPLE_TO_BE_RANKED = 2;

const winsSchema = z.record(z.string(), z.object({ won: z.int(), played: z.int() }));

/** By opponent. A table counts once against each kind of opponent that sat at it. */
const WINS: Notes<z.infer<typeof winsSchema>> = { name: 'wins', schema: winsSchema, blank: {} };

export const WINS_LEADERBOARD: Leaderboard = {
  ...TABLE_WINS,
  title: 'wins.title',
  playId: customId('table-new', ANYONE),
};

/** Someone who has deleted their data was still a person to play against. */
const opponentAt = ({ computer }: Seat): string => computer ?? PEOPLE;

/** A tie is no win, and neither is leaving, whoever else has left. */
const beatsAll = (seat: Seat, others: readonly Seat[]): boolean =>
  others.every((other) => (compareSeats(seat, other) ?? 0) < 0);

const rivalsOf = ({ seats }: Table, seat: Seat): Seat[] => seats.filter((each) => each !== seat);

async function noteWins(tx: Transaction, table: Table, seat: Seat): Promise<void> {
  const player = await Player.open(tx, seat.user);
  const wins = { ...player.notes(WINS) };
  for (const opponent of OPPONENTS) {
    const faced = rivalsOf(table, seat).filter((other) => opponentAt(other) === opponent);
    if (faced.length === 0) continue;
    const { won = 0, played = 0 } = wins[opponent] ?? {};
    wins[opponent] = { won: won + Number(beatsAll(seat, faced)), played: played + 1 };
  }
  player.note(WINS, wins);
}

const rankWin = (tx: Transaction, services: Services, table: Table, seat: Seat): Promise<void> =>
  addCredit(tx, services, {
    user: seat.user,
    name: seat.name,
    server: table.server,
    ranking: TABLE_WINS,
    day: services.calendar.today().day,
    points: Number(beatsAll(seat, rivalsOf(table, seat))),
    games: 1,
  });

/** Counts a table that has just ended, in one round trip. */
export function countWins(tx: Transaction, services: Services, table: Table): Promise<unknown> {
  const people = table.seats.filter(isPerson);
  const ranked = people.filter(isPresent).length >= PEOPLE_TO_BE_RANKED ? people : [];
  return Promise.all([
    ...people.map((seat) => unlessDamaged(noteWins(tx, table, seat))),
    ...ranked.map((seat) => unlessDamaged(rankWin(tx, services, table, seat))),
  ]);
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
