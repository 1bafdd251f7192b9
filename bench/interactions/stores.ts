import { randomInt } from 'node:crypto';
import { Calendar } from '../../src/base/calendar.ts';
import { Clock } from '../../src/base/clock.ts';
import { FULL_GRADE } from '../../src/games/coach.ts';
import { GAMES } from '../../src/games/index.ts';
import { DICE_GAMES } from '../../src/games/yahtzee/index.ts';
import { DAILY_RANKING } from '../../src/modes/daily/events.ts';
import { type Average, type Ranking, withResult } from '../../src/players/averages.ts';
import { writePage } from '../../src/players/history.ts';
import { PLAYER } from '../../src/players/record.ts';
import { STANDING } from '../../src/players/standings.ts';
import type { User } from '../../src/playground/stand-in/types.ts';
import { GUILD_ID } from '../../src/playground/stand-in/world.ts';
import { openDatabase, Store } from '../../src/store/store.ts';
import type { Transaction } from '../../src/store/transaction.ts';
import { userNumbered } from '../players/seat.ts';
import { type Career, playCareer } from './careers.ts';

const PLAYERS_PER_COMMIT = 250;
/** The asker's server is one of these, so it ranks a tenth of the players. */
export const SERVERS = 10;
/** Enough for some players to have a place on a game's board for all time, and some not. */
export const MOST_GAMES_CREDITED = 15;

export const RANKED_GAME: string = DICE_GAMES.ten.id;

export const calendar = new Calendar('UTC', new Clock());

/** Writes a copy of one player's history under another's id. */
type Imprint = (tx: Transaction, user: User) => Promise<void>;

export interface Histories {
  readonly casual: Imprint;
  readonly veteran: Imprint;
}

export async function withStore<Result>(
  url: string,
  work: (store: Store) => Promise<Result>,
): Promise<Result> {
  const store = new Store(await openDatabase(url));
  return work(store).finally(() => store.close());
}

async function copy(tx: Transaction, user: string, { record, pages }: Career): Promise<void> {
  (await tx.open(PLAYER, user)).set(record);
  for (const [at, page] of pages.entries())
    writePage(tx, user, record.pages - pages.length + at, page);
}

/** Copies let each sample have a veteran who has not played today's daily yet. */
export const playHistories = (url: string, veteranGames: number): Promise<Histories> =>
  withStore(url, async (store) => {
    const casual = await playCareer(store, calendar, 'casual', GAMES.length);
    const veteran = await playCareer(store, calendar, 'veteran', veteranGames);
    const { value: standing } = await store.update('veteran', (tx) =>
      tx.open(STANDING, GUILD_ID, 'veteran'),
    );
    return {
      casual: (tx, { id }) => copy(tx, id, casual),
      async veteran(tx, { id: user, name }) {
        await copy(tx, user, veteran);
        (await tx.open(STANDING, GUILD_ID, user)).set(standing && { ...standing, user, name });
      },
    };
  });

function averagesOf(ranking: Ranking, games: number): Average[] {
  const { day } = calendar.today();
  return Array.from({ length: games }, () => randomInt(FULL_GRADE + 1)).reduce<Average[]>(
    (averages, points) => withResult(averages, { ranking, day, points, games: 1 }, day),
    [],
  );
}

export async function forEachPlayer(
  store: Store,
  players: number,
  write: (tx: Transaction, at: number) => Promise<void>,
): Promise<void> {
  for (let from = 0; from < players; from += PLAYERS_PER_COMMIT) {
    const length = Math.min(PLAYERS_PER_COMMIT, players - from);
    await store.update('fill', (tx) =>
      Promise.all(Array.from({ length }, (_, at) => write(tx, from + at))),
    );
  }
}

/** Stores the users numbered below `players`, and the veterans. */
export const fillStore = (
  url: string,
  histories: Histories,
  players: number,
  veterans: readonly User[],
): Promise<void> =>
  withStore(url, async (store) => {
    await forEachPlayer(store, players, async (tx, at) => {
      const { id, name } = userNumbered(at);
      const server = String(BigInt(GUILD_ID) + BigInt(at % SERVERS));
      await histories.casual(tx, { id, name });
      const averages = [
        ...averagesOf({ id: RANKED_GAME, unit: 'game' }, 1 + randomInt(MOST_GAMES_CREDITED)),
        ...(server === GUILD_ID ? averagesOf(DAILY_RANKING, 1) : []),
      ];
      (await tx.open(STANDING, server, id)).set({ user: id, name, server, averages });
    });
    for (const user of veterans) await store.update('fill', (tx) => histories.veteran(tx, user));
  });
